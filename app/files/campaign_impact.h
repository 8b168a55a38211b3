#pragma once

#include "app/files/level_migrator.h"
#include "app/files/project_query.h"
#include "core/edit/definition_changes.h"

namespace escarp {

/// Shows what a change of the active level's shared rules does to each level of the project: either the unsaved
/// changes, or an edit that renames, replaces or deletes definitions and waits for the designer's decision.
class CampaignImpact : public QObject {
    Q_OBJECT

public:
    CampaignImpact(DocumentManager& documents, const ProjectController& projects, LevelMigrator& migrator);

    bool canCompareUnsavedRules() const;
    /// Compares the saved levels under the saved rules with the same levels under the edited rules.
    void compareUnsavedRules();
    /// Commits `edit` by itself if it affects no other level.
    void reviewEdit(DeferredEdit edit);

    bool isOpen() const { return m_isOpen; }
    /// Empty unless an edit is being reviewed.
    const std::vector<DefinitionChange>& getChanges() const { return m_changes; }
    ProjectQuery& getQuery() { return m_query; }

    /// These close the comparison.
    void commitEdit();
    /// Returns to the saved rules, as an undo step.
    void revertRules();
    void close();

signals:
    void changed();

private:
    void startComparison(const Rules& before, const Rules& after, ProjectQuery::Source source);
    void handleProgress();

    DocumentManager& m_documents;
    const ProjectController& m_projects;
    LevelMigrator& m_migrator;
    bool m_isOpen = false;
    std::optional<DeferredEdit> m_edit;
    Level m_editBase; ///< The active level when `m_edit` was made.
    std::vector<DefinitionChange> m_changes;
    ProjectQuery m_query;
};

} // namespace escarp
