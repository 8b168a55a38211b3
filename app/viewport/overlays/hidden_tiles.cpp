#include "app/viewport/overlays/hidden_tiles.h"

#include "app/documents/document_manager.h"
#include "app/tools/tool_manager.h"
#include "core/model/surface.h"

#include <QPainter>

namespace escarp {

HiddenTiles::HiddenTiles(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools)
    : FlatOverlay(rig), m_documents(documents), m_tools(tools) {
    connect(&tools, &ToolManager::toolPreviewChanged, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::shownLevelChanged, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::selectionChanged, this, &QQuickItem::polish);
}

void HiddenTiles::addIfHidden(std::span<const Place> places, Colour mark) {
    constexpr std::size_t maxTiles = std::size_t{Brush::largest} * Brush::largest;
    if (places.size() > maxTiles) {
        return; // Of so many, enough are in plain view.
    }
    const Level& level = m_documents.shownLevel();
    const int topLayer = m_tools.brush().topLayer();
    const CameraRig& rig = cameraRig();
    const Projector projector = rig.projector();
    for (const Place place : places) {
        const Tile tile = level.board.at(place);
        const BoardPoint centre = topCentre(level, place);
        const auto pixel = tile.exists() ? projector.pixelOf(centre) : std::nullopt;
        const auto hit = pixel ? pickSurface(level, rig.rayAt(*pixel), std::max(topLayer, place.layer)) : std::nullopt;
        if (!hit || hit->place == place) {
            continue;
        }
        const Terrain* const terrain = level.terrainOf(tile);
        Top top{{}, QColor(terrain != nullptr ? terrain->colour : mark_colours::unknownTerrain), QColor(mark)};
        top.terrain.setAlphaF(0.75F);
        for (int corner = 0; corner < level.grid().sideCount(); ++corner) {
            const PlanPoint offset = level.grid().cornerOffset(corner);
            const BoardPoint point{centre.x + offset.x, centre.y + offset.y,
                                   topHeight(level, tile, offset) * level.settings.stepHeight};
            top.outline << projector.pixelOf(point).value_or(*pixel);
        }
        m_tops.push_back(std::move(top));
    }
}

QRectF HiddenTiles::layOut() {
    m_tops.clear();
    addIfHidden(m_documents.selection().tiles, mark_colours::selection);
    addIfHidden(m_tools.toolPreview().outlined, mark_colours::cursor);
    QRectF area;
    for (const Top& top : m_tops) {
        area |= top.outline.boundingRect().adjusted(-2, -2, 2, 2);
    }
    return area;
}

void HiddenTiles::draw(QPainter& painter) const {
    for (const Top& top : m_tops) {
        painter.setPen(QPen(top.mark, 1.5, Qt::DashLine));
        painter.setBrush(top.terrain);
        painter.drawPolygon(top.outline);
    }
}

} // namespace escarp
