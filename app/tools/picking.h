#pragma once

#include "core/model/level.h"

namespace escarp {

/// A point or direction in board space: the plan's x and y, and z upwards, all in world units.
struct BoardPoint {
    double x = 0;
    double y = 0;
    double z = 0;

    PlanPoint plan() const { return {x, y}; }
    BoardPoint operator+(BoardPoint other) const { return {x + other.x, y + other.y, z + other.z}; }
    BoardPoint operator-(BoardPoint other) const { return {x - other.x, y - other.y, z - other.z}; }
    BoardPoint operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
};

struct Ray {
    BoardPoint origin{};
    BoardPoint direction{0, 0, -1}; ///< Of length 1.

    BoardPoint at(double distance) const { return origin + direction * distance; }
};

struct Hit {
    enum class On : std::uint8_t { Top, Cliff, Nothing };

    Place place{};
    On on = On::Nothing;
    double distance = 0; ///< Along the ray.
    PlanPoint point{};
};

/// The middle of a tile's top. For a hole, the point at height 0.
BoardPoint topCentre(const Level& level, Place place);
/// Where a unit's feet are: the middle of its footprint, on the highest tile under it.
BoardPoint standingPoint(const Level& level, const UnitTypeId& type, Place place);

/// The first surface up to `topLayer` that the ray meets. It marches cell by cell, so the board's size does not count.
std::optional<Hit> pickSurface(const Level& level, const Ray& ray, int topLayer = limits::layers);
/// Where the ray crosses the level plane at `height` steps. The place is on `layer`, whether it has a tile or not.
std::optional<Hit> pickPlane(const Level& level, const Ray& ray, double height, int layer = 0);
/// The distance along `ray` to the model of a unit of footprint `size` that stands on `feet`. Infinite for a miss.
double findUnitDistance(const Ray& ray, BoardPoint feet, double size);
/// The unit whose model, or else whose tile, the ray meets first.
const Unit* pickUnit(const Level& level, const Units& units, const Ray& ray, int topLayer = limits::layers);

} // namespace escarp
