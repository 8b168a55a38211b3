#include "app/viewport/block_meshes.h"

#include "core/art/model_resolver.h"

#include <cmath>
#include <ranges>

namespace escarp {
namespace {

/// Adds the merged square top `face` as rectangles in each of which `patternedTiles` is uniform.
void addSplitTop(BlockMeshes& meshes, const TerrainFace& face, const Mesh::Paint& paint,
                 const std::bitset<Chunk::area>& patternedTiles) {
    const Cell first = face.column;
    const double halfSide = first.x - face.corners[0].plan.x;
    const Cell last{static_cast<int>(std::lround(face.corners[2].plan.x - halfSide)),
                    static_cast<int>(std::lround(face.corners[2].plan.y - halfSide))};
    const auto isPatterned = [&](int x, int y) { return patternedTiles[Chunk::indexOf({x, y})]; };
    const auto equalsNextRow = [&](int y) {
        return std::ranges::all_of(std::views::iota(first.x, last.x + 1),
                                   [&](int x) { return isPatterned(x, y) == isPatterned(x, y + 1); });
    };
    const auto createCorner = [&](double x, double y) { return RaisedPoint{{x, y}, face.corners[0].height}; };
    for (int minY = first.y, maxY = minY; minY <= last.y; minY = ++maxY) {
        while (maxY < last.y && equalsNextRow(maxY)) {
            ++maxY;
        }
        for (int minX = first.x, maxX = minX; minX <= last.x; minX = ++maxX) {
            while (maxX < last.x && isPatterned(maxX + 1, minY) == isPatterned(minX, minY)) {
                ++maxX;
            }
            const std::array corners{
                createCorner(minX - halfSide, minY - halfSide), createCorner(maxX + halfSide, minY - halfSide),
                createCorner(maxX + halfSide, maxY + halfSide), createCorner(minX - halfSide, maxY + halfSide)};
            (isPatterned(minX, minY) ? meshes.patternedTops : meshes.tops).addTerrainFace(corners, paint);
        }
    }
}

} // namespace

BlockMeshes buildBlockMeshes(const Level& level, BlockKey key, const ModelResolver* models,
                             const std::bitset<Chunk::area>& patternedTiles) {
    const SceneSpace space = SceneSpace::of(level.settings);
    const bool isCoarse = key.lodLevel > 0;
    const Grid grid = isCoarse ? Grid() : level.grid();
    std::array<float, Grid::maxSides> cliffBrightness{};
    for (Side side = 0; side < grid.sideCount(); ++side) {
        // Far cliffs are thinner than a pixel, and dark ones would show as specks.
        cliffBrightness[side] = std::lerp(brightness({grid.normal(side).x, grid.normal(side).y, 0}, space), 0.95F,
                                          std::min(0.4F * static_cast<float>(key.lodLevel), 0.85F));
    }
    const float flatBrightness = brightness({0, 0, 1}, space);
    const float halfCell = 0.5F * static_cast<float>(key.texelsAcross()) / static_cast<float>(key.cellsAcross());

    BlockMeshes meshes{Mesh(space), Mesh(space), Mesh(space), Mesh(space)};
    const TerrainMesher mesher(level,
                               {.floorHeight = -2 * limits::height,
                                .mergesTops = true,
                                .findCoveredDepth = models != nullptr ? models->createCoverage(level) : nullptr});
    mesher.meshBlock(key, [&](const TerrainFace& face) {
        const bool isTop = face.kind == TerrainFace::Kind::Top;
        if (!isTop || isCoarse) {
            const Cell texel = isCoarse ? Cell{} : Cell{face.column.x, 3 * Chunk::side + face.column.y};
            meshes.plainFaces.addTerrainFace(
                face.corners, {static_cast<float>(texel.x) + halfCell, static_cast<float>(texel.y) + halfCell,
                               isTop ? flatBrightness : cliffBrightness[face.side], isTop ? 1.F : 0.F});
            return;
        }
        const bool isRamp = face.tile.detail != 0 && level.board.detail(face.tile).ramp;
        const PlanPoint centre = grid.centre(face.column);
        const auto index = Chunk::indexOf(face.column);
        const Mesh::Paint paint{static_cast<float>(centre.x), static_cast<float>(centre.y),
                                isRamp ? brightness(computeFaceNormal(face.corners), space) : flatBrightness,
                                static_cast<float>(index)};
        if (face.isCovered) {
            meshes.coveredTops.addTerrainFace(face.corners, paint);
        } else if (grid.isHex() || isRamp) {
            (patternedTiles[index] ? meshes.patternedTops : meshes.tops).addTerrainFace(face.corners, paint);
        } else {
            addSplitTop(meshes, face, paint, patternedTiles);
        }
    });
    return meshes;
}

} // namespace escarp
