#include "app/viewport/decoration.h"

#include "core/art/variation.h"
#include "core/model/surface.h"

#include <cmath>

namespace escarp {
namespace {

/// The point just over the top of the tile at `place`, `offset` from its centre.
BoardPoint onTop(const Level& level, Place place, PlanPoint offset) {
    const PlanPoint centre = level.grid().centre(place.cell());
    return {centre.x + offset.x, centre.y + offset.y,
            topHeight(level, level.board.at(place), offset) * level.settings.stepHeight + 0.012};
}

void addCottage(MeshBuilder& builder) {
    builder.box({-0.13, -0.1, -0.05}, {0.13, 0.1, 0.16}, 0xf1e7d2);
    const auto gable = [](double x) {
        return std::array<BoardPoint, 3>{{{x, -0.135, 0.15}, {x, 0.135, 0.15}, {x, 0, 0.3}}};
    };
    builder.loft(gable(-0.15), gable(0.15), 0x8c3f30);
}

/// A flat band along one side of a tile, between two shares of the side's length.
void addBand(MeshBuilder& builder, const Level& level, Edge edge, std::pair<double, double> along, double inset,
             Colour colour) {
    const PlanPoint from = level.grid().cornerOffset(edge.side);
    const PlanPoint to = level.grid().cornerOffset(edge.side + 1);
    const auto point = [&](double share, double shrink) {
        return onTop(level, edge.place,
                     {std::lerp(from.x, to.x, share) * shrink, std::lerp(from.y, to.y, share) * shrink});
    };
    const double inner = 1 - inset - 0.13;
    builder.decal(std::array{point(along.first, 1 - inset), point(along.second, 1 - inset), point(along.second, inner),
                             point(along.first, inner)},
                  colour);
}

} // namespace

void addDecoration(MeshBuilder& builder, const Level& level, Place place) {
    const Tile tile = level.board.at(place);
    const Terrain* const terrain = level.terrainOf(tile);
    const bool woods = terrain != nullptr && terrain->look == TerrainLook::Woods;
    if (terrain == nullptr || (!woods && terrain->look != TerrainLook::Village) ||
        !level.board.detail(tile).prop.empty()) {
        return;
    }
    const std::uint32_t variety = hashCellPosition(place.cell());
    const int count = woods ? 3 : 2;
    for (int index = 0; index < count; ++index) {
        const double angle = variety % 16 * 0.39 + index * (woods ? 2.1 : 2.6);
        builder.pose = {onTop(level, place, {0.29 * std::cos(angle), 0.29 * std::sin(angle)}), angle + 1.57,
                        0.85 + (variety + index * 5) % 4 * 0.1};
        if (woods) {
            builder.lathe({{0.135, 0}, {0, 0.4}}, blend(terrain->colour, index == 0 ? 0x0d3320 : 0x9fd67a, 0.22F), 5);
        } else {
            addCottage(builder);
        }
    }
}

void addRegionMarks(MeshBuilder& builder, const Level& level, const Region& region, CellRect cells, int layer) {
    const Grid& grid = level.grid();
    const Colour colour = regionColour(level, region);
    const auto first = std::ranges::lower_bound(region.places, Place::at(cells.min, layer));
    const auto last = std::ranges::upper_bound(region.places, Place::at(cells.max, layer));
    for (const Place place : std::span(first, last)) {
        if (!cells.contains(place.cell()) || !level.board.at(place).exists()) {
            continue;
        }
        builder.pose = {};
        for (Side side = 0; side < grid.sideCount(); ++side) {
            const Edge edge{place, side};
            if (!std::ranges::binary_search(region.places, Place::at(grid.neighbour(place.cell(), side), layer))) {
                addBand(builder, level, edge,
                        region.kind == RegionKind::Area ? std::pair(0.25, 0.75) : std::pair(0.0, 1.0), 0, colour);
            }
            if (region.kind == RegionKind::Deployment) {
                addBand(builder, level, edge, {0, 0.24}, 0.28, colour);
                addBand(builder, level, edge, {0.76, 1}, 0.28, colour);
            }
        }
        if (region.kind == RegionKind::Objective && place == regionPost(region)) {
            builder.pose = {onTop(level, place, {-0.25, 0.2})};
            builder.bar({}, {0, 0, 1.15}, 0.04, 0xf4ecdc);
            const auto cloth = [](double y) {
                return std::array<BoardPoint, 3>{{{0, y, 1.13}, {0.48, y, 0.98}, {0, y, 0.8}}};
            };
            builder.loft(cloth(-0.015), cloth(0.015), colour);
        }
    }
}

void addAreaMarks(MeshBuilder& builder, const Level& level, std::span<const Place> places, CellRect cells, int layer,
                  Colour colour) {
    constexpr double radius = 0.11;
    const Grid& grid = level.grid();
    builder.pose = {};
    for (const Place place : std::span(std::ranges::lower_bound(places, Place::at(cells.min, layer)),
                                       std::ranges::upper_bound(places, Place::at(cells.max, layer)))) {
        if (!cells.contains(place.cell()) || !level.board.at(place).exists()) {
            continue;
        }
        builder.decal(std::array{onTop(level, place, {radius, 0}), onTop(level, place, {0, radius}),
                                 onTop(level, place, {-radius, 0}), onTop(level, place, {0, -radius})},
                      colour);
        for (Side side = 0; side < grid.sideCount(); ++side) {
            if (!std::ranges::binary_search(places, Place::at(grid.neighbour(place.cell(), side), layer))) {
                // Inside the border of a region, which may share the tile.
                addBand(builder, level, {place, side}, {0, 1}, 0.14, colour);
            }
        }
    }
}

Colour regionColour(const Level& level, const Region& region) {
    if (const Team* const team = findById(level.settings.teams, region.team)) {
        return team->colour;
    }
    return region.kind == RegionKind::Objective ? 0xffb02e : 0xf2f4f7;
}

Place regionPost(const Region& region) {
    return region.places[region.places.size() / 2];
}

} // namespace escarp
