#include "app/files/script_controller.h"

#include "app/files/project_controller.h"
#include "app/localization/localization.h"
#include "app/storage/scripts/active_scripts.h"
#include "app/storage/scripts/script_trust.h"

#include <QFileInfo>

namespace escarp {

ScriptController::ScriptController(ErrorReporter& errors, FileController& files, ProjectController& projects)
    : m_errors(errors), m_files(files), m_projects(projects), m_tasks(errors) {
    constexpr int debounceMs = 100;
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(debounceMs);
    connect(&projects, &ProjectController::projectChanged, this, &ScriptController::updateProject);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_checkTimer, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_checkTimer, qOverload<>(&QTimer::start));
    connect(&m_checkTimer, &QTimer::timeout, this, [this] {
        if (watchFiles() != m_stamps) {
            reload();
        }
    });
}

ScriptController::~ScriptController() {
    if (m_project) {
        setActiveScripts(nullptr);
    }
}

void ScriptController::updateProject() {
    const OpenedProject* const project = m_projects.getProject();
    const bool hasNewScripts = project != nullptr && !project->file.scripts.empty();
    if (!hasNewScripts && !m_project) {
        return;
    }
    const bool isSameProject = hasNewScripts && m_project && m_project->path == project->path;
    m_project.reset();
    if (hasNewScripts) {
        m_project = *project;
    }
    m_isTrusted = hasNewScripts && isProjectTrusted(project->path);
    // Until the reload ends, a project that was only read again keeps its formats.
    activate(isSameProject ? getActiveScripts() : nullptr);
    reload();
    emit trustChanged();
    if (hasNewScripts && !isSameProject && !m_isTrusted) {
        // Queued, as opening a level dismisses the notices before it.
        QTimer::singleShot(0, this, [this] {
            m_files.reportOutcome(tr("The project is not trusted"),
                                  {tr("Its formats and checks are off until you choose Project > Run Scripts.")});
        });
    }
}

void ScriptController::toggleTrust() {
    if (!m_project) {
        return;
    }
    const QString path = m_project->path;
    const bool grantsTrust = !m_isTrusted;
    const QString question = tr("Trust the project “%1” on this computer?\n\nIts scripts will add export formats and "
                                "checks, also after someone changes them. They get the level, and no access to files, "
                                "programs or the network.");
    if (grantsTrust && !m_files.prompts().confirm(question.arg(m_project->getName()), tr("Trust and Run Scripts"))) {
        return;
    }
    if (const Result<void> stored = setProjectTrusted(path, grantsTrust); !stored) {
        m_errors.reportError(textOf(stored.error()));
    }
    m_isTrusted = m_project && isProjectTrusted(m_project->path);
    reload();
    emit trustChanged();
}

std::vector<FileStamp> ScriptController::watchFiles() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    std::vector<FileStamp> stamps;
    if (!m_project || !m_isTrusted) {
        return stamps;
    }
    for (const std::string& name : m_project->file.scripts) {
        const QString path = m_project->resolvePath(name);
        // The directory reports a file that is created, or replaced as text editors save it.
        for (const QString& watchedPath : {path, QFileInfo(path).path()}) {
            if (QFileInfo::exists(watchedPath)) {
                m_watcher.addPath(watchedPath);
            }
        }
        stamps.push_back(readFileStamp(path));
    }
    return stamps;
}

void ScriptController::reload() {
    m_stamps = watchFiles();
    m_tasks.cancel();
    if (!m_project) {
        return;
    }
    if (!m_isTrusted) {
        activate(std::make_shared<const ProjectScripts>(*m_project));
        return;
    }
    m_tasks.restart(
        [project = *m_project, options = ScriptOptions{.isTrusted = true}](WorkProgress& progress) {
            return std::make_shared<const ProjectScripts>(loadProjectScripts(project, options, &progress));
        },
        [this](const std::shared_ptr<const ProjectScripts>& scripts) {
            activate(scripts);
            if (!scripts->errors.empty()) {
                m_errors.reportError(textOf(scripts->errors.front()));
            }
        });
}

void ScriptController::activate(const std::shared_ptr<const ProjectScripts>& scripts) {
    setActiveScripts(scripts);
    m_projects.setScriptDigest(scripts ? scripts->digest : QByteArray());
    emit scriptsChanged();
}

} // namespace escarp
