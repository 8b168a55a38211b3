#include "app/viewport/scenery.h"

#include "app/viewport/art/sprite_atlas.h"
#include "app/viewport/object_scenery.h"
#include "app/viewport/tile_marks.h"
#include "app/viewport/unit_visual.h"
#include "core/art/model_resolver.h"
#include "core/art/replaced_walls.h"
#include "core/model/surface.h"
#include "core/model/wall.h"

#include <cmath>

namespace escarp {
namespace {

constexpr Colour wood = 0xa8763e;
constexpr Colour masonry = 0xd8d2c4;
constexpr Colour arrowColour = 0xffe066;

void addProp(MeshBuilder& builder, const PropType& prop) {
    switch (prop.shape) {
    case PropShape::Tree:
        builder.lathe({{0.07, -0.1}, {0.06, 0.25}}, 0x6b4a2b, 5);
        builder.lathe({{0, 0.2}, {0.36, 0.2}, {0.12, 0.62}}, prop.colour, 7);
        builder.lathe({{0, 0.52}, {0.26, 0.52}, {0, 1.02}}, getPartColour(prop, 0x3d9455), 7);
        break;
    case PropShape::Rock:
        builder.lathe({{0.3, -0.1}, {0.34, 0.14}, {0.2, 0.38}, {0, 0.43}}, prop.colour, 6, {-0.04, 0.02});
        builder.lathe({{0.16, -0.1}, {0.15, 0.12}, {0, 0.2}}, getPartColour(prop, 0xa3a7ad), 5, {0.25, -0.18});
        break;
    case PropShape::Crate:
        builder.box({-0.27, -0.27, 0}, {0.27, 0.27, 0.52}, prop.colour);
        builder.box({-0.29, -0.29, -0.1}, {0.29, 0.29, 0.08}, getPartColour(prop, 0x85592b));
        builder.box({-0.29, -0.29, 0.42}, {0.29, 0.29, 0.5}, getPartColour(prop, 0x85592b));
        break;
    case PropShape::Bush:
        builder.lathe({{0.16, -0.1}, {0.28, 0.14}, {0.18, 0.3}, {0, 0.36}}, prop.colour, 7, {-0.08, 0.04});
        builder.lathe({{0.1, -0.1}, {0.18, 0.1}, {0, 0.24}}, getPartColour(prop, 0x3d9455), 6, {0.2, -0.12});
        break;
    case PropShape::Barrel:
        builder.lathe({{0.18, -0.1}, {0.25, 0.28}, {0.2, 0.56}, {0, 0.56}}, prop.colour, 10);
        builder.lathe({{0.26, 0.24}, {0.26, 0.32}, {0, 0.32}}, getPartColour(prop, 0x85592b), 10);
        break;
    case PropShape::Pillar:
        builder.box({-0.27, -0.27, -0.1}, {0.27, 0.27, 0.1}, getPartColour(prop, 0xa3a7ad));
        builder.lathe({{0.2, 0.1}, {0.17, 1}}, prop.colour, 10);
        builder.box({-0.24, -0.24, 1}, {0.24, 0.24, 1.1}, getPartColour(prop, 0xa3a7ad));
        break;
    }
}

void addArrow(MeshBuilder& builder, BoardPoint tip, BoardPoint direction, Colour colour) {
    builder.pose = {tip, std::atan2(direction.y, direction.x)};
    builder.prism(std::array<PlanPoint, 3>{{{-0.26, -0.16}, {0, 0}, {-0.26, 0.16}}}, 0, 0.05, colour);
    builder.pose = {};
}

void addArc(MeshBuilder& builder, BoardPoint from, BoardPoint to, Colour colour, bool dashed) {
    constexpr int pieces = 15;
    const double lift = 0.5 + std::abs(to.z - from.z) / 2 + std::min(std::hypot(to.x - from.x, to.y - from.y) / 8, 3.0);
    const auto along = [&](int piece) {
        const double share = static_cast<double>(piece) / pieces;
        return from + (to - from) * share + BoardPoint{0, 0, 4 * lift * share * (1 - share)};
    };
    for (int piece = 0; piece < pieces; piece += dashed ? 2 : 1) {
        builder.bar(along(piece), along(piece + 1), 0.05, colour);
    }
}

void addLadder(MeshBuilder& builder, BoardPoint low, BoardPoint high) {
    const double heading = std::atan2(high.y - low.y, high.x - low.x);
    const BoardPoint forward{std::cos(heading), std::sin(heading), 0};
    const BoardPoint side = BoardPoint{-forward.y, forward.x, 0} * 0.16;
    const BoardPoint foot = low + forward * 0.18;
    const BoardPoint head = high - forward * 0.52 + BoardPoint{0, 0, 0.16};
    builder.bar(foot + side, head + side, 0.05, wood);
    builder.bar(foot - side, head - side, 0.05, wood);
    const BoardPoint run = head - foot;
    const int rungs = std::clamp(static_cast<int>(std::hypot(run.x, run.y, run.z) / 0.17), 2, 60);
    for (int rung = 0; rung < rungs; ++rung) {
        const BoardPoint at = foot + run * ((rung + 0.5) / rungs);
        builder.bar(at - side, at + side, 0.04, 0xd9ab6b);
    }
}

void addGhostTile(MeshBuilder& builder, const Level& level, const GhostTile& ghost, bool rejected) {
    const Grid& grid = level.grid();
    std::vector<PlanPoint> plan;
    plan.reserve(grid.sideCount());
    for (int corner = 0; corner < grid.sideCount(); ++corner) {
        plan.push_back({grid.cornerOffset(corner).x * 0.97, grid.cornerOffset(corner).y * 0.97});
    }
    const Terrain* const terrain = findById(level.rules.terrains, ghost.terrain);
    const Colour colour = blend(terrain != nullptr ? terrain->colour : mark_colours::unknownTerrain, 0xffffff, 0.25F);
    const PlanPoint centre = grid.centre(ghost.place.cell());
    const double step = level.settings.stepHeight;
    const bool replaces = level.board.at(ghost.place).exists();
    const int bottom = ghost.place.layer == 0 ? std::min(floorHeight(level.board), ghost.height - 1) : ghost.height - 1;
    builder.pose = {{centre.x, centre.y, 0}};
    // Over ground it floats a little, or the tile that it replaces would hide it.
    builder.prism(plan, bottom * step, ghost.height * step + (replaces ? 0.12 : 0),
                  rejected ? mark_colours::rejection : colour);
}

} // namespace

void addScenery(MeshBuilder& builder, const Level& level, Place place) {
    const TileDetail& detail = level.board.detail(level.board.at(place));
    builder.pose = {topCentre(level, place)};
    if (const PropType* const prop = level.rules.resolvePropType(detail.prop);
        prop != nullptr && (builder.models == nullptr || !builder.models->hasPropModel(detail.prop)) &&
        !builder.addSprite(findSpriteIndex(level.rules, {ArtSubjectKind::Prop, detail.prop.text}))) {
        // Turned and sized by where it stands, so that a wood does not look stamped.
        const double variety = prop->shape == PropShape::Pillar ? 0 : ((place.x * 7 + place.y * 13) & 7) / 7.0;
        builder.pose = {topCentre(level, place), prop->shape == PropShape::Crate ? variety * 0.3 : variety * 6,
                        0.9 + variety * 0.15};
        addProp(builder, *prop);
    }
    for (const auto& [side, wall] : detail.walls) {
        if (!isWallReplaced(level, place, side)) {
            addWall(builder, level, {place, side}, wall);
        }
    }
}

void addWall(MeshBuilder& builder, const Level& level, Edge edge, const Wall& wall) {
    const Grid& grid = level.grid();
    const BoardPoint outward{grid.normal(edge.side).x, grid.normal(edge.side).y, 0};
    const BoardPoint centre = topCentre(level, edge.place);
    const Colour colour = isSolidWall(level.rules, wall) ? masonry : wood;
    builder.pose = {{centre.x, centre.y, 0}};
    if (builder.models == nullptr || !builder.models->hasWallModel(level.rules, wall)) {
        TerrainMesher::meshWall(level, edge.place, edge.side, wall,
                                [&](const TerrainFace& face) { builder.addTerrainFace(face.corners, colour); });
    }
    builder.pose = {};
    if (wall.direction != WallDirection::Both) {
        const BoardPoint freeWay = outward * (wall.direction == WallDirection::Entering ? 1 : -1);
        const double base = topHeight(level, level.board.at(edge.place), {outward.x / 2, outward.y / 2});
        const BoardPoint top{centre.x, centre.y,
                             base * level.settings.stepHeight + TerrainMesher::getWallHeight(level, wall)};
        addArrow(builder, top + outward * 0.45 + freeWay * 0.16, freeWay, arrowColour);
    }
}

void addLink(MeshBuilder& builder, const Level& level, const Link& link) {
    constexpr Colour portalColour = 0xb583ff;
    const BoardPoint from = topCentre(level, link.from);
    const BoardPoint to = topCentre(level, link.to);
    builder.pose = {};
    switch (link.kind) {
    case LinkKind::Ladder:
        addLadder(builder, from.z < to.z ? from : to, from.z < to.z ? to : from);
        break;
    case LinkKind::Drop:
        addArc(builder, from, to, arrowColour, false);
        break;
    case LinkKind::Portal:
        addArc(builder, from, to, portalColour, true);
        for (const BoardPoint end : {from, to}) {
            builder.pose = {end};
            builder.lathe({{0.38, 0}, {0.36, 0.07}, {0.28, 0.07}, {0.26, 0.02}}, portalColour, 14);
            builder.lathe({{0.26, 0.02}, {0, 0.02}}, 0x35205e, 14);
        }
        break;
    }
    if (!link.twoWay) {
        builder.pose = {to};
        builder.lathe({{0, 0.04}, {0.15, 0.32}, {0, 0.32}}, arrowColour, 8);
    }
}

void addGhosts(MeshBuilder& builder, const Level& level, const ToolPreview& toolPreview) {
    builder.opacity = 0.72F;
    for (const GhostTile& ghost : toolPreview.ghostTiles) {
        addGhostTile(builder, level, ghost, toolPreview.rejected);
    }
    if (toolPreview.ghostUnit) {
        UnitVisual visual = UnitVisual::of(level, *toolPreview.ghostUnit);
        if (toolPreview.rejected) {
            visual.body = visual.crest = mark_colours::rejection;
        }
        addUnitMesh(builder, visual, visual.pose(level));
    }
    addEntityGhosts(builder, level, toolPreview);
    if (toolPreview.ghostLink) {
        addLink(builder, level, *toolPreview.ghostLink);
    }
    if (toolPreview.ghostWall) {
        addWall(builder, level, *toolPreview.ghostWall, {.height = toolPreview.ghostWallHeight});
    }
}

} // namespace escarp
