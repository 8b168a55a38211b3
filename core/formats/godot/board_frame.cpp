#include "core/formats/godot/board_frame.h"

#include "core/model/surface.h"

namespace escarp::godot {

glm::dvec3 BoardFrame::toScene(const Level& level, Place place) const {
    const PlanPoint centre = level.grid().centre(place.cell());
    const Tile tile = level.board.at(place);
    const glm::dvec3 position =
        invertTransform(sceneToPlan) * glm::dvec4(centre.x, centre.y, is3d ? topHeight(level, tile) : 0, 1);
    return position + stepOffset * (1.0 * tile.height);
}

Place BoardFrame::toPlace(const Level& level, glm::dvec3 position, std::optional<Place> hint) const {
    const bool showsHeight = stepOffset != glm::dvec3(0);
    const auto findCell = [&](int height) {
        const glm::dvec4 plan = sceneToPlan * glm::dvec4(position - stepOffset * (1.0 * height), 1);
        const auto bound = [](double value) {
            return std::isnan(value) ? 0 : std::clamp<double>(value, -limits::coordinate, limits::coordinate);
        };
        const Cell cell = level.grid().cellAt({bound(plan.x), bound(plan.y)});
        return Cell{static_cast<int>(bound(cell.x)), static_cast<int>(bound(cell.y))};
    };
    const Board& board = level.board;
    if (hint && findCell(board.at(*hint).height) == hint->cell() &&
        (!is3d || std::abs((sceneToPlan * glm::dvec4(position, 1)).z - topHeight(level, board.at(*hint))) < 0.25)) {
        return *hint;
    }
    if (is3d) {
        // A node may float above its surface, but a surface above the node is a roof.
        const double height = (sceneToPlan * glm::dvec4(position, 1)).z + 1;
        std::optional<Place> best;
        for (int layer = 0; layer < board.layerCount(); ++layer) {
            const Place place = Place::at(findCell(0), layer);
            if (board.at(place).exists() && (!best || board.at(place).height <= height)) {
                best = place;
            }
        }
        return best.value_or(Place::at(findCell(0), 0));
    }
    constexpr int maxProbeCount = 256;
    const HeightRange heights = showsHeight ? board.heightEnvelope() : HeightRange{};
    for (int height = heights.max; height >= std::max(heights.min, heights.max - maxProbeCount); --height) {
        for (int index = 0; index < board.layerCount(); ++index) {
            const Place place = Place::at(findCell(height), (index + (hint ? hint->layer : 0)) % board.layerCount());
            if (board.at(place).exists() && (!showsHeight || board.at(place).height == height)) {
                return place;
            }
        }
    }
    return Place::at(findCell(0), 0);
}

} // namespace escarp::godot
