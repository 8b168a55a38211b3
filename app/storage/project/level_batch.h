#pragma once

#include "app/storage/project/level_check.h"
#include "app/storage/project/opened_project.h"

// Checking and exporting many levels in parallel, for the editor and the command line.
namespace escarp {

enum class ExportMode : std::uint8_t { None, Inspect, Write };

struct BatchRequest {
    /// Supplies the default targets and the cache. None for levels that are processed by themselves.
    std::optional<OpenedProject> project{};
    QStringList levelPaths{}; ///< With a project, each is an element of its `levelPaths`.
    bool checks = false;
    bool rendersThumbnails = false;
    ExportMode exportMode = ExportMode::None;
    bool includesOwnTargets = true; ///< False: only the project's default targets.
    bool force = false;             ///< Replace targets that the overwrite policy protects.
    bool trustsAllTargets = false;
    /// A target is written if it is harmless in the directory of its level or project, or in one of these.
    QStringList trustedDirectories{};
    bool usesCache = true; ///< Must be false if `readLevel` depends on anything but files.
    int threadCount = 0;   ///< 0: one for each core.
    /// Called on any thread. May throw a `FormatError`.
    std::function<Result<OpenedLevel>(const QString& path)> readLevel = openProjectLevel;
    /// Called on any thread as each level is finished, with its index in `levelPaths`.
    std::function<void(int index, const LevelSummary& summary)> onLevelFinished{};
};

/// One summary for each of `request.levelPaths`. A level that fails does not stop the others. The summaries of a
/// cancelled run are incomplete.
std::vector<LevelSummary> runLevelBatch(const BatchRequest& request, WorkProgress& progress);

} // namespace escarp
