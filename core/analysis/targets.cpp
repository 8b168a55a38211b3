#include "core/analysis/targets.h"

#include "core/analysis/sight.h"

namespace escarp {

// Stops are taken a small square of cells at a time, so each target is tried only from stops that are near it, and
// only until one hits.
PlaceMap<bool> findTargets(const ObjectEffectCache& effects, const UnitType& type, const std::vector<Reached>& range,
                           const WorkProgress& progress) {
    constexpr int squareShift = 3;
    const Level& level = effects.getLevel();
    std::map<Place, std::vector<Place>> squares;
    for (const Reached& reached : range) {
        if (reached.canStop) {
            squares[{reached.place.x >> squareShift, reached.place.y >> squareShift}].push_back(reached.place);
        }
    }
    PlaceMap<bool> targets;
    for (const AttackRange attack : attackRangesOf(type)) {
        const int furthest = attack.most + 2 * (type.footprint - 1);
        for (const auto& entry : squares) {
            CellRect cells;
            for (const Place stop : entry.second) {
                const CellRect around = cellsInRange(level, type, attack, stop.cell());
                cells = cells.including(around.min).including(around.max);
            }
            forEachSurfaceIn(level.board, progress.cancelled() ? CellRect{} : cells, [&](Place target) {
                const auto hitsFrom = [&](Place stop) {
                    return std::abs(stop.x - target.x) <= furthest && std::abs(stop.y - target.y) <= furthest &&
                           canHit(effects, type, attack, stop, target);
                };
                bool& hit = targets[target];
                hit = hit || std::ranges::any_of(entry.second, hitsFrom);
            });
        }
    }
    return targets;
}

TargetTiles::TargetTiles(const Level& level, const TeamId& attackers) : m_level(level), m_effects(level) {
    std::set<UnitTypeId> types;
    for (const auto& [id, unit] : level.units) {
        if (!level.settings.areAllies(unit.team, attackers)) {
            types.insert(unit.type);
        }
    }
    const bool isAnyType = types.empty() || std::ranges::any_of(level.regions, [&](const auto& entry) {
                               return entry.second.kind == RegionKind::Deployment &&
                                      !level.settings.areAllies(entry.second.team, attackers);
                           });
    for (const UnitType& type : level.rules.unitTypes) {
        if (isAnyType || types.contains(type.id)) {
            m_movementTypes.insert(type.movementType);
        }
    }
}

bool TargetTiles::contains(Place place) {
    const Tile tile = m_level.board.at(place);
    const auto isOpen = [&] {
        return tile.exists() && std::ranges::any_of(m_movementTypes, [&](const MovementTypeId& type) {
                   return m_effects.getTraversalRule(place, type).access != Access::Closed;
               });
    };
    if (m_effects.find(place) != nullptr) {
        return isOpen();
    }
    const auto [entry, isNew] = m_isOpen.try_emplace(std::uint64_t{tile.detail} << 16U | tile.terrain);
    if (isNew) {
        entry->second = isOpen();
    }
    return entry->second;
}

} // namespace escarp
