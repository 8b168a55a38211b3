#include "app/files/project_scanner.h"

#include "app/storage/project/level_batch.h"

namespace escarp {

ProjectScanner::ProjectScanner(ProjectController& projects, ErrorReporter& errors)
    : m_projects(projects), m_task(errors) {
    connect(&projects, &ProjectController::filesChanged, this, &ProjectScanner::restartScan);
    connect(&m_task, &StreamingTask::progressed, this, &ProjectScanner::changed);
}

const LevelSummary* ProjectScanner::findSummary(const QString& levelPath) const {
    const auto found = m_summaries.find(levelPath);
    return found != m_summaries.end() ? &found->second : nullptr;
}

int ProjectScanner::countLevels(ExportState state) const {
    return static_cast<int>(std::ranges::count_if(
        m_summaries, [&](const auto& entry) { return getMostUrgentState(entry.second) == state; }));
}

void ProjectScanner::restartScan() {
    const OpenedProject* const project = m_projects.getProject();
    const QStringList paths = project != nullptr ? project->levelPaths : QStringList();
    const QSet<QString> listedPaths(paths.begin(), paths.end());
    std::erase_if(m_summaries, [&](const auto& entry) { return !listedPaths.contains(entry.first); });
    m_scannedCount = 0;
    m_task.cancel();
    if (project != nullptr) {
        BatchRequest request{.project = *project,
                             .levelPaths = paths,
                             .checks = true,
                             .rendersThumbnails = true,
                             .exportMode = ExportMode::Inspect,
                             .threadCount = std::max(1, QThread::idealThreadCount() - 1)}; // One core is for editing.
        m_task.restart([this, request](WorkProgress& progress, const StreamingTask::Publish& publish) mutable {
            request.onLevelFinished = [&](int /*index*/, const LevelSummary& summary) {
                publish([this, summary] {
                    m_summaries[summary.path] = summary;
                    ++m_scannedCount;
                });
            };
            runLevelBatch(request, progress);
        });
    }
    emit changed();
}

std::optional<ExportState> getMostUrgentState(const LevelSummary& summary) {
    if (!summary.targets || summary.targets->empty()) {
        return std::nullopt;
    }
    return std::ranges::max(*summary.targets, {}, &TargetResult::state).state;
}

} // namespace escarp
