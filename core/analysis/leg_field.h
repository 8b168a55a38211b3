#pragma once

#include "core/analysis/arrival_field.h"
#include "core/analysis/lanes.h"

namespace escarp {

/// The cheapest paths of one creep type to one stop, for successive versions of a level. It traces a path again only
/// if a cost has changed in a chunk that the path depends on.
class LegField {
public:
    /// `level` must outlive the field, which must be replaced whenever an `ArrivalField` must.
    LegField(const Level& level, const UnitType& creep, Place stop);

    void invalidate(const LevelChanges& changes) { m_field.invalidate(changes); }
    /// The steps after `start`, with totals that count from it. Null if there is no path or `progress` was cancelled.
    /// Valid until the next call.
    const std::vector<LaneStep>* findSteps(Navigator& navigator, Place start, const WorkProgress& progress);

    std::size_t getSize() const { return m_field.getSize(); }
    std::size_t getWorkCount() const { return m_field.getWorkCount() + m_tracedCount; }

private:
    struct Leg {
        std::vector<LaneStep> steps{};
        std::vector<Place> chunkKeys{}; ///< Sorted. Of the path, and of each place that one step from it leads to.
    };

    std::optional<Cost> getCost(Place place) const;
    Leg traceLeg(Navigator& navigator, Place start, Cost legCost);

    ArrivalField m_field;
    std::map<Place, Leg> m_legs; ///< By start.
    std::size_t m_tracedCount = 0;
};

} // namespace escarp
