#pragma once

#include "core/model/level.h"
#include "core/model/model_art.h"

namespace escarp {

/// Binds models of `kit` to the terrains, props, walls and types of `rules` that have no model yet and whose names
/// match: a road to `road`, trees to a terrain that looks like woods. A type also gets the variants for its states and
/// for `teams`: `door-open`, `knight-red`. Tile pieces must have `sideCount` sides.
void bindKitByNames(ModelArt& art, const Rules& rules, std::span<const Team> teams, const std::string& kit,
                    int sideCount);

} // namespace escarp
