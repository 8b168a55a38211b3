#pragma once

#include "app/documents/document_manager.h"
#include "app/files/file_tasks.h"
#include "app/files/prompts.h"
#include "app/storage/linked_save.h"

namespace escarp {

/// Keeps the active level and its linked map consistent: merges the map's changes, and links and unlinks.
class MapLinkController : public QObject {
    Q_OBJECT

public:
    MapLinkController(DocumentManager& documents, FileTasks& tasks, Prompts& prompts);

    /// Null if the active level is not linked.
    std::shared_ptr<const LinkedMap> getActiveMap() const { return m_documents.active().fileState().linkedMap; }
    /// The tab of the level that is linked to the map at `path`, or -1.
    int findTabOfMap(const QString& path) const;

    /// Asks for a map, and merges it into the active level. `directory` is where the dialog starts.
    bool askAndLink(const QString& directory);
    bool askAndUnlink();
    /// Reads the map again with `choices`, and merges the result as an undo step.
    bool setChoices(const Mapping& choices);
    /// Merges `current`, the new content of the active level's map, or reports once why it could not be read.
    void handleMapChange(Result<LinkedMap> current);

    /// Merges any pending change of the map, and asks for any permission that writing it needs. Returns the reason why
    /// a save to `levelPath` must leave the map as it is, or an empty string.
    QString prepareMapWrite(const QString& levelPath);

signals:
    void reported(const QString& outcome, const QStringList& warnings);

private:
    /// Runs `read` as a task, and waits for it.
    Result<LinkedMap> waitForMap(const QString& path, const std::function<Result<LinkedMap>()>& read);
    void mergeIntoActiveLevel(LinkedMap current, const UndoLabel& label, const QString& outcome);
    void askAboutConflicts(const QString& mapName, std::size_t conflictCount);
    void warnIfIncomingChangeWasUndone();

    DocumentManager& m_documents;
    FileTasks& m_tasks;
    Prompts& m_prompts;
    std::map<QUuid, QString> m_reportedErrors; ///< By document.
    std::map<QUuid, int> m_incomingStepCounts; ///< By document: the history's index after the last incoming change.
};

/// Makes `level` the level of `document`, as an undo step. If the document had no unsaved edits, it still has none.
/// Returns false, having reported why, if `level` is past a limit.
bool applyMergedLevel(LevelDocument& document, Level level, const UndoLabel& label);

/// The level file of the map at `mapPath`: the one beside it, or else the one that was last saved on this computer.
/// Empty if there is none. Can be called from any thread.
QString findLevelFileOfMap(const QString& mapPath);
void rememberLevelFileOfMap(const QString& mapPath, const QString& levelPath);

} // namespace escarp
