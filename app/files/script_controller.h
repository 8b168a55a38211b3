#pragma once

#include "app/storage/asset_files.h"
#include "app/storage/scripts/project_scripts.h"
#include "app/tasks/task_queue.h"

#include <QFileSystemWatcher>

namespace escarp {

class FileController;
class ProjectController;

/// Keeps the scripts of the open project active while it is trusted. They load in the background, and again whenever
/// one is saved.
class ScriptController : public QObject {
    Q_OBJECT

public:
    ScriptController(ErrorReporter& errors, FileController& files, ProjectController& projects);
    ~ScriptController() override;
    Q_DISABLE_COPY_MOVE(ScriptController)

    bool hasScripts() const { return m_project.has_value(); }
    bool isTrusted() const { return m_isTrusted; }
    /// Asks before it grants trust.
    void toggleTrust();

signals:
    void trustChanged();
    /// The active scripts have been replaced.
    void scriptsChanged();

private:
    void updateProject();
    std::vector<FileStamp> watchFiles();
    void reload();
    void activate(const std::shared_ptr<const ProjectScripts>& scripts);

    ErrorReporter& m_errors;
    FileController& m_files;
    ProjectController& m_projects;
    std::optional<OpenedProject> m_project; ///< Empty also for a project without scripts.
    bool m_isTrusted = false;
    std::vector<FileStamp> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_checkTimer;
    TaskQueue m_tasks;
};

} // namespace escarp
