#pragma once

#include "app/storage/level_files.h"
#include "core/base/progress.h"

// The files that a level keeps up to date. While a level is open, its targets' paths are absolute, so that undo and a
// first save leave them pointing true.
namespace escarp {

/// Makes the paths absolute in a level that was just read from `levelPath`.
void anchorTargets(Level& level, const QString& levelPath);
/// Makes them relative again, for storing at `levelPath`.
void rebaseTargets(Level& level, const QString& levelPath);

/// In it or below it, once every link is followed.
bool isInLevelDirectory(const QString& path, const QString& levelPath);

constexpr std::string_view targetHeld = "target-held";

/// Fails with `targetHeld`, and says why, unless a level from anyone at all may write this target: it lies in the
/// level's own directory, has its format's extension, and is not hidden. The overwrite policy applies besides.
Result<void> checkTargetIsHarmless(const ExportTarget& target, const QString& levelPath);

struct TargetStatus {
    bool stale = false;                   ///< The file is missing or has other content; or had, before a refresh.
    std::vector<Diagnostic> warnings{};   ///< What the format cannot hold.
    std::optional<Diagnostic> conflict{}; ///< Why a refresh would need consent.
};

/// Writes nothing. Here and below, the level's `rulesFile` is absolute too, and `options.format` is ignored.
Result<TargetStatus> checkTarget(const Level& level, const ExportTarget& target, const WriteOptions& options = {});
/// Leaves the file untouched if it is up to date, or if `progress` is cancelled in time. Makes missing directories only
/// inside that of `levelPath`.
Result<TargetStatus> refreshTarget(const Level& level, const ExportTarget& target, const QString& levelPath,
                                   const WriteOptions& options = {}, const WorkProgress* progress = nullptr);

} // namespace escarp
