#pragma once

#include "core/art/asset_source.h"
#include "core/model/level.h"

namespace escarp {

constexpr int maxThumbnailSide = 256;

/// The board from above with its 2D art and its units, north up. Holes are transparent. The image is empty if the
/// board has no tiles.
Image renderLevelThumbnail(const Level& level, const AssetSource& assets);

} // namespace escarp
