#include "app/documents/rules_document.h"

#include "core/edit/rule_replacements.h"
#include "core/edit/rules_merge.h"
#include "core/model/validation.h"

#include <ranges>

namespace escarp {

RulesDocument::RulesDocument(QString path, const Rules& rules)
    : m_path(std::move(path)), m_rules(rules), m_savedRules(rules) {}

bool RulesDocument::isModifiedFor(QUuid levelId) const {
    const auto isAuthor = [this](QUuid id) {
        return std::ranges::contains(m_unsavedChanges, id, &UnsavedChange::authorId);
    };
    return m_isModified && (isAuthor(levelId) || std::ranges::none_of(m_levels | std::views::keys, isAuthor));
}

void RulesDocument::attachLevel(QUuid levelId, const Level& level) {
    m_levels[levelId] = &level;
}

void RulesDocument::detachLevel(QUuid levelId) {
    m_levels.erase(levelId);
    emit stateChanged();
}

void RulesDocument::setRules(const Rules& rules, QUuid authorId) {
    if (rules != m_rules) {
        const bool dropsSavedEntry = dropsEntries(m_rules, rules) && dropsEntries(m_savedRules, rules);
        if (!authorId.isNull()) {
            m_unsavedChanges.push_back({authorId, ++m_revision, {m_rules, rules}});
        }
        m_rules = rules;
        if (dropsSavedEntry) {
            emit savedEntryDropped(authorId);
        }
        emit rulesChanged(authorId);
    }
    updateState();
}

std::optional<Rules> RulesDocument::mergeChange(const Rules& rules, const Rules& from, const Rules& to,
                                                QUuid authorId) const {
    std::optional<Rules> merged = rules == from ? to : mergeRules(from, rules, to);
    if (merged && from.replacements != to.replacements) {
        // Levels may have been saved with the new id of a rename that this undoes. A redo removes the inverse again.
        const Rules unfiltered = *merged;
        std::erase_if(merged->replacements, [&](const RuleReplacement& record) {
            return resolveEntryId(unfiltered, record) == record.removed &&
                   resolveEntryId(rules, record) == record.replacement &&
                   !std::ranges::contains(to.replacements, record);
        });
        recordUndoneRenames(m_savedRules, *merged);
    }
    const auto isBroken = [&](const auto& entry) {
        return entry.first != authorId && wouldBreakLevel(*merged, *entry.second);
    };
    return merged && std::ranges::none_of(m_levels, isBroken) ? merged : std::nullopt;
}

bool RulesDocument::applyChange(const Rules& from, const Rules& to, QUuid authorId) {
    const std::optional<Rules> merged = mergeChange(m_rules, from, to, authorId);
    if (merged) {
        setRules(*merged, authorId);
    }
    return merged.has_value();
}

RulesDocument::Change RulesDocument::withdrawChanges(QUuid authorId) {
    Change withdrawn{m_rules, m_rules};
    for (const UnsavedChange& unsaved : std::views::reverse(m_unsavedChanges)) {
        if (unsaved.authorId == authorId) {
            withdrawn.before = mergeChange(withdrawn.before, unsaved.change.after, unsaved.change.before, authorId)
                                   .value_or(withdrawn.before);
        }
    }
    setRules(withdrawn.before, authorId);
    std::erase_if(m_unsavedChanges, [&](const UnsavedChange& unsaved) { return unsaved.authorId == authorId; });
    emit stateChanged();
    return withdrawn;
}

bool RulesDocument::mergeExternalRules(const Rules& fileRules) {
    const std::optional<Rules> merged = mergeRules(m_savedRules, m_rules, fileRules);
    if (merged) {
        m_savedRules = fileRules;
        setRules(*merged, {});
    }
    return merged.has_value();
}

bool RulesDocument::canMergeExternalRules(const Rules& fileRules) const {
    return mergeRules(m_savedRules, m_rules, fileRules).has_value();
}

void RulesDocument::markSaved(const Rules& fileRules, int savedRevision) {
    m_savedRules = fileRules;
    std::erase_if(m_unsavedChanges, [&](const UnsavedChange& unsaved) { return unsaved.revision <= savedRevision; });
    updateState();
}

void RulesDocument::updateState() {
    m_isModified = m_rules != m_savedRules;
    if (!m_isModified) {
        m_unsavedChanges.clear();
    }

    emit stateChanged();
}

bool wouldBreakLevel(const Rules& rules, const Level& level) {
    if (!dropsEntries(level.rules, rules)) {
        return false;
    }
    Level changed = level;
    changed.rules = rules;
    recordUndoneRenames(level.rules, changed.rules); // The level's `ReplacementTracker` reverts those.
    applyReplacements(changed);
    return locateDanglingReferences(changed).size() > locateDanglingReferences(level).size();
}

} // namespace escarp
