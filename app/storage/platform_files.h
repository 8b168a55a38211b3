#pragma once

#include <QString>

// The queries that Qt lacks and that each operating system answers differently.
namespace escarp {

/// The running program. Needs no `QCoreApplication`.
QString getProgramPath();

/// `path`, which is absolute and exists, spelled as its directory entries are. Windows accepts any letter case, and
/// short names such as `PROGRA~1`.
QString restoreStoredSpelling(const QString& path);

/// True only on Windows.
bool canOpenHandleBlockRename();

/// Whether an open handle prevents replacing the file.
bool isHeldOpen(const QString& path);

} // namespace escarp
