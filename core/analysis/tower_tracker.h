#pragma once

#include "core/analysis/lanes.h"
#include "core/analysis/overlay.h"

namespace escarp {

/// The buildable tiles of successive versions of a level, and what a tower on each would cover or seal.
class TowerTracker {
public:
    /// Brings the buildable tiles up to date.
    void update(const Level& level);
    bool hasBuildableTiles() const { return !m_buildableKeys.empty(); }
    /// 1 for each.
    const PlaceMap<Overlay::Tint>& getBuildableTiles() const { return m_buildable; }

    /// `LanePlanner::coverage` for `type`, which must be of the level's rules and the same until they change.
    const PlaceMap<int>& updateCoverage(const TowerType& type, const WorkProgress& progress);
    /// For the routes of the last `updateCoverage`.
    std::vector<Place> findSealingTiles(const WorkProgress& progress) {
        return m_planner.findSealingTiles(m_routes, progress);
    }

    std::size_t getWorkCount() const { return m_workCount + m_planner.work().statesSettled; }

private:
    LanePlanner m_planner{Level(), LanePlanner::Fields::Repaired};
    PlaceMap<Overlay::Tint> m_buildable;
    std::set<Place> m_buildableKeys; ///< Of the chunks that have any buildable tile.
    std::vector<LaneRoute> m_routes;
    std::optional<PlaceMap<int>> m_coverage; ///< Of `m_routes`. None while stale.
    std::size_t m_workCount = 0;
};

} // namespace escarp
