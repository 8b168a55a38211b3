#include "app/tools/picking.h"

#include "app/tools/entity_lookup.h"
#include "app/tools/entity_picking.h"
#include "core/model/surface.h"

#include <cmath>
#include <limits>

namespace escarp {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr int longestMarch = 8 * limits::boardSide; // Cells. Only a ray near the horizon gets this far.
constexpr double unitRadius = 0.24;
constexpr double unitHeight = 0.95;

/// The part of the ray that is over one cell.
struct Crossing {
    Cell cell;
    double enter = 0;
    double leave = never;
    Side exitSide = 0;
};

Crossing crossingOf(const Grid& grid, const Ray& ray, Cell cell, double enter) {
    Crossing crossing{cell, enter};
    const PlanPoint centre = grid.centre(cell);
    for (Side side = 0; side < grid.sideCount(); ++side) {
        const PlanPoint normal = grid.normal(side);
        const double speed = ray.direction.x * normal.x + ray.direction.y * normal.y;
        const double gap = 0.5 - (ray.origin.x - centre.x) * normal.x - (ray.origin.y - centre.y) * normal.y;
        if (speed > 1e-9 && gap / speed < crossing.leave) {
            crossing.leave = gap / speed;
            crossing.exitSide = side;
        }
    }
    return crossing;
}

std::optional<Hit> hitOn(const Level& level, const Ray& ray, Place place, double enter, double leave) {
    const Tile tile = level.board.at(place);
    if (!tile.exists()) {
        return std::nullopt;
    }
    const PlanPoint centre = level.grid().centre(place.cell());
    const double step = level.settings.stepHeight;
    const auto clearance = [&](double distance) {
        const BoardPoint point = ray.at(distance);
        return point.z - topHeight(level, tile, {point.x - centre.x, point.y - centre.y}) * step;
    };
    const double before = clearance(enter);
    const double after = clearance(leave);
    if (before <= 0 && ray.at(enter).z >= bottomHeight(level.board, place) * step) {
        return Hit{place, Hit::On::Cliff, enter, ray.at(enter).plan()};
    }
    if (before > 0 && after <= 0) {
        const double distance = enter + (leave - enter) * before / (before - after);
        return Hit{place, Hit::On::Top, distance, ray.at(distance).plan()};
    }
    return std::nullopt;
}

} // namespace

double findUnitDistance(const Ray& ray, BoardPoint feet, double size) {
    if (ray.direction.z > -1e-6) {
        return never;
    }
    const double atHead = (feet.z + unitHeight * size - ray.origin.z) / ray.direction.z;
    const double atFeet = (feet.z - ray.origin.z) / ray.direction.z;
    const double speed = ray.direction.x * ray.direction.x + ray.direction.y * ray.direction.y;
    const double towards = (feet.x - ray.origin.x) * ray.direction.x + (feet.y - ray.origin.y) * ray.direction.y;
    const double nearest = std::clamp(towards / std::max(speed, 1e-12), atHead, atFeet);
    const BoardPoint point = ray.at(nearest);
    return nearest > 0 && std::hypot(point.x - feet.x, point.y - feet.y) <= unitRadius * size ? nearest : never;
}

BoardPoint topCentre(const Level& level, Place place) {
    const PlanPoint centre = level.grid().centre(place.cell());
    return {centre.x, centre.y, topHeight(level, level.board.at(place)) * level.settings.stepHeight};
}

BoardPoint standingPoint(const Level& level, const UnitTypeId& type, Place place) {
    const int size = level.footprintOf(type);
    BoardPoint feet = topCentre(level, place);
    for (int index = 1; index < size * size; ++index) {
        const Place covered{place.x + index % size, place.y + index / size, place.layer};
        if (level.board.at(covered).exists()) {
            feet.z = std::max(feet.z, topCentre(level, covered).z);
        }
    }
    return {feet.x + (size - 1) / 2.0, feet.y + (size - 1) / 2.0, feet.z};
}

std::optional<Hit> pickSurface(const Level& level, const Ray& ray, int topLayer) {
    // Only the stretch of the ray between the highest top and the floor can meet anything.
    const double step = level.settings.stepHeight;
    const double climb = std::abs(ray.direction.z) < 1e-9 ? 1e-9 : ray.direction.z;
    const double atCeiling = ((level.board.heightEnvelope().max + 1) * step - ray.origin.z) / climb;
    const double atFloor = (floorHeight(level.board) * step - ray.origin.z) / climb;
    const double end = std::max(atCeiling, atFloor);
    const int layers = std::min(level.board.layerCount(), topLayer + 1);

    double enter = std::max(0.0, std::min(atCeiling, atFloor));
    Cell cell = level.grid().cellAt(ray.at(enter).plan());
    for (int count = 0; count < longestMarch && enter < end; ++count) {
        const Crossing crossing = crossingOf(level.grid(), ray, cell, enter);
        std::optional<Hit> nearest;
        for (int layer = 0; layer < layers; ++layer) {
            const auto hit = hitOn(level, ray, Place::at(cell, layer), enter, std::min(crossing.leave, end));
            if (hit && (!nearest || hit->distance <= nearest->distance)) {
                nearest = hit;
            }
        }
        if (nearest) {
            return nearest;
        }
        enter = crossing.leave;
        cell = level.grid().neighbour(cell, crossing.exitSide);
    }
    return std::nullopt;
}

std::optional<Hit> pickPlane(const Level& level, const Ray& ray, double height, int layer) {
    constexpr double shallowest = -0.02; // Nearer the horizon, a pixel would span hundreds of cells.
    const double distance = (height * level.settings.stepHeight - ray.origin.z) / ray.direction.z;
    if (ray.direction.z > shallowest || distance < 0) {
        return std::nullopt;
    }
    const PlanPoint point = ray.at(distance).plan();
    return Hit{Place::at(level.grid().cellAt(point), layer), Hit::On::Nothing, distance, point};
}

const Unit* pickUnit(const Level& level, const Units& units, const Ray& ray, int topLayer) {
    const auto ground = pickSurface(level, ray, topLayer);
    double nearest = ground ? ground->distance + 1e-3 : never;
    const Unit* byUnit = nullptr;
    const Unit* byTile = nullptr;
    for (const Entity* const entity : lookUpEntitiesNear(units, findUnitPickCells(level, ray, ground))) {
        const auto& unit = entity->as<Unit>();
        if (unit.place.layer > topLayer) {
            continue;
        }
        const int size = level.footprintOf(unit.type);
        if (const double distance = findUnitDistance(ray, standingPoint(level, unit.type, unit.place), size);
            distance < nearest) {
            nearest = distance;
            byUnit = &unit;
        }
        const CellRect covered{unit.place.cell(), {unit.place.x + size - 1, unit.place.y + size - 1}};
        if (ground && ground->place.layer == unit.place.layer && covered.contains(ground->place.cell())) {
            byTile = &unit;
        }
    }
    return byUnit != nullptr ? byUnit : byTile;
}

} // namespace escarp
