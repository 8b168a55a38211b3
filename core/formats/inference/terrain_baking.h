#pragma once

#include "core/model/level.h"

namespace escarp::inference {

/// For a writer, after `reconcileArt`. A game draws only tile layers, so this copies into them the `TerrainArt` of each
/// cell whose terrain differs from that in `original` and is not implied by its tiles, and rejoins the autotiles around
/// it. It may add layers to `edited`.
void bakeTerrainArt(const Level& original, Level& edited);

} // namespace escarp::inference
