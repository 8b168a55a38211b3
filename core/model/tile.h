#pragma once

#include "core/grid/grid.h"
#include "core/model/properties.h"
#include "core/model/traversal_rule.h"
#include "core/model/unknown_fields.h"

namespace escarp {

/// A slope on a square board. The tile's height is that of its low edge.
struct Ramp {
    Side highSide = 0;
    int rise = 1; ///< In height steps; at least 1.

    auto operator<=>(const Ramp&) const = default;
};

/// Which steps a wall acts on, seen from the tile that holds it.
enum class WallDirection : std::uint8_t { Both, Leaving, Entering };

/// Stands on one side of one surface. A step meets the walls of both the surfaces that it joins.
struct Wall {
    TraversalTable traversal{}; ///< Over closed, cost 0. The cost is added to the step's.
    WallDirection direction = WallDirection::Both;
    UnknownFields unknownFields{};
    std::optional<int> height{}; ///< In height steps. None: a default that depends on whether the wall is solid.

    TraversalRule traversalRule(const MovementTypeId& type) const {
        return traversal.over({Cost{}, Access::Closed}, type);
    }
    auto operator<=>(const Wall&) const = default;
};

/// Everything about a tile that most tiles lack.
struct TileDetail {
    TraversalTable overrides{}; ///< Over the terrain's passage.
    std::optional<Ramp> ramp{};
    std::map<Side, Wall> walls{};
    PropTypeId prop{}; ///< Empty: the tile has no prop.
    int thickness = 1; ///< Of a deck, in height steps below its top. The ground is solid all the way down.
    UnknownFields unknownFields{};
    Properties properties{};
    std::optional<bool> buildable{}; ///< Over the terrain's.

    auto operator<=>(const TileDetail&) const = default;
};

/// A surface, or the lack of one. The two keys mean something only to the board that issued them and its copies.
struct Tile {
    using TerrainKey = std::uint16_t;
    using DetailKey = std::uint32_t;

    std::int16_t height = 0; ///< Of the top, in steps.
    TerrainKey terrain = 0;  ///< 0: a hole.
    DetailKey detail = 0;    ///< 0: a default `TileDetail`.

    constexpr bool exists() const { return terrain != 0; }
    constexpr bool operator==(const Tile&) const = default;
};

} // namespace escarp
