#pragma once

#include "core/analysis/problems.h"

#include <QString>

// What the project browser and the command line know about a level without keeping it in memory.
namespace escarp {

struct CheckResult {
    /// Without `places` and `fix`. Includes dismissed problems and those of the level's assets.
    std::vector<Problem> problems{};
    std::vector<Diagnostic> warnings{}; ///< The reader's, except those that `problems` repeats.

    /// Excludes dismissed problems.
    int countProblems(Severity severity) const;
};

/// In ascending order of urgency.
enum class ExportState : std::uint8_t { Current, Written, Stale, Failed };

struct TargetResult {
    ExportTarget target{}; ///< Its path is absolute.
    ExportState state = ExportState::Current;
    std::vector<Diagnostic> warnings{};
    /// The cause of `Failed`. With `Stale`, the reason why a write would need consent.
    std::optional<Diagnostic> error{};
};

/// A member is empty unless it was requested and the level could be read.
struct LevelSummary {
    QString path{};
    std::optional<Diagnostic> error{}; ///< Why the level or its shared rules cannot be read.
    std::optional<CheckResult> check{};
    std::optional<std::vector<TargetResult>> targets{};
    std::optional<QByteArray> thumbnail{}; ///< A PNG file.
    bool isCached = false;                 ///< The level was not parsed, as none of its inputs had changed.
};

} // namespace escarp
