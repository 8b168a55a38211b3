#include "app/tools/brush_operation_tool.h"

namespace escarp {

std::optional<Place> BrushOperationTool::aim(const Level& level, const Ray& ray, std::optional<int> layer) {
    const int topLayer = layer.value_or(limits::layers);
    const int planeHeight = BrushOperation::newTileHeight(operationKind(), toolContext().brush, groundHeight());
    auto hit = operationKind() == BrushOperationKind::AddTile ? pickSurfaceOrPlane(level, ray, topLayer, planeHeight)
                                                              : pickSurface(level, ray, topLayer);
    if (hit && hit->on != Hit::On::Nothing && hit->place.layer == layer.value_or(hit->place.layer)) {
        m_groundHeight = level.board.at(hit->place).height;
        return hit->place;
    }
    hit = pickPlane(level, ray, planeHeight, layer.value_or(0));
    return hit ? std::optional(hit->place) : std::nullopt;
}

Cell BrushOperationTool::getPatternAnchor(Cell start) const {
    const RowDirection rows = toolContext().level.settings.rows;
    const CellRect extent = toolContext().brush.art.pattern.getExtent({}, rows);
    return {start.x - extent.min.x, start.y - (rows == RowDirection::South ? extent.min.y : extent.max.y)};
}

ToolPreview BrushOperationTool::createToolPreview(Place target, std::vector<Place> covered,
                                                  const Pointer& pointer) const {
    const Board& board = toolContext().level.board;
    const Brush& brush = toolContext().brush;
    ToolPreview toolPreview{target, std::move(covered)};
    if (brush.editsArt(operationKind())) {
        ArtPainter(toolContext().level, brush, getPatternAnchor(target.cell()))
            .addPreview(toolPreview, toolContext().level,
                        pointer.control || operationKind() == BrushOperationKind::Erase);
    } else if (BrushOperation::addsTiles(operationKind(), brush) &&
               (operationKind() == BrushOperationKind::AddTile || !board.at(target).exists())) {
        for (const Place place : toolPreview.outlined) {
            if (!board.at(place).exists()) {
                toolPreview.ghostTiles.push_back(
                    {place, BrushOperation::newTileHeight(operationKind(), brush, groundHeight()), brush.terrain});
            }
        }
    }
    return toolPreview;
}

} // namespace escarp
