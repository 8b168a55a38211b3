#pragma once

#include "core/analysis/level_tracker.h"
#include "core/analysis/targets.h"

namespace escarp {

/// Keeps, for successive versions of a level, how many units of a team and its allies could hit each of the
/// `TargetTiles` next turn: after an ordinary move among the units as they stand, with any weapon. Reinforcements do
/// not count. A unit that holds its ground does not move, and one that has reached its objective stays in it.
///
/// It searches again only from the units whose move or weapons reach a change.
class ThreatTracker {
public:
    /// The result is valid until the next call.
    const PlaceMap<int>& update(const Level& level, const TeamId& team, const WorkProgress& progress);
    std::size_t getWorkCount() const { return m_tracker.getWorkCount(); }

private:
    struct UnitThreat {
        std::vector<Place> targets{};
        CellRect dependencies{};
    };

    void follow(const Level& level, const TeamId& team);
    void markStale(const UnitId& id);
    UnitThreat findThreat(const Unit& unit, const ObjectEffectCache& effects, const WorkProgress& progress);

    LevelTracker m_tracker;
    TeamId m_team;
    Occupancy m_occupancy;
    std::optional<TargetTiles> m_targetTiles;
    std::map<std::tuple<TeamId, RegionId, int>, std::vector<Place>> m_objectives; ///< Positions, also by footprint.
    std::map<UnitId, UnitThreat> m_units;
    std::set<UnitId> m_staleUnits;
    std::size_t m_targetCount = 0; ///< Of all units together. Past a limit they are not kept.
    PlaceMap<int> m_counts;
};

inline PlaceMap<int> threatOf(const Level& level, const TeamId& team, const WorkProgress& progress = {}) {
    return ThreatTracker().update(level, team, progress);
}

enum class Visibility : std::uint8_t { Hidden, Seen, Hittable };

/// Keeps what a unit of `team` sees from any cell that it covers, up to `limits::attackRange` cells away, and which of
/// the `TargetTiles` it can hit without moving. It traces again only the lines that pass near a change.
class SightTracker {
public:
    /// The result is valid until the next call.
    const PlaceMap<Visibility>& update(const Level& level, const UnitType& type, Place from, const TeamId& team,
                                       const WorkProgress& progress);
    std::size_t getWorkCount() const { return m_tracker.getWorkCount(); }

private:
    LevelTracker m_tracker;
    /// The viewer and the enemies' movement types for which `m_sight` is complete.
    std::optional<std::tuple<UnitType, Place, std::set<MovementTypeId>>> m_viewer;
    PlaceMap<Visibility> m_sight;
};

inline PlaceMap<Visibility> sightOf(const Level& level, const UnitType& type, Place from, const TeamId& team = {},
                                    const WorkProgress& progress = {}) {
    return SightTracker().update(level, type, from, team, progress);
}

} // namespace escarp
