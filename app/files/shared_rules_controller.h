#pragma once

#include "app/documents/document_manager.h"
#include "app/files/file_tasks.h"
#include "app/files/prompts.h"

namespace escarp {

/// Connects the active level's `RulesDocument` with its file, and starts and stops sharing.
/// While a level is open, its `rulesFile` is an absolute path, so that undo and Save As keep it valid.
class SharedRulesController : public QObject {
    Q_OBJECT

public:
    SharedRulesController(DocumentManager& documents, const FileTasks& tasks, Prompts& prompts);

    /// Merges in what another program has written to the rules file. On a conflict nothing changes, and
    /// `ExternalChangeMonitor` or the next save asks.
    void mergeExternalChanges();
    /// Asks for whatever consent it takes to replace the rules file, as the level is saved to `levelPath`.
    bool confirmWrite(const QString& levelPath);

    /// Each is one undo step. Their file dialogs start in `directory`.
    void moveToFile(const QString& directory);
    void useFile(const QString& directory);
    void keepOwnCopy();

private:
    bool confirmUnknownTerrains(const Rules& rules);
    /// An empty `path` gives the level its own `rules`.
    /// `art` replaces the level's art, unless it is null.
    void setRulesFile(const UndoLabel& label, const QString& path, const Rules& rules, const LevelArt* art = nullptr);

    DocumentManager& m_documents;
    const FileTasks& m_tasks;
    Prompts& m_prompts;
};

} // namespace escarp
