#pragma once

#include <QString>

namespace escarp {

/// Sets the names that locate the settings and the data directory, which the editor and the command line share.
/// If the environment variable `ESCARP_USER_DIRECTORY` is set, both are in that directory.
void setApplicationIdentity();

/// Holds backups, recovery copies, stamps and caches. On Windows it is outside the roaming profile.
QString getDataDirectory();

/// A subdirectory of the data directory that only its owner may read. It is created if missing.
QString getPrivateDirectory(const QString& name);

} // namespace escarp
