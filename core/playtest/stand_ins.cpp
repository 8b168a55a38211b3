#include "core/playtest/stand_ins.h"

#include "core/analysis/endpoints.h"
#include "core/analysis/footprints.h"
#include "core/edit/tile_transform.h"
#include "core/model/entity_references.h"
#include "core/movement/navigator.h"

namespace escarp::playtest {
namespace {

/// The free position that covers `tile` and the most other tiles of `zone`, if there is one.
std::optional<Place> findStandInPosition(const Level& level, const Region& zone, Place tile, Navigator& navigator,
                                         const Occupancy& others) {
    const int footprint = getFootprint(level, navigator.type());
    std::optional<Place> best;
    int maxOverlap = 0;
    forEachCoveringPosition(level, tile, footprint, [&](Place position) {
        int overlap = 0;
        forEachCoveredPlace(level, position, footprint,
                            [&](Place place) { overlap += std::ranges::binary_search(zone.places, place) ? 1 : 0; });
        if (overlap > maxOverlap && navigator.canStand({{position}, zone.team, {}, &others})) {
            maxOverlap = overlap;
            best = position;
        }
    });
    return best;
}

/// Each tile goes to the next type that can cover it. Returns how many units were placed.
int fillZone(Level& level, const Region& zone, int requestedCount, std::span<Navigator> navigators) {
    int placed = 0;
    Occupancy others(level, level.units);
    for (auto tile = zone.places.begin(); tile != zone.places.end() && placed < requestedCount; ++tile) {
        for (std::size_t tried = 0; tried < navigators.size() && others.unitAt(*tile) == nullptr; ++tried) {
            Navigator& navigator = navigators[(placed + tried) % navigators.size()];
            const UnitType& type = navigator.type();
            if (const std::optional<Place> position = findStandInPosition(level, zone, *tile, navigator, others)) {
                Unit unit{.type = type.id, .team = zone.team, .place = *position};
                unit.id = generateUniqueId<UnitId>(type.id.text + ' ' + position->toString(), [&](const UnitId& id) {
                    return findEntityById(level, id.text) != nullptr;
                });
                level.units[unit.id] = unit;
                others = Occupancy(level, level.units, others);
                ++placed;
                break;
            }
        }
    }
    return placed;
}

} // namespace

std::vector<Diagnostic> addStandIns(Level& level) {
    std::map<TeamId, int> sizes;
    int largest = 0;
    for (const auto& [id, unit] : level.units) {
        largest = std::max(largest, ++sizes[unit.team]);
    }
    std::vector<Navigator> armed;
    for (const UnitType& type : level.rules.unitTypes) {
        if (std::ranges::contains(type.loadout.items, ItemUse::Weapon, &Item::use)) {
            armed.emplace_back(level, type);
        }
    }
    std::map<TeamId, int> added;
    for (const auto& [id, zone] : level.regions) {
        if (zone.kind == RegionKind::Deployment && !zone.team.empty() && !sizes.contains(zone.team) && largest > 0) {
            int& count = added[zone.team];
            count += fillZone(level, zone, std::min(zone.party > 0 ? zone.party : largest - count, maxStandIns - count),
                              armed);
        }
    }
    std::vector<Diagnostic> remarks;
    for (const auto& [team, count] : added) {
        if (count > 0) {
            remarks.push_back({"stand-ins",
                               ESCARP_TR("%1 has no units, so stand-ins play from its deployment zone: %2"),
                               {nameIn(level.settings.teams, team), std::to_string(count)}});
        }
    }
    return remarks;
}

} // namespace escarp::playtest
