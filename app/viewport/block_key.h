#pragma once

#include "app/viewport/orbit_camera.h"
#include "core/art/block_key.h"

namespace escarp {

/// Whether a block's tiles are large enough on screen for their decoration to be worth drawing.
bool isClose(const Level& level, BlockKey key, const OrbitCamera& camera, float minTilePixels = 24);

/// The blocks that cover what `camera` sees of the board, each as coarse as it can be without that showing.
/// `extent` holds every tile.
std::vector<BlockKey> visibleBlocks(const Level& level, CellRect extent, const OrbitCamera& camera);

} // namespace escarp
