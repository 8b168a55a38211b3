#include "core/playtest/engagement_map.h"

#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"
#include "core/movement/neighbourhood.h"

#include <iterator>

namespace escarp::playtest {

EngagementMap::EngagementMap(const Level& level, Roster roster)
    : m_level(level), m_effects(level), m_roster(std::move(roster)), m_numbers(level.board, false),
      m_territoryOfUnit(m_roster.specs.size()) {}

std::vector<Reached> EngagementMap::exploreSurroundings(Navigator& navigator, Place start) {
    std::vector<Reached> range;
    std::size_t previousSize = 0;
    for (int turns = 2; range.empty() || (range.size() > previousSize && range.size() <= maxLocalStopCount);
         turns *= 2) {
        previousSize = range.size();
        range = navigator.range({{start}}, {.turns = turns});
    }
    return range;
}

bool EngagementMap::contains(const Territory& territory, Place position) const {
    const PlaceNumbers::Number number = m_numbers.of(position);
    return number != PlaceNumbers::none && territory.isStop[number];
}

EngagementMap::Territory& EngagementMap::addTerritory(const UnitType& type, std::span<const Reached> range) {
    Territory& territory =
        m_territories.emplace_back(&type, std::vector<Place>{}, std::vector<bool>(m_numbers.count()));
    for (const Reached& reached : range) {
        if (reached.canStop) {
            territory.stops.push_back(reached.place);
            territory.isStop[m_numbers.of(reached.place)] = true;
            territory.bounds = territory.bounds.including(reached.place.cell());
        }
    }
    return territory;
}

const EngagementMap::Territory& EngagementMap::getLocalTerritory(int unit) {
    const auto [entry, isNew] = m_localTerritories.try_emplace(unit);
    const CombatantSpec& spec = m_roster.specs[unit];
    if (isNew) {
        Navigator navigator(m_level, *spec.type);
        const std::vector<Reached> range = exploreSurroundings(navigator, spec.unit->place);
        Territory& territory = addTerritory(*spec.type, range);
        territory.isLocal = true;
        territory.isTruncated = range.size() > maxLocalStopCount;
        entry->second = &territory;
    }
    return *entry->second;
}

// Units of one type share the territory of the first in the roster that can reach their start.
const EngagementMap::Territory& EngagementMap::getTerritory(int unit) {
    const UnitType& type = *m_roster.specs[unit].type;
    for (int other = 0; m_territoryOfUnit[unit] == nullptr; ++other) {
        if (m_roster.specs[other].type != &type || m_territoryOfUnit[other] != nullptr) {
            continue;
        }
        const Place start = m_roster.specs[other].unit->place;
        const auto shared = std::ranges::find_if(m_territories, [&](const Territory& territory) {
            return territory.type == &type && !territory.isLocal && contains(territory, start);
        });
        if (shared != m_territories.end()) {
            m_territoryOfUnit[other] = &*shared;
            continue;
        }
        m_territoryOfUnit[other] = &addTerritory(type, Navigator(m_level, type).arrivalsFrom({&start, 1}));
    }
    return *m_territoryOfUnit[unit];
}

// It tries the enemy's positions ring by ring. Where the nearest ones are all hidden, `from` is a poor place to wait.
bool EngagementMap::canEngage(const Territory& own, AttackRange range, Place from, const Territory& target) const {
    const UnitType& attacker = *own.type;
    const auto isTargetStop = [&](Place place) {
        return target.isTruncated ? m_level.board.at(place).exists() && !contains(own, place) : contains(target, place);
    };
    constexpr int maxMissCount = 48;
    const int footprint = getFootprint(m_level, *target.type);
    const CellRect overlapping =
        movement::grown({from.cell(), from.cell()}, footprint - 1, getFootprint(m_level, attacker) - 1);
    int missCount = 0;
    for (int radius = 1; radius <= range.most && missCount < maxMissCount; ++radius) {
        const CellRect ring = movement::grown(overlapping, radius, radius);
        const CellRect& rows = target.isTruncated ? ring : target.bounds;
        for (int y = std::max(ring.min.y, rows.min.y); y <= std::min(ring.max.y, rows.max.y); ++y) {
            const bool isFullRow = y == ring.min.y || y == ring.max.y;
            for (int x = ring.min.x; x <= ring.max.x; x += isFullRow ? 1 : ring.width() - 1) {
                for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
                    if (!isTargetStop({x, y, layer})) {
                        continue;
                    }
                    if (canHitUnit(m_effects, attacker, range, from, {x, y, layer}, footprint)) {
                        return true;
                    }
                    missCount += radius >= range.least ? 1 : 0;
                }
            }
        }
    }
    return false;
}

std::vector<Place> EngagementMap::findPositions(const Territory& own, AttackRange range,
                                                const Territory& target) const {
    const int margin = range.most + limits::footprint;
    const CellRect nearby = movement::grown(target.bounds, margin, margin);
    std::vector<Place> positions;
    if (own.isTruncated) {
        forEachSurfaceIn(m_level.board, nearby, [&](Place from) {
            if (!contains(target, from) && canEngage(own, range, from, target)) {
                positions.push_back(from);
            }
        });
    } else {
        std::ranges::copy_if(own.stops, std::back_inserter(positions), [&](Place from) {
            return (target.isTruncated || nearby.contains(from.cell())) && canEngage(own, range, from, target);
        });
    }
    return positions;
}

const std::vector<Place>& EngagementMap::getPositions(int unit, int weapon, int enemy) {
    const AttackRange range = m_roster.specs[unit].items()[weapon].range;
    const bool isLocal =
        isLargeBoard(m_level) && !(getLocalTerritory(unit).isTruncated && getLocalTerritory(enemy).isTruncated);
    const Territory& own = isLocal ? getLocalTerritory(unit) : getTerritory(unit);
    const Territory& target = isLocal ? getLocalTerritory(enemy) : getTerritory(enemy);
    const auto [entry, isNew] = m_positions.try_emplace({&own, range, &target});
    if (isNew) {
        entry->second = findPositions(own, range, target);
    }
    return entry->second;
}

} // namespace escarp::playtest
