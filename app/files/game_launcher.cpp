#include "app/files/game_launcher.h"

#include "app/files/file_values.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/localization.h"
#include "app/storage/export_targets.h"
#include "app/storage/paths.h"

#include <QDir>

namespace escarp {

GameLauncher::GameLauncher(DocumentManager& documents, FileController& files, const ProjectController& projects,
                           ProjectExporter& projectExporter)
    : m_documents(documents), m_files(files), m_projects(projects), m_projectExporter(projectExporter) {
    // Queued, so that a failure is reported after the notice of the save.
    connect(&files, &FileController::saved, this, &GameLauncher::refreshAfterSave, Qt::QueuedConnection);
    connect(&m_process, &QProcess::stateChanged, this, &GameLauncher::runningChanged);
    connect(&m_process, &GameProcess::failed, this, [this](const QString& headline, const QStringList& details) {
        m_launch.reset();
        m_files.reportOutcome(headline, details);
    });
}

GameContext GameLauncher::getContext() const {
    const LevelDocument& document = m_documents.active();
    const QString& levelPath = document.origin().path;
    const QString anchorPath = m_projects.findLevelPath(document).isEmpty() ? levelPath : m_projects.getProject()->path;
    return {anchorPath.isEmpty() ? QString() : getCanonicalPath(QFileInfo(anchorPath).path()), levelPath,
            levelPath.isEmpty() ? document.origin().name : QFileInfo(levelPath).completeBaseName()};
}

void GameLauncher::runGame() {
    m_documents.active().endInteraction();
    const GameContext context = getContext();
    const GameSettings settings = GameSettings::load(context.directory).value_or(GameSettings());
    const Result<GameCommand> command = resolveGameCommand(settings, context);
    if (!command) {
        emit setupRequested();
        return;
    }
    const Launch launch{m_documents.tabIdAt(m_documents.activeIndex()), *command, settings.restartsGame};
    const auto exportOwnTargets = [this, launch, documentId = m_documents.active().id()] {
        const auto start = [this, launch] { exportAndStart(launch, false); };
        if (LevelDocument* const document = m_documents.find(documentId)) {
            m_files.exports().refreshTargets(*document, continueIfExported(start));
        }
    };
    if (!m_projectExporter.exportActiveLevel(continueIfExported(exportOwnTargets))) {
        exportOwnTargets();
    }
}

void GameLauncher::stopGame() {
    m_launch.reset();
    m_process.stop();
    emit runningChanged();
}

const LevelDocument* GameLauncher::findDocument(QUuid tabId) const {
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        if (m_documents.tabIdAt(tab) == tabId) {
            return &m_documents.at(tab);
        }
    }
    return nullptr;
}

ExportHandler GameLauncher::continueIfExported(std::function<void()> next) {
    return [this, next = std::move(next)](const QStringList& failures) {
        failures.isEmpty() ? next()
                           : m_files.reportOutcome(tr("The game was not started: the export failed"), failures);
    };
}

void GameLauncher::writeGameExport(const Launch& launch, bool force,
                                   const std::function<void(const Result<void>&)>& onFinished) {
    const LevelDocument* const document = findDocument(launch.tabId);
    if (document == nullptr) {
        return;
    }
    const auto work = [level = rebaseFileValuesForExport(document->committedLevel(), *document),
                       levelPath = document->origin().path, path = launch.command.exportPath,
                       force](const WorkProgress& progress) {
        QDir().mkpath(QFileInfo(path).path());
        return refreshTarget(level, {path.toStdString(), "game"}, levelPath, {.overwrite = {.force = force}},
                             &progress);
    };
    m_files.tasks().run(FileTasks::Kind::Export, tr("Exporting for the game…"), work,
                        [onFinished](const Result<TargetStatus>& status) {
                            onFinished(status.transform([](const TargetStatus&) {}));
                            return status.has_value();
                        });
}

void GameLauncher::exportAndStart(const Launch& launch, bool force) {
    const auto start = [this, launch] {
        const GameCommand* const activeCommand = m_process.getActiveCommand();
        m_launch = launch;
        if (!launch.restartsGame && activeCommand != nullptr && *activeCommand == launch.command) {
            m_files.reportOutcome(tr("Exported to the running game"));
            return;
        }
        m_files.reportOutcome(
            tr("Started %1. Each save updates its export.").arg(QFileInfo(launch.command.program).fileName()));
        m_process.launch(launch.command);
    };
    writeGameExport(launch, force, [this, launch, force, start](const Result<void>& result) {
        if (!result && !force && result.error().code == protectedFile &&
            confirmOverwrite(m_files.prompts(), result.error())) {
            exportAndStart(launch, true);
        } else {
            continueIfExported(start)(result ? QStringList() : QStringList(textOf(result.error())));
        }
    });
}

void GameLauncher::refreshAfterSave(const QString& path) {
    if (const int tab = m_documents.indexOf(path);
        m_launch && tab >= 0 && m_documents.tabIdAt(tab) == m_launch->tabId) {
        writeGameExport(*m_launch, false, [this](const Result<void>& result) {
            if (!result) {
                m_files.reportOutcome(tr("The level was saved, but the game's export was not updated"),
                                      {textOf(result.error())});
            }
        });
    }
}

} // namespace escarp
