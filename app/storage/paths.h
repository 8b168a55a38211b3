#pragma once

#include "core/base/diagnostic.h"

#include <QDir>

// Qt reads a path that begins with `:` as a resource, and cannot represent a name that is not UTF-8. Paths from
// command lines and from levels go through these functions, so that neither kind is taken for another file.
namespace escarp {

/// Replaces each byte that is not part of a UTF-8 sequence with U+FFFD and two hex digits.
QString decodeArgument(std::string_view argument);

/// `path`, with `./` before a leading `:`.
QString toFileSystemPath(const QString& path);

/// `path` if it is absolute, or else `path` inside `directory`. On Windows, a `path` on an unknown host gives a path
/// that no file can have, and that `checkPath` rejects: see network_paths.h.
QString joinPath(const QDir& directory, const QString& path);

/// The one spelling of an existing file's path, with links followed. Empty if the file does not exist.
QString getCanonicalPath(const QString& path);

/// The directory that holds the file once links are followed, so that `..` means the same through any link.
QDir getCanonicalDirectory(const QString& path);

/// Fails if `path`, the working directory or the target of a link had a name that is not UTF-8, or if `joinPath`
/// blocked `path`.
Result<void> checkPath(const QString& path);

} // namespace escarp
