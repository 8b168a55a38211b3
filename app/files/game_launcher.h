#pragma once

#include "app/files/game_process.h"
#include "app/files/project_exporter.h"

namespace escarp {

/// "Run in Game": exports the active level, starts the user's command, and refreshes that export on each save.
class GameLauncher : public QObject {
    Q_OBJECT

public:
    GameLauncher(DocumentManager& documents, FileController& files, const ProjectController& projects,
                 ProjectExporter& projectExporter);

    /// Of the active level.
    GameContext getContext() const;
    bool isRunning() const { return m_process.getActiveCommand() != nullptr; }

    /// Writes the level's export targets and the game's export, with unsaved changes, and starts the game if all were
    /// written.
    void runGame();
    void stopGame();

signals:
    /// The settings for the active level are missing, or do not resolve.
    void setupRequested();
    void runningChanged();

private:
    struct Launch {
        QUuid tabId{};
        GameCommand command{};
        bool restartsGame = true;
    };

    /// Null if the tab has been closed.
    const LevelDocument* findDocument(QUuid tabId) const;
    /// Returns a handler that calls `next` if an export had no failures, and reports them otherwise.
    ExportHandler continueIfExported(std::function<void()> next);
    void writeGameExport(const Launch& launch, bool force, const std::function<void(const Result<void>&)>& onFinished);
    void exportAndStart(const Launch& launch, bool force);
    void refreshAfterSave(const QString& path);

    DocumentManager& m_documents;
    FileController& m_files;
    const ProjectController& m_projects;
    ProjectExporter& m_projectExporter;
    /// The last launch. It outlasts a clean exit, because a command may only open a browser or another launcher.
    std::optional<Launch> m_launch;
    GameProcess m_process;
};

} // namespace escarp
