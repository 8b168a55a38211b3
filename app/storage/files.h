#pragma once

#include "core/base/diagnostic.h"

#include <QByteArray>
#include <QString>

// Like all of storage, these keep no state and can be called from any thread. Errors name the file.
namespace escarp {

/// Rejects a file larger than `limits::fileBytes`.
Result<QByteArray> readFile(const QString& path);

/// At most the last `byteCount` bytes. Empty if the file cannot be read.
QByteArray readFileTail(const QString& path, qint64 byteCount);

/// As `readFile`, in UTF-8 with no byte order mark, whichever Unicode encoding the mark named.
Result<QByteArray> readTextFile(const QString& path);
QByteArray decodeText(const QByteArray& bytes);

/// For a path that a level names: fails for a directory, a device, a pipe or an empty file, which must not be opened.
/// Returns the size in bytes, or 0 if the file does not exist. The error does not name the file.
Result<qint64> checkRegularFile(const QString& path);

/// Writes atomically, keeps permissions and follows a link. It replaces whatever is there, so call it directly only
/// for files in the application's data directory: users' files go through `overwrite_policy.h`.
Result<void> writeFile(const QString& path, std::string_view bytes);
/// Paths and their bytes. None is replaced until all have been written out, and the first is replaced last.
/// Waits up to two seconds for a file that another program holds open.
Result<void> writeFiles(const std::vector<std::pair<QString, std::string_view>>& files);

/// `diagnostic`, placed in `path` unless it names a file already.
Diagnostic inFile(Diagnostic diagnostic, const QString& path);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace escarp
