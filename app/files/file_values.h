#pragma once

#include "app/documents/level_document.h"

/// The values of file properties are paths from the level's directory. While a level is open they stay relative to
/// `FileState::valueBasePath`, so that undo keeps them valid after Save As, and they are rebased as it is written.
namespace escarp {

/// The file to which the values are relative. Empty for a level that has never had a file.
QString getValueBasePath(const LevelDocument& document);
/// `level`, a state of `document`, with its file values relative to a level file at `levelPath`.
Level rebaseFileValues(Level level, const LevelDocument& document, const QString& levelPath);
/// The same for the document's present directory, and with the values of its shared rules too.
Level rebaseFileValuesForExport(Level level, const LevelDocument& document);
/// Call it before the document's origin becomes `newPath`.
void retainValueBasePath(LevelDocument& document, const QString& newPath);

/// From a stored value to a path from the level's present directory.
QString toDisplayedPath(const LevelDocument& document, const QString& storedPath);
/// The inverse. An absolute `path` becomes relative, unless the level has no file yet.
QString toStoredPath(const LevelDocument& document, const QString& path);

} // namespace escarp
