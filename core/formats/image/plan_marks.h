#pragma once

#include "core/art/unit_symbol.h"
#include "core/formats/image/canvas.h"
#include "core/model/level.h"

namespace escarp {

/// Draws the signs that the plan and its legend share, for tiles that are `size` pixels across. Directions are of
/// length 1.
struct PlanMarks {
    static constexpr Colour paper = 0xf7f6f2;
    static constexpr Colour dark = 0x1d2026;

    Canvas& canvas;
    double size;

    void cliff(Dot from, Dot to, int steps) const;
    void wall(Dot from, Dot to, bool closed) const;
    void regionEdge(Dot from, Dot to, Colour colour) const;
    void ramp(Dot centre, Dot uphill) const;
    void prop(Dot centre, const PropType& type) const;
    /// `corners` are those of its top.
    void deck(const std::vector<Dot>& corners, Colour colour) const;
    void link(Dot from, Dot to, bool twoWay) const;
    /// A rounded badge in the colour of an entity type. `isFilled` is false once the entity has been used or opened.
    void entity(Dot centre, Colour colour, const std::string& initial, bool isFilled) const;
    /// A unit with no `facing` has no nose.
    void unit(Dot centre, Dot facing, Colour colour, const UnitSymbol& symbol) const;
};

} // namespace escarp
