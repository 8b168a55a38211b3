#pragma once

#include "core/model/object_effects.h"

// The one rule for who can see and hit what, as docs/analysis.md describes it. Other units hide nothing. A `Level`
// converts to an `ObjectEffectCache`; keep one for many queries.
namespace escarp {

/// Cells between two cells for an attack: steps across sides, and across corners too where the rules have diagonals.
int attackDistance(const Level& level, Cell from, Cell to);

/// Whether a line from a unit's eyes over `from` to the same height over `to` is clear. It is the same both ways.
bool canSee(const ObjectEffectCache& effects, const UnitType& viewer, Place from, Place to);

/// False only if `canSee` is false for every pair of one of `from` and one of `to`. It visits their bounds once.
bool mayAnySee(const ObjectEffectCache& effects, const UnitType& viewer, std::span<const Place> from,
               std::span<const Place> to);

/// A melee weapon strikes only what is next to its bearer, within its reach up and down and not behind a wall.
constexpr bool isMelee(AttackRange range) {
    return range.most == 1;
}

/// Whether a unit with its place on `from` can hit the surface `target`.
bool canHit(const ObjectEffectCache& effects, const UnitType& attacker, AttackRange range, Place from, Place target);

/// Whether it can hit any cell of a unit at `target` that is `targetFootprint` cells a side.
bool canHitUnit(const ObjectEffectCache& effects, const UnitType& attacker, AttackRange range, Place from, Place target,
                int targetFootprint);

/// The ranges of a type's weapons, each once.
std::vector<AttackRange> attackRangesOf(const UnitType& type);

/// The cells that a unit on `from` might hit, for `canHit` to choose from.
CellRect cellsInRange(const Level& level, const UnitType& attacker, AttackRange range, Cell from);

inline CellRect findCellBounds(std::span<const Place> places) {
    CellRect bounds;
    for (const Place place : places) {
        bounds = bounds.including(place.cell());
    }
    return bounds;
}

/// Calls `visit(Place)` for each surface of `cells`.
template <typename Visit>
void forEachSurfaceIn(const Board& board, CellRect cells, const Visit& visit) {
    for (int layer = 0; layer < board.layerCount(); ++layer) {
        for (int y = cells.min.y; y <= cells.max.y; ++y) {
            for (int x = cells.min.x; x <= cells.max.x; ++x) {
                if (board.at({x, y, layer}).exists()) {
                    visit(Place{x, y, layer});
                }
            }
        }
    }
}

} // namespace escarp
