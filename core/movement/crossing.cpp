#include "core/movement/crossing.h"

namespace escarp::movement {
namespace {

Crossing crossWall(const UnitType& type, const Surface& surface, Side side, WallDirection exempt) {
    if (surface.detail == nullptr) {
        return {};
    }
    const auto wall = surface.detail->walls.find(side);
    if (wall == surface.detail->walls.end() || wall->second.direction == exempt) {
        return {};
    }
    const TraversalRule traversalRule = wall->second.traversalRule(type.movementType);
    if (traversalRule.access == Access::Closed) {
        return {.rejection = {RejectionReason::Wall, surface.place, 0, side}};
    }
    return {.wallCost = std::max(traversalRule.cost, Cost{})};
}

} // namespace

Crossing crossHeights(const UnitType& type, const Surface& from, int leaving, const Surface& to, int arriving) {
    if (from.hole || to.hole) {
        return {};
    }
    const int rise = arriving - leaving;
    Crossing crossing{.climbed = std::max(rise, 0)};
    if (std::max(leaving, arriving) + 2 * type.bodyHeight > std::min(from.ceiling, to.ceiling)) {
        crossing.rejection = {RejectionReason::Headroom, from.ceiling < to.ceiling ? from.place : to.place,
                              std::abs(rise)};
    } else if (type.climb && rise > 2 * *type.climb) {
        crossing.rejection = {RejectionReason::Climb, to.place, rise};
    } else if (type.drop && -rise > 2 * *type.drop) {
        crossing.rejection = {RejectionReason::Drop, to.place, -rise};
    }
    return crossing;
}

Crossing crossWalls(const UnitType& type, const Grid& grid, const Surface& from, const Surface& to, Side side) {
    Crossing crossing = crossWall(type, from, side, WallDirection::Entering);
    crossing.then(crossWall(type, to, grid.opposite(side), WallDirection::Leaving));
    return crossing;
}

Crossing crossEdge(const UnitType& type, const Grid& grid, const Surface& from, const Surface& to, Side side) {
    if (from.detail == nullptr && to.detail == nullptr) {
        return crossHeights(type, from, from.middle, to, to.middle);
    }
    Crossing crossing = crossWalls(type, grid, from, to, side);
    crossing.then(crossHeights(type, from, from.heightAt(side), to, to.heightAt(grid.opposite(side))));
    return crossing;
}

bool formsCorner(const UnitType& type, const SurfaceCache& surfaceCache, const Surface& from, const Surface& beside,
                 const Surface& to, Side first, Side second) {
    if (beside.hole || from.hole || to.hole) { // A hole has no height to compare.
        return surfaceCache.isSolid(beside);
    }
    const int leaving = from.heightAt(first, second);
    const int arriving = to.heightAt(first ^ 2, second ^ 2);
    const int upperEnd = std::max(leaving, arriving);
    const int bodyTop = upperEnd + 2 * type.bodyHeight;
    if (beside.underside >= bodyTop) {
        return false;
    }
    const int height = beside.heightAt(first ^ 2, second);
    // A solid obstacle counts as being as tall as the unit.
    return beside.ceiling < bodyTop || (type.climb && height > upperEnd + 2 * *type.climb) ||
           (surfaceCache.isSolid(beside) && height + 2 * type.bodyHeight >= std::min(leaving, arriving));
}

std::optional<Crossing> crossGap(const UnitType& type, const Grid& grid, const SurfaceCache& surfaceCache,
                                 const Surface& from, const Surface& to, Side side) {
    if (from.hole || to.hole) {
        return std::nullopt;
    }
    const int leaving = from.heightAt(side);
    const int arriving = to.heightAt(grid.opposite(side));
    const bool isHorizontal = type.leapStyle == LeapStyle::Horizontal;
    // A unit that stands in water takes off from below its surface.
    const bool clearsLevelTerrain = isHorizontal && !surfaceCache.hasHinderingTerrain(from);
    const auto isCleared = [&](const Surface& surface) {
        const int top = surface.middle + surface.rise;
        return surface.hole || top < std::min(leaving, arriving) ||
               (clearsLevelTerrain && top <= leaving && surfaceCache.hasHinderingTerrain(surface));
    };
    const Surface air{.hole = true};
    Crossing crossing;
    const Surface* previous = &from;
    for (Cell cell = grid.neighbour(from.place.cell(), side); cell != to.place.cell();
         cell = grid.neighbour(cell, side)) {
        const Surface* beneath = &air;
        for (const Surface& surface : surfaceCache.column(cell)) {
            if (isCleared(surface)) {
                beneath = beneath->hole || surface.middle >= beneath->middle ? &surface : beneath;
            } else if (surface.underside < std::max(leaving, arriving)) {
                return std::nullopt;
            } else if (surface.underside < std::max(leaving, arriving) + 2 * type.bodyHeight) {
                crossing.then({.rejection = {RejectionReason::Headroom, surface.place}});
            }
        }
        crossing.then(crossWalls(type, grid, *previous, *beneath, side));
        previous = beneath;
    }
    crossing.then(crossWalls(type, grid, *previous, to, side));
    if (isHorizontal && arriving > leaving) {
        crossing.then({.rejection = {RejectionReason::UpwardLeap, to.place, arriving - leaving}});
    }
    crossing.then(crossHeights(type, from, leaving, to, arriving));
    return crossing;
}

} // namespace escarp::movement
