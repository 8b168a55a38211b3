#pragma once

#include "app/cli/script_commands.h"
#include "app/storage/project/level_batch.h"

// What `check` and `export` share, as both take levels and projects.
namespace escarp::cli {

struct BatchInput {
    std::vector<std::string> files{}; ///< Levels and projects.
    ScriptFlags scripts{};            ///< Its `trust` also allows export targets that are not harmless.
    bool noCache = false;
    int threadCount = 0;
};

/// `displayPath` is the level's path as it is printed. `isInProject` is false for a level that was named itself.
using SummaryHandler =
    std::function<void(const std::string& displayPath, const LevelSummary& summary, bool isInProject)>;

/// Runs `request` on each level of `input`, and passes the summaries to `handleSummary` in order. Prints the error of
/// each project or level that cannot be read, and then returns `BadInput`.
ExitStatus runBatches(const BatchInput& input, BatchRequest request, const SummaryHandler& handleSummary);

} // namespace escarp::cli
