#pragma once

#include "app/documents/document_contents.h"
#include "app/documents/edit_session.h"
#include "app/documents/project.h"
#include "app/documents/replacement_tracker.h"
#include "app/tasks/task_queue.h"

#include <QUndoStack>

namespace escarp {

/// One open level with its selection and undo history. The level changes only through an `EditSession`, undo and redo,
/// or a change to its shared rules. `level()` and `selection()` keep their addresses for the document's lifetime.
class LevelDocument : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Result<void>(Transaction&)>;

    /// Large edits run on `tasks`. If unsaved rules in `contents` conflict with those that `project` has for the same
    /// file, the level keeps them as its own and stops sharing.
    LevelDocument(DocumentContents contents, Project& project, TaskQueue& tasks, ErrorReporter& errors);
    ~LevelDocument() override;

    /// Identifies the document to tasks, which may outlive it.
    QUuid id() const { return m_id; }
    const Level& level() const { return m_level; }
    /// Without the changes of an open `EditSession`.
    const Level& committedLevel() const { return isEditing() ? m_transaction->before() : m_level; }
    /// Null if the level has its own rules. Otherwise `level().rules` is this document's value.
    const std::shared_ptr<RulesDocument>& sharedRules() const { return m_sharedRules; }
    /// Rises whenever the committed level or its saved state changes.
    int revision() const { return m_revision; }

    const Selection& selection() const { return m_selection; }
    void select(Selection selection);

    /// Makes one undo step, or none if nothing changed. If `change` fails or throws, the level stays as it was and the
    /// cause is reported.
    bool edit(const UndoLabel& label, const Edit& change);
    /// The same for an edit that may run in the background. Other changes to the level or the selection wait for it.
    void editArea(AreaEdit area, std::function<void()> onCommitted = {});
    /// Cancels the task that the designer is waiting for, with the area edit that it belongs to.
    void cancelTask();
    bool isEditing() const { return m_transaction != nullptr; }

    /// An interaction, such as an edit session or a playtest, has exclusive use of the document. Beginning one ends the
    /// previous one. `onEndRequested` must end it before returning.
    void beginInteraction(std::function<void()> onEndRequested);
    /// For the owner of the interaction, when it has ended.
    void leaveInteraction() { m_onEndRequested = nullptr; }
    /// Waits for a running area edit, then has the owner of the current interaction end it.
    void endInteraction();

    const QUndoStack& history() const { return m_history; }
    /// The label of the step at `index` in the current language. Empty if there is no such step.
    QString stepText(int index) const;
    QString undoText() const { return stepText(m_history.index() - 1); }
    QString redoText() const { return stepText(m_history.index()); }

    const Origin& origin() const { return m_origin; }
    const FileState& fileState() const { return m_fileState; }
    FileState& fileState() { return m_fileState; }
    /// Whether the level's files lack anything that the document holds.
    bool isModified() const;
    /// Whether reloading would lose work: there are unsaved steps, or unsaved changes to the shared rules.
    bool hasUnsavedEdits() const;
    /// Whether the level is in the state of the last `markClean`.
    bool isClean() const { return m_history.isClean() && !m_replacements.isModified(); }
    void markClean();
    /// Marks no state in the history as saved.
    void markDirty();
    /// The document counts as modified while a save is in progress.
    void setSaving(bool saving);
    /// Records that the level file is now at `origin`, with contents that hash to `hash`.
    void setSavedFile(Origin origin, const QByteArray& hash);
    void setDiskHash(const QByteArray& hash);

    /// Takes this level's unsaved changes out of the shared rules, before it is discarded. The level itself keeps them.
    RulesDocument::Change withdrawRulesChanges();
    /// Puts them back, if the level stays open after all.
    void restoreRulesChanges(const RulesDocument::Change& withdrawn);
    /// One message for each deletion from the shared rules that has changed the level.
    std::vector<Diagnostic> describeReplacements() const;

signals:
    void levelChanged(const escarp::ChangeSet& changes);
    void selectionChanged();
    /// The origin, the history or the modified state.
    void stateChanged();

private:
    friend class DocumentManager;
    friend class EditSession;
    class Step;

    /// Waits for the running task, unless it is the preview of a session whose owner will end it.
    void waitForTask();
    void recordEdit(const UndoLabel& label, Patch patch, const Level& before, const ChangeSet& changes,
                    std::optional<Selection> selection);
    void publishChanges(const ChangeSet& changes);
    /// Selects what exists of `selection`, without a signal. Returns whether the selection changed.
    bool setValidSelection(Selection selection);
    void reportError(const Diagnostic& error);
    void advanceRevision();

    void setSharedRules(std::shared_ptr<RulesDocument> rules);
    /// Takes the shared rules' present value, and applies the replacements that they record.
    void synchronizeRules();
    void applyRulesChange(const RulesDocument::Change& change);

    QUuid m_id = QUuid::createUuid();
    Project& m_project;
    TaskQueue& m_tasks;
    ErrorReporter& m_errors;
    Level m_level;
    Origin m_origin;
    FileState m_fileState;
    Selection m_selection;
    std::shared_ptr<RulesDocument> m_sharedRules;
    ReplacementTracker m_replacements;
    QUndoStack m_history;
    int m_revision = 0;
    bool m_isSaving = false;
    std::function<void()> m_onEndRequested;
    const Transaction* m_transaction = nullptr; ///< Of the open session.
    std::unique_ptr<EditSession> m_areaSession; ///< Set while `editArea` is in progress.
};

} // namespace escarp
