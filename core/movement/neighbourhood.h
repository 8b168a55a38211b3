#pragma once

#include "core/model/surface.h"
#include "core/movement/step.h"

// Which surfaces belong together. Heights decide, never the order of layers.
namespace escarp::movement {

/// 4, 6 or 8.
int headingCount(const Level& level);
Cell cellTowards(const Grid& grid, Cell cell, Heading heading);

constexpr CellRect grown(CellRect rect, int before, int after) {
    return {{rect.min.x - before, rect.min.y - before}, {rect.max.x + after, rect.max.y + after}};
}

/// What a unit of `footprint` cells a side stands on, row by row. It can have one foot on a bridge.
std::vector<Place> coveredPlaces(const Level& level, Place place, int footprint);

/// The surfaces of neighbouring cells with which `place` is level, and which are level with it.
std::vector<Place> placesBeside(const Level& level, Place place);

} // namespace escarp::movement
