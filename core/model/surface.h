#pragma once

#include "core/model/level.h"

namespace escarp {

/// The height in steps of a tile's top at `offset` from its centre. For drawing and pointing; rules use whole numbers.
inline double topHeight(const Level& level, Tile tile, PlanPoint offset = {}) {
    const auto& ramp = level.board.detail(tile).ramp;
    if (!ramp) {
        return tile.height;
    }
    const PlanPoint uphill = level.grid().normal(ramp->highSide);
    return tile.height + ramp->rise * (0.5 + offset.x * uphill.x + offset.y * uphill.y);
}

/// The height of the middle of a tile, in half steps, so that half a ramp's rise is whole.
int middleOf(const Level& level, Tile tile);

/// The surface of `cell` that is nearest in height to `place`, the upper of two; layer 0 if the cell has none.
Place surfaceLevelWith(const Level& level, Place place, Cell cell);

/// The height in steps at which ground columns are cut off when drawn, just under the lowest top.
inline int floorHeight(const Board& board) {
    return board.heightEnvelope().min - 1;
}

/// The height in steps of the underside of the tile at `place`.
inline int bottomHeight(const Board& board, Place place) {
    const Tile tile = board.at(place);
    return place.layer == 0 ? floorHeight(board) : tile.height - board.detail(tile).thickness;
}

} // namespace escarp
