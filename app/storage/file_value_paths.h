#pragma once

#include "core/model/level.h"

#include <QString>

/// Keeping the values of file properties valid when a level moves to another directory.
namespace escarp {

/// Whether the two level files are in one directory. False if `first` is empty.
bool isSameDirectory(const QString& first, const QString& second);

/// `path`, which is absolute or relative to the level file `oldLevelPath`, as a path from `newLevelPath`. An empty path
/// and a URL such as `res://hero.png` stay as they are, as does a relative path if `oldLevelPath` is empty.
QString rebaseFilePath(const QString& path, const QString& oldLevelPath, const QString& newLevelPath);

/// Applies `rebaseFilePath` to each value of a declared file property. Values in shared rules are relative to the rules
/// file, and stay as they are.
void rebaseFileValues(Level& level, const QString& oldLevelPath, const QString& newLevelPath);
/// The same for the defaults and values in `rules`, which move from the file `oldPath` to the file `newPath`.
Rules rebaseFileValues(Rules rules, const QString& oldPath, const QString& newPath);
/// Makes the values in the level's shared rules relative to `levelPath`, like its own values, for an export.
void localizeSharedFileValues(Level& level, const QString& levelPath);

} // namespace escarp
