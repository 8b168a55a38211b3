#include "app/cli/project_commands.h"

#include "app/cli/simulate_command.h"
#include "app/storage/files.h"

#include <QDir>

namespace escarp::cli {
namespace {

OpenedProject loadProject(const QString& path) {
    OpenedProject project = valueOrThrow(openProject(path));
    printWarnings(project.warnings);
    if (project.levelPaths.isEmpty()) {
        printWarnings({inFile({"no-levels", "the project has no levels"}, path)});
    }
    return project;
}

ExitStatus runBatch(const BatchRequest& request, const SummaryHandler& handleSummary) {
    ExitStatus status = ExitStatus::Done;
    std::vector<LevelSummary> summaries;
    const auto run = [&](WorkProgress& progress) {
        summaries = runLevelBatch(request, progress);
        return Result<void>();
    };
    if (request.checks && request.levelPaths.size() == 1) { // The checks of several levels would share one fraction.
        runWithProgress({}, run);
    } else {
        WorkProgress progress;
        std::ignore = run(progress);
    }
    for (const LevelSummary& summary : summaries) {
        if (summary.error) {
            printError(summary.error->text());
            status = ExitStatus::BadInput;
        }
        const QString path = request.project ? QDir().relativeFilePath(summary.path) : summary.path;
        handleSummary(path.toStdString(), summary, request.project.has_value());
    }
    return status;
}

} // namespace

ExitStatus runBatches(const BatchInput& input, BatchRequest request, const SummaryHandler& handleSummary) {
    request.trustsAllTargets = input.scripts.trust;
    request.usesCache = request.usesCache && !input.noCache;
    request.threadCount = input.threadCount;
    ScriptLoader scripts(input.scripts, request.checks ? ScriptUse::Checks : ScriptUse::Formats);
    ExitStatus worst = ExitStatus::Done;
    for (auto file = input.files.begin(); file != input.files.end();) {
        const auto runNextBatch = [&] {
            BatchRequest batch = request;
            if (isProjectPath(QString::fromStdString(*file))) {
                batch.project = loadProject(QString::fromStdString(*file++));
                batch.project->scriptDigest = scripts.activateScripts(&*batch.project);
                batch.levelPaths = batch.project->levelPaths;
                batch.readLevel = [&](const QString& path) {
                    valueOrThrow(checkRegularFile(path));
                    return request.readLevel(path);
                };
                return runBatch(batch, handleSummary);
            }
            const OpenedProject* const scriptProject = scripts.findProject(QString::fromStdString(*file));
            const auto belongsToBatch = [&](const QString& path) {
                return !isProjectPath(path) && scripts.findProject(path) == scriptProject;
            };
            while (file != input.files.end() && belongsToBatch(QString::fromStdString(*file))) {
                batch.levelPaths << QString::fromStdString(*file++);
            }
            scripts.activateScripts(scriptProject);
            // Only a project detects two levels that export to the same file.
            batch.threadCount = request.exportMode == ExportMode::Write ? 1 : request.threadCount;
            return runBatch(batch, handleSummary);
        };
        worst = std::max(worst, statusOf(runNextBatch));
    }
    return worst;
}

} // namespace escarp::cli
