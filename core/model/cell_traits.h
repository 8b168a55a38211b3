#pragma once

#include "core/model/tile.h"

namespace escarp {

enum class Passability : std::uint8_t {
    Unspecified,
    Neutral, ///< Cancels the `Closed` that a tile inherits from its layer, and does not open the tiles below it.
    Open,
    Closed,
};

/// What a tile or a layer of a game's map specifies for a cell. An unset member takes its value from the tiles below.
struct CellTraits {
    Passability passability = Passability::Unspecified;
    std::optional<Cost> cost{};
    std::optional<int> height{}; ///< In steps. That of a tile is relative to that of its layer.
    int raise = 0;               ///< Steps added to the height, summed over all tiles of the cell.
    bool isHole = false;         ///< Discards the tiles below.
    bool isIgnored = false;      ///< The tile counts as absent.
    PropTypeId prop{};
    std::optional<TileDetail> detail{}; ///< Set only while a map that Escarp exported is being read.
    Properties properties{};            ///< Those that Escarp does not interpret.

    auto operator<=>(const CellTraits&) const = default;
};

/// How the tiles of an art layer determine the board.
struct LayerTraits {
    CellTraits cell{};           ///< Inherited by each tile.
    TerrainId terrain{};         ///< Likewise.
    bool overridesTiles = false; ///< `cell` and `terrain` take precedence over those of a tile.
    /// A collision or data layer: it applies after all other layers, and its tile ids do not determine the terrain.
    bool isMask = false;
    bool closesEmptyCells = false; ///< It marks the walkable cells.
    bool usesCollisionShapes = true;
    bool isStacked = false; ///< `cell.height` comes from its offset, so it never lowers a cell.
    Cell cellOffset{};      ///< The board cell of its tile at 0,0.

    bool operator==(const LayerTraits&) const = default;
};

} // namespace escarp
