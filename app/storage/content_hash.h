#pragma once

#include <QString>

#include <string_view>

namespace escarp {

/// XXH3-128 in hex, to detect that a file has changed. Empty if `bytes` is empty.
QByteArray computeContentHash(std::string_view bytes);
/// SHA-1 in hex, for keys that are stored between runs and for what the user has trusted. Empty if `bytes` is empty.
QByteArray computeDigest(std::string_view bytes);

/// Empty for a file that is missing, empty or unreadable, and for a pipe or a device.
QByteArray readRegularFile(const QString& path);

/// The content hash of `readRegularFile`.
QByteArray computeFileHash(const QString& path);

} // namespace escarp
