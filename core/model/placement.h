#pragma once

#include <cstdint>

namespace escarp {

/// How an entity lies on the board.
enum class Placement : std::uint8_t {
    Tile,       ///< One position.
    Edge,       ///< One position, and a side of that tile.
    Area,       ///< A set of tiles.
    Path,       ///< Stops in order.
    Connection, ///< Two positions. Links only.
};

} // namespace escarp
