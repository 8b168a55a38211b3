#pragma once

#include "core/grid/grid.h"
#include "core/model/rules.h"

#include <map>

/// What distinguishes unit types from above, in the viewport, the palette and the plan image.
namespace escarp {

struct UnitSymbol {
    int shapeIndex = 0;          ///< For `getUnitShapeOutline`: the index of the type in the rules.
    std::string initials{};      ///< One or two characters of its name that no other type has: `A`, `Sp`, `J3`.
    std::string asciiInitials{}; ///< The same from the ASCII characters of its id, for a font that lacks the others.
};

std::map<UnitTypeId, UnitSymbol> createUnitSymbols(const Rules& rules);

/// The corners of a circle, square, diamond, cross, star ... that fills about a circle of radius 1. Every corner is
/// visible from the origin, and the shape is symmetric about both axes. The shapes repeat after eight indices.
const std::vector<PlanPoint>& getUnitShapeOutline(int shapeIndex);

} // namespace escarp
