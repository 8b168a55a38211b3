#pragma once

#include "app/viewport/mesh_builder.h"

namespace escarp {

/// How a unit is drawn.
struct UnitVisual {
    UnitTypeId type{};
    Place place{};
    Side facing = 0;
    MoveStyle style = MoveStyle::Walk;
    Colour body = 0;       ///< Its team's.
    Colour crest = 0;      ///< Tells unit types of one style apart.
    int shapeIndex = 0;    ///< Of its base: see `getUnitShapeOutline`.
    bool isRanged = false; ///< Its first weapon reaches past the adjacent cells.
    bool isNamed = false;
    bool isPending = false; ///< A reinforcement that has not arrived. It is drawn pale, on a hollow base.
    std::optional<int> spriteIndex{};
    TeamId team{};

    static UnitVisual of(const Level& level, const Unit& unit);
    Pose pose(const Level& level) const;
    bool operator==(const UnitVisual&) const = default;
};

void addUnitMesh(MeshBuilder& builder, const UnitVisual& visual, const Pose& pose);
/// A stand-in for when a tile is only a few pixels wide.
void addDistantUnitMesh(MeshBuilder& builder, const UnitVisual& visual, const Pose& pose);

} // namespace escarp
