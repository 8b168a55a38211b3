#pragma once

#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

#include <functional>

namespace escarp::inference {

/// How often a layer has each tile, whatever its transform.
using TileCounts = std::map<ArtTile, std::size_t>;
TileCounts countTiles(const ArtGrid& grid);

/// Gives each place of the empty board of `level` its `readImpliedTile`, evaluating each distinct combination of tiles
/// once. `addFallbackTerrain` is called once for each tile whose id determines a terrain, and returns that terrain.
void buildBoard(Level& level, const std::function<TerrainId(const ArtTile&)>& addFallbackTerrain);

} // namespace escarp::inference
