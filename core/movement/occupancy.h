#pragma once

#include "core/model/level.h"

#include <memory>
#include <span>

namespace escarp {

/// Who stands where, without the reinforcements. Kept apart from the level so that a preview can move units.
/// It never changes, and copies share their contents. Keep one between queries, so that a navigator can keep its work.
class Occupancy {
public:
    /// An empty board.
    Occupancy() = default;
    Occupancy(const Level& level, const Units& units);
    Occupancy(const Level& level, std::vector<Unit> units);
    /// Equals `Occupancy(level, units)`, but visits only the units that differ from the `Units` that `previous` was
    /// made from. The footprints of the unit types, and the ground under large units, must not have changed since then.
    Occupancy(const Level& level, const Units& units, const Occupancy& previous);

    /// The unit whose footprint covers `place`, or null.
    const Unit* unitAt(Place place) const;
    /// All of them, since a level can hold units that overlap.
    std::span<const Unit* const> unitsAt(Place place) const;
    /// The units whose own place lies in `cells`, on any layer.
    std::vector<const Unit*> unitsIn(CellRect cells) const;

    /// Appends to `found` the units of `unitsIn(cells)`, in no particular order. Of more than two that have the same
    /// place, type and team, it appends two, which block and guard all that the rest do, whichever unit moves.
    void collectDistinctUnits(CellRect cells, std::vector<const Unit*>& found) const;

    bool empty() const { return !m_contents; }
    /// Whether one is a copy of the other, or both are empty.
    bool sharesContents(const Occupancy& other) const { return m_contents == other.m_contents; }

private:
    struct Contents;
    std::shared_ptr<const Contents> m_contents;
};

} // namespace escarp
