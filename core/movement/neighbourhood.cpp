#include "core/movement/place_iteration.h"

namespace escarp::movement {

int headingCount(const Level& level) {
    return level.grid().isHex() || level.rules.diagonals == Diagonals::None ? level.grid().sideCount() : maxHeadings;
}

Cell cellTowards(const Grid& grid, Cell cell, Heading heading) {
    const int sides = grid.sideCount();
    const Cell straight = grid.neighbour(cell, heading % sides);
    return heading < sides ? straight : grid.neighbour(straight, (heading + 1) % sides);
}

std::vector<Place> coveredPlaces(const Level& level, Place place, int footprint) {
    std::vector<Place> covered;
    forEachCoveredPlace(level, place, footprint, [&](Place part) { covered.push_back(part); });
    return covered;
}

std::vector<Place> placesBeside(const Level& level, Place place) {
    std::vector<Place> beside;
    beside.reserve(maxHeadings);
    forEachPlaceBeside(level, place, [&](Place other) { beside.push_back(other); });
    return beside;
}

} // namespace escarp::movement
