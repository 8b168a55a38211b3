#pragma once

#include "core/movement/neighbourhood.h"

// The lists of neighbourhood.h, without allocation.
namespace escarp::movement {

/// Calls `visit(Place)` for each of `coveredPlaces(level, place, footprint)`.
template <typename Visit>
void forEachCoveredPlace(const Level& level, Place place, int footprint, const Visit& visit) {
    const int size = std::clamp(footprint, 1, limits::footprint);
    const bool hasDecks = level.board.layerCount() > 1;
    visit(place);
    for (int row = 0; row < size; ++row) {
        for (int column = row == 0 ? 1 : 0; column < size; ++column) {
            const Cell cell{place.x + column, place.y + row};
            visit(hasDecks ? surfaceLevelWith(level, place, cell) : Place::at(cell, 0));
        }
    }
}

/// Calls `visit(Place)` for each of `placesBeside(level, place)`.
template <typename Visit>
void forEachPlaceBeside(const Level& level, Place place, const Visit& visit) {
    const int count = level.board.at(place).exists() ? headingCount(level) : 0;
    for (Heading heading = 0; heading < count; ++heading) {
        const Place other = surfaceLevelWith(level, place, cellTowards(level.grid(), place.cell(), heading));
        if (level.board.at(other).exists() && surfaceLevelWith(level, other, place.cell()) == place) {
            visit(other);
        }
    }
}

} // namespace escarp::movement
