#pragma once

#include "app/storage/level_files.h"

// Connects readers and writers to the file system.
namespace escarp {

/// Reads a file that a level names, and subtracts its size from `bytesLeft`. It never opens a pipe or a device.
Result<std::string> readNamedFile(const QString& path, qint64& bytesLeft);

/// The directory to which the asset paths in the file at `path` are relative.
std::string getAssetDirectory(const QString& path);

/// `bytesLeft` must outlive the result.
ReadContext makeReadContext(const QString& path, qint64& bytesLeft);
/// `existing` must outlive the result.
WriteContext makeWriteContext(ExistingFile& existing, const WriteOptions& options);

} // namespace escarp
