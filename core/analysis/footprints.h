#pragma once

#include "core/model/surface.h"

#include <span>

// A large unit's position is one corner of its footprint. No result may depend on which corner that is.
namespace escarp {

/// The side of the type's footprint on this level's grid, in cells.
inline int getFootprint(const Level& level, const UnitType& type) {
    return level.grid().isHex() ? 1 : type.footprint;
}

/// As `movement::coveredPlaces`, without allocating: calls `visit(Place)` for each.
template <typename Visit>
void forEachCoveredPlace(const Level& level, Place position, int footprint, const Visit& visit) {
    visit(position);
    for (int index = 1; index < footprint * footprint; ++index) {
        visit(surfaceLevelWith(level, position, {position.x + index % footprint, position.y + index / footprint}));
    }
}

/// Whether `predicate(Place)` holds for any place that a unit at `position` covers.
template <typename Predicate>
bool isAnyCoveredPlace(const Level& level, Place position, int footprint, const Predicate& predicate) {
    bool found = false;
    forEachCoveredPlace(level, position, footprint, [&](Place place) { found = found || predicate(place); });
    return found;
}

/// Calls `visit(Place)` for `place` itself, then for each other surface from which a footprint covers `place`.
template <typename Visit>
void forEachCoveringPosition(const Level& level, Place place, int footprint, const Visit& visit) {
    visit(place);
    for (int index = 1; index < footprint * footprint; ++index) {
        for (int layer = 0; layer < level.board.layerCount(); ++layer) {
            const Place position{place.x - index % footprint, place.y - index / footprint, layer};
            if (level.board.at(position).exists() && surfaceLevelWith(level, position, place.cell()) == place) {
                visit(position);
            }
        }
    }
}

/// The positions at which a unit is in `region`, which is when it covers any of its places. Sorted, each once.
std::vector<Place> findCoveringPositions(const Level& level, std::span<const Place> region, int footprint);

} // namespace escarp
