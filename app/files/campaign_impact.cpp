#include "app/files/campaign_impact.h"

#include "app/localization/localization.h"
#include "core/analysis/play_diff.h"

#include <utility>

namespace escarp {
namespace {

void appendPlayChanges(Findings& findings, const PlayDiff& diff) {
    for (const Problem& problem : diff.gainedProblems) {
        findings.push_back({Finding::Kind::GainedProblem, {capitalised(problem.message(messageOf)), {problem.at}}});
    }
    for (const Problem& problem : diff.lostProblems) {
        findings.push_back({Finding::Kind::LostProblem, {capitalised(problem.message(messageOf)), {problem.at}}});
    }
    for (const ArrivalChange& change : diff.arrivals) {
        findings.push_back({Finding::Kind::PlayChange, {messageOf(describeChange(change)), {change.goalPlace}}});
    }
    for (const RouteChange& change : diff.routes) {
        findings.push_back({Finding::Kind::PlayChange, {messageOf(describeChange(change)), {change.spawn}}});
    }
}

/// With `changes`, only a level that uses one of those definitions has findings.
Findings compareUnderRules(Level before, const Rules& oldRules, const Rules& newRules,
                           const std::vector<DefinitionChange>& changes, WorkProgress& progress) {
    using Action = DefinitionChange::Action;
    before.rules = oldRules;
    applyReplacements(before);
    Level after = before;
    after.rules = newRules;
    const bool isMigrated = !applyReplacements(after).empty();

    Findings findings;
    bool mayChangePlay = changes.empty();
    for (const DefinitionChange& change : changes) {
        const Findings usages = toFindings(findUsages(before, change.entry.kind, change.entry.removed));
        findings.append_range(usages);
        mayChangePlay =
            mayChangePlay || (!usages.empty() && (change.action == Action::Replace || change.action == Action::Delete));
    }
    if (!changes.empty() && findings.empty() && isMigrated) {
        findings.push_back({Finding::Kind::Match, {CampaignImpact::tr("Its stored values change")}});
    }
    if (mayChangePlay) {
        // Before the usages, which can be many.
        Findings playChanges;
        appendPlayChanges(playChanges, comparePlay(before, after, progress));
        findings.insert_range(findings.begin(), playChanges);
    }
    return findings;
}

} // namespace

CampaignImpact::CampaignImpact(DocumentManager& documents, const ProjectController& projects, LevelMigrator& migrator)
    : m_documents(documents), m_projects(projects), m_migrator(migrator), m_query(documents, projects) {
    connect(&m_query, &ProjectQuery::changed, this, &CampaignImpact::handleProgress);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &CampaignImpact::close);
}

bool CampaignImpact::canCompareUnsavedRules() const {
    const std::shared_ptr<RulesDocument>& rules = m_documents.active().sharedRules();
    return m_projects.getProject() != nullptr && rules && rules->isModified();
}

void CampaignImpact::compareUnsavedRules() {
    close();
    m_documents.active().endInteraction();
    const RulesDocument& rules = *m_documents.active().sharedRules();
    m_isOpen = true;
    startComparison(rules.savedRules(), rules.rules(), ProjectQuery::Source::SavedFiles);
}

void CampaignImpact::reviewEdit(DeferredEdit edit) {
    constexpr int timeoutMs = 200;
    close();
    m_editBase = m_documents.level();
    m_changes = listDefinitionChanges(m_editBase.rules, edit.result.rules);
    for (const DefinitionChange& change : m_changes) {
        // Outside a project, the entities of a deleted type stay in the other levels.
        if (change.action == DefinitionChange::Action::Delete && change.entry.kind == RuleKind::ObjectType) {
            recordReplacement(edit.result.rules, change.entry);
        }
    }
    m_edit = std::move(edit);
    startComparison(m_editBase.rules, m_edit->result.rules, ProjectQuery::Source::OpenLevels);
    m_query.waitUntilFinished(timeoutMs);
    m_isOpen = m_edit.has_value();
    emit changed();
}

void CampaignImpact::startComparison(const Rules& before, const Rules& after, ProjectQuery::Source source) {
    const QString rulesPath = m_documents.active().sharedRules()->path();
    m_query.restart(
        [=, changes = m_changes](const Level& level, WorkProgress& progress) {
            return isSameFile(toQString(level.settings.rulesFile), rulesPath)
                       ? compareUnderRules(level, before, after, changes, progress)
                       : Findings();
        },
        source);
}

void CampaignImpact::handleProgress() {
    if (m_edit && !m_query.isBusy()) {
        const QString activePath = m_projects.findLevelPath(m_documents.active());
        bool affectsOtherLevel = false;
        for (qsizetype index = 0; index < m_query.getLevelPaths().size(); ++index) {
            affectsOtherLevel = affectsOtherLevel ||
                                (m_query.getLevelPaths()[index] != activePath && !m_query.getFindings()[index].empty());
        }
        if (!affectsOtherLevel) {
            commitEdit();
        }
    }
    emit changed();
}

void CampaignImpact::commitEdit() {
    const std::optional<DeferredEdit> deferred = m_edit;
    const Level base = m_editBase;
    close();
    LevelDocument& document = m_documents.active();
    const bool isCommitted = deferred && document.edit(deferred->label, [&](Transaction& edit) -> Result<void> {
        if (!Patch::between(base, edit.level()).empty()) {
            return failure("level-changed", ESCARP_TR("the level or its rules have changed meanwhile; try again"));
        }
        edit.replaceLevel(deferred->result);
        return {};
    });
    if (isCommitted) {
        m_migrator.enableMigration(document.sharedRules());
        if (deferred->onCommitted) {
            deferred->onCommitted();
        }
    }
}

void CampaignImpact::revertRules() {
    close();
    m_documents.active().edit(UndoLabel("Revert rules"), [&](Transaction& edit) -> Result<void> {
        const Rules& savedRules = m_documents.active().sharedRules()->savedRules();
        if (wouldBreakLevel(savedRules, edit.level()) || savedRules.replacements != edit.level().rules.replacements) {
            return failure("cannot-revert", ESCARP_TR("definitions were added, renamed or deleted; use Undo instead"));
        }
        edit.setRules(savedRules);
        return {};
    });
}

void CampaignImpact::close() {
    m_query.clear();
    m_edit.reset();
    m_editBase = {};
    m_changes.clear();
    if (std::exchange(m_isOpen, false)) {
        emit changed();
    }
}

} // namespace escarp
