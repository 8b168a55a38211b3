#pragma once

#include "core/model/level.h"

#include <QStringList>

/// The designer's named stamps. Each is a level file in the application's data directory.
namespace escarp {

/// Sorted.
QStringList stampNames();
Result<Level> openStamp(const QString& name);
/// Rejects a name that is taken.
Result<void> saveStamp(const QString& name, const Level& clip);
/// Into the system's trash, where there is one.
void removeStamp(const QString& name);

} // namespace escarp
