#include "core/model/surface.h"

#include <limits>

namespace escarp {

int middleOf(const Level& level, Tile tile) {
    const auto& ramp = level.board.detail(tile).ramp;
    return 2 * tile.height + (ramp && !level.grid().isHex() ? ramp->rise : 0);
}

Place surfaceLevelWith(const Level& level, Place place, Cell cell) {
    Place nearest = Place::at(cell, 0);
    if (level.board.layerCount() <= 1) {
        return nearest;
    }
    const int height = middleOf(level, level.board.at(place));
    std::pair best{std::numeric_limits<int>::max(), 0};
    for (int layer = 0; layer < level.board.layerCount(); ++layer) {
        const Tile tile = level.board.at(Place::at(cell, layer));
        const int above = middleOf(level, tile) - height;
        if (const std::pair rank{std::abs(above), -above}; tile.exists() && rank <= best) {
            best = rank;
            nearest.layer = layer;
        }
    }
    return nearest;
}

} // namespace escarp
