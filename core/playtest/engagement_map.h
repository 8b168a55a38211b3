#pragma once

#include "core/analysis/connectivity_graph.h"
#include "core/model/object_effects.h"
#include "core/playtest/roster.h"

#include <deque>

namespace escarp::playtest {

/// Where units that have no path to each other can still fight: across a river, or through a window.
///
/// A unit's territory is where it can ever stop on an empty board. It follows from the roster alone, so no answer
/// depends on earlier queries.
///
/// On a large board it first explores at most `maxLocalStopCount` stops around each unit. If only one of two
/// territories exceeds that, it is taken to hold every tile outside the other, so that it need not be explored.
class EngagementMap {
public:
    static constexpr std::size_t maxLocalStopCount = 2048;
    static constexpr std::size_t maxExploredTileCount = std::size_t{256} * 256;
    static bool isLargeBoard(const Level& level) { return level.board.tileCount() > maxExploredTileCount; }
    /// The range of a unit on the tile `start` over any number of turns, or a part that exceeds `maxLocalStopCount`.
    static std::vector<Reached> exploreSurroundings(Navigator& navigator, Place start);

    /// `level` must lose leftover points, as a battle does. It must outlive the map.
    EngagementMap(const Level& level, Roster roster);
    EngagementMap(const EngagementMap&) = delete;
    EngagementMap& operator=(const EngagementMap&) = delete;

    /// The positions in `unit`'s territory from which `weapon` would hit `enemy` somewhere in the enemy's territory.
    const std::vector<Place>& getPositions(int unit, int weapon, int enemy);

private:
    struct Territory {
        const UnitType* type = nullptr;
        std::vector<Place> stops{};
        std::vector<bool> isStop{}; ///< By place number.
        CellRect bounds{};
        bool isLocal = false;     ///< It is from `getLocalTerritory`, and is not shared.
        bool isTruncated = false; ///< It has more stops than these.
    };

    bool contains(const Territory& territory, Place position) const;
    const Territory& getTerritory(int unit);
    const Territory& getLocalTerritory(int unit);
    Territory& addTerritory(const UnitType& type, std::span<const Reached> range);
    bool canEngage(const Territory& own, AttackRange range, Place from, const Territory& target) const;
    std::vector<Place> findPositions(const Territory& own, AttackRange range, const Territory& target) const;

    const Level& m_level;
    ObjectEffectCache m_effects;
    Roster m_roster;
    PlaceNumbers m_numbers;
    std::deque<Territory> m_territories;
    std::vector<const Territory*> m_territoryOfUnit;    ///< Null until first needed.
    std::map<int, const Territory*> m_localTerritories; ///< By unit.
    std::map<std::tuple<const Territory*, AttackRange, const Territory*>, std::vector<Place>> m_positions;
};

} // namespace escarp::playtest
