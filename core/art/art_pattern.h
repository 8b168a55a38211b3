#pragma once

#include "core/art/pattern_matcher.h"
#include "core/model/art_library.h"
#include "core/model/level.h"

namespace escarp {

/// A rectangular block of tiles to paint with.
struct ArtPattern {
    int width = 0;
    std::vector<ArtTile> tiles{}; ///< Row by row from the north-west. An empty tile paints nothing.

    int getHeight() const { return width > 0 ? static_cast<int>(tiles.size()) / width : 0; }
    /// The cells that it covers when its middle is at `anchor`.
    CellRect getExtent(Cell anchor, RowDirection rows) const;
    /// The tile at `cell`, where the block repeats in all directions from that position.
    const ArtTile& getTile(Cell cell, Cell anchor, RowDirection rows) const;
    /// Transforms each tile. The block follows too, unless the rotation is no multiple of 90 degrees.
    ArtPattern transform(ArtTransform transform) const;
    /// The indices of the tiles, weighted by their probabilities.
    WeightedChoice getVariants(const ArtLibrary& library) const;

    bool operator==(const ArtPattern&) const = default;
};

} // namespace escarp
