#include "app/viewport/block_key.h"

namespace escarp {
namespace {

constexpr float widestCoarseColumn = 10;       // Pixels.
constexpr std::size_t alwaysFineTiles = 10000; // A board this small costs little at full detail.

CellRect overlap(CellRect a, CellRect b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

bool hasTiles(const Board& board, CellRect cells, int layer) {
    const Place first = Chunk::keyOf(Place::at(cells.min, layer));
    const Place last = Chunk::keyOf(Place::at(cells.max, layer));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (board.chunk({x, y, layer}) != nullptr) {
                return true;
            }
        }
    }
    return false;
}

QVector3D nearestPoint(const SceneBox& box, QVector3D point) {
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = std::clamp(point[axis], box.min[axis], box.max[axis]);
    }
    return point;
}

} // namespace

bool isClose(const Level& level, BlockKey key, const OrbitCamera& camera, float minTilePixels) {
    constexpr std::size_t alwaysCloseTiles = 2500;
    const QVector3D nearest = nearestPoint(SceneBox::around(level, key.cells()), camera.position());
    return level.board.tileCount() <= alwaysCloseTiles || camera.pixelsPerUnit(nearest) >= minTilePixels;
}

std::vector<BlockKey> visibleBlocks(const Level& level, CellRect extent, const OrbitCamera& camera) {
    std::vector<BlockKey> pending;
    for (int layer = 0; layer < level.board.layerCount(); ++layer) {
        const Place first = BlockKey::holding(Chunk::keyOf(Place::at(extent.min, layer)), BlockKey::coarsest).index;
        const Place last = BlockKey::holding(Chunk::keyOf(Place::at(extent.max, layer)), BlockKey::coarsest).index;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                pending.push_back({{x, y, layer}, BlockKey::coarsest});
            }
        }
    }

    const Projector projector(camera);
    const QVector3D eye = camera.position();
    std::vector<BlockKey> blocks;
    while (!pending.empty()) {
        const BlockKey key = pending.back();
        pending.pop_back();
        const CellRect cells = overlap(key.cells(), extent);
        const SceneBox box = SceneBox::around(level, cells);
        if (cells.empty() || !projector.mayShow(box) || !hasTiles(level.board, cells, key.index.layer)) {
            continue;
        }
        const float columnPixels = camera.pixelsPerUnit(nearestPoint(box, eye)) * static_cast<float>(key.stride());
        if (key.lodLevel == 0 || (columnPixels <= widestCoarseColumn && level.board.tileCount() > alwaysFineTiles)) {
            blocks.push_back(key);
            continue;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            pending.push_back(
                {{key.index.x * 2 + quarter % 2, key.index.y * 2 + quarter / 2, key.index.layer}, key.lodLevel - 1});
        }
    }
    return blocks;
}

} // namespace escarp
