#pragma once

#include "core/model/object_queries.h"

namespace escarp {

/// Whether a door, or another object that acts on its edge, stands in place of the wall on `side` of `place`.
inline bool isWallReplaced(const Level& level, Place place, Side side) {
    if (level.objects.empty()) {
        return false;
    }
    const Place beyond = Place::at(level.grid().neighbour(place.cell(), side), place.layer);
    const auto replacesWall = [&](const Entity* entity) {
        const auto& object = entity->as<GameObject>();
        const auto isOnEdge = [&](Place holder, Side holderSide) {
            return object.places.front() == holder && object.side == holderSide;
        };
        return object.placement == Placement::Edge &&
               (isOnEdge(place, side) || isOnEdge(beyond, level.grid().opposite(side))) &&
               findActiveEffect(level, object) != nullptr;
    };
    return std::ranges::any_of(level.objects.findEntitiesNear(CellRect::between(place.cell(), beyond.cell())),
                               replacesWall);
}

} // namespace escarp
