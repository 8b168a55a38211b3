#pragma once

#include "core/base/diagnostic.h"

#include <QString>

// Windows sends the user's credentials to the host of any `//host/share` path that a program touches. So a path in a
// level may name only a host on which the user has opened or chosen a file since the program started.
namespace escarp {

/// Allows the host of `path`, if it has one.
void allowNetworkHost(const QString& path);

/// Whether `path` names a host that has not been allowed, or a device. Touches no file.
bool namesUnknownHost(const QString& path);

Diagnostic createUnknownHostError();

} // namespace escarp
