#include "app/files/project_controller.h"

#include "app/files/agreements.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/localization.h"
#include "app/storage/export_targets.h"
#include "app/storage/files.h"

#include <QDir>

namespace escarp {
namespace {

QStringList getProjectFilters() {
    return {ProjectController::tr("Escarp project") + " (*.escarp-project)"};
}

} // namespace

ProjectController::ProjectController(DocumentManager& documents, FileController& files)
    : m_documents(documents), m_files(files) {
    constexpr int debounceMs = 300;
    m_reloadTimer.setSingleShot(true);
    m_reloadTimer.setInterval(debounceMs);
    connect(&m_reloadTimer, &QTimer::timeout, this, &ProjectController::reload);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &ProjectController::scheduleReload);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ProjectController::scheduleReload);
    connect(&files, &FileController::projectRequested, this, &ProjectController::open);
    connect(&files, &FileController::opened, this, &ProjectController::openProjectOfLevel);
    connect(&files, &FileController::saved, this, &ProjectController::handleSave);
    connect(&files.exports(), &ExportController::refreshed, this, &ProjectController::scheduleReload);
    connect(&documents, &DocumentManager::stateChanged, this, &ProjectController::trackEditedRules);
}

void ProjectController::trackEditedRules() {
    LevelDocument& document = m_documents.active();
    const std::shared_ptr<RulesDocument>& rules = document.sharedRules();
    if (!m_project || !rules || !rules->isModified()) {
        return;
    }
    m_editedRulesPaths << rules->path();
    // A level in a subdirectory needs no consent to write rules that are inside its project.
    if (const ExportTarget target = rulesAsTarget(rules->path().toStdString());
        !isAgreed(document, target) && isInLevelDirectory(rules->path(), m_project->path) &&
        !findLevelPath(document).isEmpty()) {
        grantWritePermission(document, target);
    }
}

QString ProjectController::findLevelPath(const LevelDocument& document) const {
    const QString& path = document.origin().path;
    return m_project && !path.isEmpty() ? m_project->levelPaths.value(m_project->findLevelIndex(path)) : QString();
}

bool ProjectController::open(const QString& path) {
    Result<OpenedProject> project = openProject(path);
    if (project || !QFileInfo::exists(path)) {
        m_files.remember(path, project.has_value());
    }
    if (!project) {
        return showIfError(std::unexpected(project.error()), tr("The project could not be opened."));
    }
    setProject(std::move(*project));
    m_documents.showStartPage(true);
    return true;
}

bool ProjectController::askAndOpen() {
    const QString path =
        m_files.prompts().askForFileToRead(tr("Open Project"), m_files.getDialogDirectory(), getProjectFilters());
    return !path.isEmpty() && open(path);
}

bool ProjectController::askAndCreate() {
    QString path = m_files.prompts().askForFileToWrite(
        tr("New Project"), m_files.getDialogDirectory() + "/campaign.escarp-project", getProjectFilters());
    if (path.isEmpty()) {
        return false;
    }
    path += isProjectPath(path) ? "" : projectFileExtension.data();
    ProjectFile file{.levels = {"."}, .exports = {{"exports/{name}.json", "game"}}};
    const QFileInfoList rulesFiles = QFileInfo(path).dir().entryInfoList({"*.escarp-rules"}, QDir::Files, QDir::Name);
    if (const auto& rules = m_documents.active().sharedRules(); rules && isInLevelDirectory(rules->path(), path)) {
        file.rulesFile = rulesFileFor(rules->path(), path);
    } else if (!rulesFiles.isEmpty()) {
        file.rulesFile = rulesFiles.front().fileName().toStdString();
    }
    const auto write = [&](const OverwriteOptions& options) {
        return saveProject(path, file, options).transform([](const OpenedProject& saved) { return saved.warnings; });
    };
    return writeWithConsent(m_files.prompts(), tr("The project was not created."), write) && open(path);
}

bool ProjectController::addActiveLevel() {
    return showIfError(includeLevel(m_documents.active().origin().path), tr("The level was not added to the project."));
}

Result<void> ProjectController::includeLevel(const QString& levelPath) {
    reload();
    if (m_project->findLevelIndex(levelPath) >= 0) {
        return {};
    }
    return changeFile([&](ProjectFile& file) { file.levels.push_back(rulesFileFor(levelPath, m_project->path)); });
}

QString ProjectController::chooseLevelDirectory() const {
    const QString activePath = findLevelPath(m_documents.active());
    if (!activePath.isEmpty() || !m_project->levelPaths.isEmpty()) {
        return QFileInfo(activePath.isEmpty() ? m_project->levelPaths.back() : activePath).path();
    }
    return m_project->resolvePath(m_project->file.levels.empty() ? "." : m_project->file.levels.front());
}

Result<void> ProjectController::createRulesFile(const Rules& rules) {
    const std::string name = m_project->getName().toStdString().append(rulesFileExtension);
    return writeRules(rules, m_project->resolvePath(name)).and_then([&](const auto& /*warnings*/) {
        return changeFile([&](ProjectFile& file) { file.rulesFile = name; });
    });
}

bool ProjectController::createLevel(const QString& name, Level level) {
    const QString directory = chooseLevelDirectory();
    const QString path = directory + '/' + toQString(slug(name.toStdString())) + ".escarp";
    const auto writeLevelFile = [&] {
        level.settings.rulesFile = rulesFileFor(m_project->getRulesPath(), path);
        return writeLevel(level, path).and_then([&](const auto& /*warnings*/) { return includeLevel(path); });
    };
    Result<void> result;
    if (QFileInfo::exists(path)) {
        result = std::unexpected(inFile({"file-exists", ESCARP_TR("there is a level with this name already")}, path));
    } else if (m_project->file.rulesFile.empty()) {
        result = createRulesFile(level.rules);
    }
    if (result && isInLevelDirectory(path, m_project->path)) {
        QDir().mkpath(directory);
    }
    return showIfError(result.and_then(writeLevelFile), tr("The level was not created.")) && m_files.open(path);
}

void ProjectController::close() {
    setProject(std::nullopt);
}

Result<void> ProjectController::changeFile(const std::function<void(ProjectFile&)>& change) {
    reload();
    ProjectFile file = m_project->file;
    change(file);
    return saveProject(m_project->path, file, {.sourceHash = m_project->contentHash})
        .transform([&](OpenedProject&& saved) { setProject(std::move(saved)); });
}

void ProjectController::setScriptDigest(const QByteArray& digest) {
    if (m_project) {
        m_project->scriptDigest = digest;
        emit filesChanged();
    }
}

void ProjectController::scheduleReload() {
    if (m_project) {
        m_reloadTimer.start();
    }
}

void ProjectController::reload() {
    if (!m_project) {
        return;
    }
    // A caller that waits for an answer may refer to the project.
    if (m_files.prompts().isAsking()) {
        scheduleReload();
        return;
    }
    Result<OpenedProject> project = openProject(m_project->path);
    const QString error = project ? QString() : textOf(project.error());
    if (std::exchange(m_reportedError, error) != error && !project) {
        m_files.reportOutcome(tr("The project file cannot be reloaded"), {error});
    }
    setProject(project ? std::move(*project) : *m_project);
}

void ProjectController::setProject(std::optional<OpenedProject> project) {
    const bool isSameFile = project && m_project && project->path == m_project->path;
    const bool isUnchanged =
        isSameFile && project->file == m_project->file && project->levelPaths == m_project->levelPaths;
    if (isSameFile) {
        project->scriptDigest = m_project->scriptDigest;
    }
    m_project = std::move(project);
    m_reloadTimer.stop();
    updateWatcher();
    if (!isUnchanged) {
        emit projectChanged();
    }
    emit filesChanged();
}

void ProjectController::openProjectOfLevel(const QString& levelPath) {
    if (!m_project || m_project->findLevelIndex(levelPath) < 0) {
        if (std::optional<OpenedProject> project = findProjectOfLevel(levelPath)) {
            setProject(std::move(project));
        }
    }
}

void ProjectController::handleSave(const QString& levelPath) {
    openProjectOfLevel(levelPath);
    scheduleReload();
    const int tab = m_documents.indexOf(levelPath);
    const auto rules = tab >= 0 ? m_documents.at(tab).sharedRules() : nullptr;
    if (rules && !rules->isModified() && m_editedRulesPaths.remove(rules->path()) && m_project) {
        emit rulesSaved(rules->path());
    }
}

bool ProjectController::showIfError(const Result<void>& result, const QString& headline) {
    if (!result) {
        m_files.prompts().showError(headline, textOf(result.error()));
    }
    return result.has_value();
}

void ProjectController::updateWatcher() {
    QSet<QString> paths;
    if (m_project) {
        paths = {m_project->path, QFileInfo(m_project->path).path(), m_project->getRulesPath()};
        for (const QString& path : m_project->levelPaths) {
            paths << path.section('/', 0, -2);
        }
        for (const std::string& entry : m_project->file.assets) {
            paths << m_project->resolvePath(entry);
        }
        paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    }
    // A watch stays with a file that has been replaced, so all are added again.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    if (!paths.isEmpty()) {
        m_watcher.addPaths(paths.values());
    }
}

} // namespace escarp
