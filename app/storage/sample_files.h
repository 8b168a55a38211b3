#pragma once

#include "core/base/diagnostic.h"

#include <QString>

namespace escarp {

/// Copies the built-in directory of a sample's art, `NAME/` beside `NAME.escarp`, into the application's data, because
/// assets are loaded from real files only. A file that is there already stays as it is. Returns the path that the level
/// would have beside the copy, or `resourcePath` if the sample has no such directory. A project is
/// `NAME/NAME.escarp-project`, so all of it is copied.
Result<QString> installSampleAssets(const QString& resourcePath);

} // namespace escarp
