#pragma once

#include "core/art/image.h"
#include "core/model/tileset.h"

namespace escarp {

/// A sheet without a path, whose square tiles, margin and spacing fit `image` exactly and best follow the lines at
/// which its colours change. An image that no grid fits is one tile.
Tileset detectSheetLayout(const Image& image);

} // namespace escarp
