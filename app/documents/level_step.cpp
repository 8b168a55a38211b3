#include "app/documents/level_step.h"

#include "app/localization/localization.h"

#include <utility>

namespace escarp {

LevelDocument::Step::Step(LevelDocument& document, UndoLabel label, Patch patch, const Level& before)
    : m_document(document), m_label(std::move(label)), m_patch(std::move(patch)),
      m_adjustment(document.m_replacements.takePending()),
      m_activeReplacements(document.m_replacements.activeReplacements()) {
    const Level& level = document.m_level;
    const std::shared_ptr<RulesDocument> sharedRules = document.m_sharedRules;
    if (const std::string& path = level.settings.rulesFile; path != before.settings.rulesFile) {
        const RulesSource source{path.empty() ? nullptr
                                              : document.m_project.acquireRules(toQString(path), level.rules)};
        m_otherRulesSource = std::make_unique<RulesSource>(switchRulesSource(source, before.rules));
    } else if (sharedRules && level.rules != before.rules) {
        m_label = UndoLabel("%1 (shared rules)").arg(m_label);
        m_rulesChange = std::make_unique<RulesChange>(before.rules, level.rules);
        sharedRules->setRules(level.rules, document.m_id);
    }
}

void LevelDocument::Step::undo() {
    setDone(false);
}

void LevelDocument::Step::redo() {
    setDone(true);
}

void LevelDocument::Step::setDone(bool done) {
    if (std::exchange(m_isDone, done) == done) {
        return; // `QUndoStack::push` calls `redo`.
    }
    Level& level = m_document.m_level;
    ReplacementTracker& replacements = m_document.m_replacements;
    if (!m_adjustment && !m_rulesChange && !m_otherRulesSource && !replacements.hasPending() &&
        m_activeReplacements == replacements.activeReplacements()) {
        m_document.publishChanges(m_patch.swapWith(level));
        return;
    }

    // These signal other documents and the views, so they come first, while the level is still as it was published.
    const bool hasConflict = m_rulesChange && !setRulesChangeApplied(done);
    std::optional<RulesSource> source;
    if (m_otherRulesSource) {
        source = std::exchange(*m_otherRulesSource, switchRulesSource(*m_otherRulesSource, level.rules));
    }

    const Level before = level;
    replacements.revertPending();
    if (m_adjustment && done) {
        replacements.toggle(*m_adjustment);
    }
    m_patch.swapWith(level);
    if (m_adjustment && !done) {
        replacements.toggle(*m_adjustment);
    }
    if (m_document.m_sharedRules) {
        level.rules = m_document.m_sharedRules->rules();
    } else if (source) {
        level.rules = std::move(source->ownRules);
    }
    replacements.update();
    m_document.publishChanges(Patch::between(before, level).changes());
    if (hasConflict) {
        m_document.m_errors.reportError(
            LevelDocument::tr("The shared rules stay as they are: another level or program has changed the same "
                              "setting since, or uses what this step would remove."));
    }
}

bool LevelDocument::Step::setRulesChangeApplied(bool applied) {
    RulesChange& change = *m_rulesChange;
    RulesDocument& sharedRules = *m_document.m_sharedRules;
    if (change.isApplied != applied &&
        sharedRules.applyChange(applied ? change.before : change.after, applied ? change.after : change.before,
                                m_document.m_id)) {
        change.isApplied = applied;
    }
    return change.isApplied == applied;
}

LevelDocument::Step::RulesSource LevelDocument::Step::switchRulesSource(const RulesSource& source,
                                                                        const Rules& presentRules) {
    RulesSource previous{m_document.m_sharedRules, presentRules};
    if (source.sharedRules != previous.sharedRules) {
        previous.withdrawnChanges = m_document.withdrawRulesChanges();
        m_document.setSharedRules(source.sharedRules);
        m_document.applyRulesChange(source.withdrawnChanges);
    }
    return previous;
}

} // namespace escarp
