#pragma once

#include "app/storage/level_files.h"
#include "app/storage/project/level_summary.h"

namespace escarp {

/// As `openLevel`, but fails for a pipe or a device, and if the level's shared rules cannot be read.
Result<OpenedLevel> openProjectLevel(const QString& path);

/// Runs every check on a level that has been read from `path`. May be called from any thread.
CheckResult checkOpenedLevel(const OpenedLevel& opened, const QString& path, const AssetSource& assets,
                             WorkProgress& progress);

} // namespace escarp
