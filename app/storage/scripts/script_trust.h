#pragma once

#include "core/base/diagnostic.h"

#include <QString>

// Whether the user lets a project's scripts run. It is kept in the user's settings, by the project file's canonical
// path, so a project cannot grant it and a copy does not inherit it.
namespace escarp {

bool isProjectTrusted(const QString& projectPath);
Result<void> setProjectTrusted(const QString& projectPath, bool isTrusted);

} // namespace escarp
