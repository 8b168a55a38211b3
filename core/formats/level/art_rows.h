#pragma once

#include "core/formats/names.h"
#include "core/model/art_enum_names.h"
#include "core/model/level_art.h"

namespace escarp {

/// Calls `visit` for each row that has tiles, by board layer and then y, with the tiles from its first to its last.
void forEachArtRow(const ArtGrid& grid,
                   const std::function<void(Place first, std::span<const PackedArtTile> tiles)>& visit);

} // namespace escarp
