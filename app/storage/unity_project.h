#pragma once

#include "core/base/diagnostic.h"

#include <QString>

namespace escarp {

/// The guid in the `LevelData.cs.meta` beside `assetPath`, or anywhere under the `Assets` directory that holds it.
/// Empty if there is none, and an error if there are several that differ.
Result<std::string> levelScriptGuid(const QString& assetPath);

} // namespace escarp
