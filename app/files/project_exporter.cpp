#include "app/files/project_exporter.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/storage/content_hash.h"
#include "app/storage/export_targets.h"
#include "app/storage/files.h"
#include "app/storage/paths.h"

#include <QDir>
#include <QSettings>

#include <utility>

namespace escarp {
namespace {

/// The designer agrees only to what a question shows.
constexpr qsizetype maxPathsPerQuestion = 8;

QString getTrustedDirectoriesKey(const OpenedProject& project) {
    return "agreedProjectExports/" + computeDigest(viewOf(project.path.toUtf8()));
}

/// The paths of the level's targets that failed with the error `code`.
QStringList listFailedTargets(const LevelSummary& summary, std::string_view code) {
    QStringList paths;
    for (const TargetResult& result : summary.targets.value_or(std::vector<TargetResult>())) {
        if (result.state == ExportState::Failed && result.error->code == code) {
            paths << toQString(result.target.path);
        }
    }
    return paths;
}

} // namespace

ProjectExporter::ProjectExporter(DocumentManager& documents, FileController& files, ProjectController& projects,
                                 const ProjectScanner& scanner)
    : m_documents(documents), m_files(files), m_projects(projects), m_scanner(scanner) {
    connect(&files, &FileController::saved, this, [this](const QString& path) {
        const int tab = m_documents.indexOf(path);
        if (auto request = tab >= 0 ? createDefaultTargetRequest(m_documents.at(tab)) : std::nullopt) {
            startRun({std::move(*request), false});
        }
    });
    connect(&projects, &ProjectController::rulesSaved, this, [this] { m_wereRulesSaved = true; });
    // Only a scan that starts after the save sees the new rules.
    connect(&projects, &ProjectController::filesChanged, this,
            [this] { m_isStaleReportPending = std::exchange(m_wereRulesSaved, false) || m_isStaleReportPending; });
    connect(&scanner, &ProjectScanner::changed, this, &ProjectExporter::reportStaleExports);
}

std::optional<BatchRequest> ProjectExporter::createDefaultTargetRequest(const LevelDocument& document) const {
    const QString path = m_projects.findLevelPath(document);
    if (path.isEmpty() ||
        m_projects.getProject()->listDefaultTargets(path, document.level().settings.exports).empty()) {
        return std::nullopt;
    }
    return BatchRequest{
        .project = *m_projects.getProject(), .levelPaths = {path}, .includesOwnTargets = false, .usesCache = false};
}

void ProjectExporter::exportAll() {
    m_files.tasks().waitUntilIdle(FileTasks::Kind::Save);
    m_projects.reload();
    Run run{{.project = *m_projects.getProject(), .levelPaths = m_projects.getProject()->levelPaths}};
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        if (const LevelDocument& document = m_documents.at(tab);
            document.hasUnsavedEdits() && !m_projects.findLevelPath(document).isEmpty()) {
            run.notes << tr("The unsaved changes in %1 were not exported.").arg(document.origin().name);
        }
    }
    startRun(std::move(run));
}

bool ProjectExporter::exportActiveLevel(ExportHandler onFinished) {
    m_documents.active().endInteraction();
    std::optional<BatchRequest> request = createDefaultTargetRequest(m_documents.active());
    if (request) {
        request->readLevel = [level = forStoringAt(m_documents.active(), request->levelPaths.front())](const QString&) {
            return OpenedLevel{level};
        };
        startRun({.request = *request, .onFinished = std::move(onFinished)});
    }
    return request.has_value();
}

void ProjectExporter::startRun(Run run) {
    run.request.exportMode = ExportMode::Write;
    run.request.trustedDirectories = QSettings().value(getTrustedDirectoriesKey(*run.request.project)).toStringList();
    const auto work = [request = run.request](WorkProgress& progress) { return runLevelBatch(request, progress); };
    const auto done = [this, run](const std::vector<LevelSummary>& summaries) {
        Run next = run;
        for (const LevelSummary& summary : summaries) {
            next.summaries[summary.path] = summary;
            if (summary.targets) {
                next.writtenCount +=
                    static_cast<int>(std::ranges::count(*summary.targets, ExportState::Written, &TargetResult::state));
            }
        }
        if (next.isInteractive && !next.request.force &&
            (askAboutHeldTargets(next) || askAboutProtectedTargets(next))) {
            startRun(std::move(next));
        } else {
            reportRun(next);
            m_projects.scheduleReload();
        }
        return true;
    };
    const auto levelCount = static_cast<int>(run.request.levelPaths.size());
    m_files.tasks().run(FileTasks::Kind::Export, tr("Exporting %n level(s)…", nullptr, levelCount), work, done);
}

bool ProjectExporter::askAboutHeldTargets(Run& run) {
    QStringList directories;
    for (const auto& [levelPath, summary] : run.summaries) {
        for (const QString& path : listFailedTargets(summary, targetHeld)) {
            // By its real path, so that the agreement does not follow a link that is changed later.
            const QString directory = getCanonicalPath(QFileInfo(path).path());
            if (!directory.isEmpty() && directories.size() < maxPathsPerQuestion && !directories.contains(directory) &&
                !run.request.trustedDirectories.contains(directory) &&
                !isInLevelDirectory(path, run.request.project->path)) {
                directories << directory;
            }
        }
    }
    const QString question = tr("%1 asks to export to directories outside its own:\n\n%2\n\n"
                                "Write there now, and whenever its levels are saved or exported?");
    if (directories.isEmpty() ||
        !m_files.prompts().confirm(question.arg(run.request.project->getName(),
                                                QDir::toNativeSeparators(toSingleLines(directories).join('\n'))),
                                   tr("Write There"))) {
        return false;
    }
    QSettings().setValue(getTrustedDirectoriesKey(*run.request.project), run.request.trustedDirectories + directories);
    return true;
}

bool ProjectExporter::askAboutProtectedTargets(Run& run) {
    QStringList levelPaths;
    QStringList paths;
    for (const auto& [levelPath, summary] : run.summaries) {
        if (const QStringList failed = listFailedTargets(summary, protectedFile);
            !failed.isEmpty() && paths.size() < maxPathsPerQuestion) {
            levelPaths << levelPath;
            paths << failed;
        }
    }
    const QString question = tr("These files have been edited, or are not exports of Escarp:\n\n%1\n\n"
                                "Replace them? Their present content is kept under File > Open Backup.");
    if (paths.isEmpty() ||
        !m_files.prompts().confirm(question.arg(QDir::toNativeSeparators(toSingleLines(paths).join('\n'))),
                                   tr("Replace"))) {
        return false;
    }
    run.request.levelPaths = levelPaths;
    run.request.force = true;
    return true;
}

void ProjectExporter::reportRun(const Run& run) {
    QStringList failures;
    const auto addFailure = [&](Diagnostic error) {
        error.location.file = run.request.project->getRelativePath(toQString(error.location.file)).toStdString();
        failures << textOf(error);
    };
    for (const auto& [path, summary] : run.summaries) {
        if (summary.error) {
            addFailure(*summary.error);
        }
        for (const TargetResult& result : summary.targets.value_or(std::vector<TargetResult>())) {
            if (result.state == ExportState::Failed) {
                addFailure(inFile(*result.error, toQString(result.target.path)));
            }
        }
    }
    if (run.onFinished) {
        run.onFinished(failures);
        return;
    }
    QString outcome = tr("Exported %n file(s)", nullptr, run.writtenCount);
    if (run.writtenCount == 0) {
        outcome = failures.isEmpty() ? tr("The exports are up to date") : tr("Nothing was exported");
    }
    if (run.isInteractive || !failures.isEmpty()) {
        // From the event loop, so that it follows the notice of a save.
        QTimer::singleShot(0, this,
                           [this, outcome, notes = failures + run.notes] { m_files.reportOutcome(outcome, notes); });
    }
}

void ProjectExporter::reportStaleExports() {
    if (m_scanner.isScanning() || m_files.tasks().isBusy(FileTasks::Kind::Export) ||
        !std::exchange(m_isStaleReportPending, false)) {
        return;
    }
    if (const int count = m_scanner.countLevels(ExportState::Stale); count > 0) {
        m_files.reportOutcome(tr("The exports of %n level(s) are out of date", nullptr, count),
                              {tr("The shared rules have changed. Project > Export All updates them.")});
    }
}

} // namespace escarp
