#pragma once

#include "core/grid/cell.h"
#include "core/model/art_tile.h"

#include <map>

namespace escarp {

/// Tiles that are drawn in place of those of an art layer, to preview an edit. An empty tile previews erasing.
struct ArtGhost {
    Id<struct ArtLayerTag> layer{}; ///< If the level has no such layer, the tiles are drawn above all layers.
    std::map<Place, ArtTile> tiles{};

    bool operator==(const ArtGhost&) const = default;
};

} // namespace escarp
