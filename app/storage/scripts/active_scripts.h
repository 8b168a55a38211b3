#pragma once

#include "app/storage/scripts/project_scripts.h"

// The scripts of the one project that this process works on. These functions can be called from any thread.
namespace escarp {

/// Replaces the formats of the previous scripts in `getApplicationFormats`. Null removes them.
void setActiveScripts(std::shared_ptr<const ProjectScripts> scripts);
/// Null if there are none.
std::shared_ptr<const ProjectScripts> getActiveScripts();

/// The checks of the active scripts, if they apply to the level at `levelPath`. `progress` must outlive the result.
LevelCheck createScriptCheck(const QString& levelPath, WorkProgress& progress);

/// Adds to an `unknown-format` error why a script that might define the format is not loaded.
Diagnostic explainUnknownFormat(Diagnostic error);

} // namespace escarp
