#include "app/panels/import/import_map_view.h"

#include "app/localization/localization.h"
#include "app/panels/import/map_preview.h"
#include "core/model/object_queries.h"

#include <QPainter>

#include <cmath>

namespace escarp {
namespace {

// The same in both themes, since they lie on the map's art.
constexpr QColor closedCellColour(225, 30, 45, 120);
constexpr QColor costlyCellColour(255, 170, 20, 90);
constexpr QColor selectedCellColour(120, 190, 255, 130);

/// `×2` for a cost, and `↑3` for a height.
QString getCellLabel(Tile tile, TraversalRule rule) {
    QStringList lines;
    if (rule.access != Access::Closed && rule.cost != Cost::points(1)) {
        lines << "×" + toQString(rule.cost.toString(1));
    }
    if (tile.height != 0 && rule.access != Access::Closed) {
        lines << (tile.height > 0 ? "↑" : "↓") + QString::number(std::abs(tile.height));
    }
    return lines.join(' ');
}

} // namespace

ImportMapView::ImportMapView() {
    setAcceptedMouseButtons(Qt::AllButtons);
    setAcceptHoverEvents(true);
}

void ImportMapView::setSource(LevelImport* source) {
    m_source = source;
    connect(source, &LevelImport::changed, this, [this] { setHoveredCell(m_hoveredCell); });
    emit sourceChanged();
}

QTransform ImportMapView::getViewTransform() const {
    const QRectF bounds = getMap()->getBounds();
    const double scale =
        m_zoom * std::min(width() / std::max(bounds.width(), 1.0), height() / std::max(bounds.height(), 1.0));
    const QPointF centre = bounds.center() + m_pan;
    return QTransform::fromTranslate(width() / 2, height() / 2).scale(scale, scale).translate(-centre.x(), -centre.y());
}

QPointF ImportMapView::getCellCentre(Cell cell) const {
    return getViewTransform().map(getMap()->getCellCentre(cell));
}

void ImportMapView::paint(QPainter* painter) {
    const MapPreview* const map = getMap();
    if (map == nullptr) {
        return;
    }
    const QRectF target = getViewTransform().mapRect(map->getBounds());
    painter->setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 2 * map->getImage().width());
    painter->drawImage(target, map->getImage());
    paintCells(*painter, *map);
    paintEntities(*painter, *map);
    painter->setPen(QPen(Qt::white, 2));
    painter->setBrush(Qt::NoBrush);
    if (m_dragRect) {
        painter->drawRect(m_dragRect->normalized());
    } else if (m_hoveredCell) {
        painter->drawPolygon(
            getViewTransform().map(map->getCellOutline().translated(map->getCellCentre(*m_hoveredCell))));
    }
}

void ImportMapView::paintCells(QPainter& painter, const MapPreview& map) const {
    constexpr double minCellSide = 4; // Smaller cells are sampled, so the work depends only on the size of the view.
    constexpr double minLabelWidth = 20;
    const QTransform transform = getViewTransform();
    const QSizeF cellSize = map.getCellSize() * transform.m11();
    const auto stride = static_cast<int>(std::clamp<double>(
        std::ceil(minCellSide / std::min(cellSize.width(), cellSize.height())), 1, limits::boardSide));
    const QPolygonF outline =
        QTransform::fromScale(transform.m11() * stride, transform.m11() * stride).map(map.getCellOutline());
    const Level& level = map.getLevel();
    const std::set<ArtTile>& selectedTiles = m_source->getSelectedTiles();
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    for (const Cell cell : map.listCells(transform.inverted().mapRect(boundingRect()), stride)) {
        const Tile tile = level.board.at(map.getTopPlace(cell));
        const TraversalRule rule = tile.exists() ? level.traversalRuleOf(tile, {}) : TraversalRule{};
        const QPointF centre = transform.map(map.getCellCentre(cell));
        const auto fillCell = [&](const QBrush& brush) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(brush);
            painter.drawConvexPolygon(outline.translated(centre));
        };
        if (const Terrain* const terrain = map.getImage().isNull() ? level.terrainOf(tile) : nullptr) {
            fillCell(QColor(terrain->colour));
        }
        if (rule.access == Access::Closed) {
            fillCell(closedCellColour);
            fillCell({QColor(60, 0, 0, 150), Qt::BDiagPattern});
        } else if (rule.cost > Cost::points(1)) {
            fillCell(costlyCellColour);
        }
        if (!selectedTiles.empty() && selectedTiles.contains(map.findTile(cell, m_source->getPickLayerIndex()))) {
            painter.setPen(stride == 1 ? QPen(Qt::white) : QPen(Qt::NoPen));
            painter.setBrush(selectedCellColour);
            painter.drawConvexPolygon(outline.translated(centre));
        }
        if (const QString label = cellSize.width() >= minLabelWidth ? getCellLabel(tile, rule) : QString();
            !label.isEmpty()) {
            for (const int shadowOffset : {1, 0}) {
                painter.setPen(shadowOffset > 0 ? Qt::black : Qt::white);
                painter.drawText(QRectF(centre + QPointF(shadowOffset, shadowOffset), QSizeF(0, 0)),
                                 Qt::AlignCenter | Qt::TextDontClip, label);
            }
        }
    }
}

void ImportMapView::paintEntities(QPainter& painter, const MapPreview& map) const {
    constexpr double minRadius = 1.5; // Also bounds the number of cells, and so of marks.
    const QTransform transform = getViewTransform();
    const double radius = 0.25 * transform.m11() * std::min(map.getCellSize().width(), map.getCellSize().height());
    const Level& level = map.getLevel();
    const auto getCentre = [&](Place place) { return transform.map(map.getCellCentre(place.cell())); };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [id, lane] : level.lanes) {
        QPolygonF points;
        std::ranges::transform(lane.stops, std::back_inserter(points), getCentre);
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawPolyline(points);
        }
    }
    if (radius < minRadius) {
        return;
    }
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    CellRect visibleCells;
    for (const Cell cell : map.listCells(transform.inverted().mapRect(boundingRect()))) {
        visibleCells = visibleCells.including(cell);
        if (const Place place = map.getTopPlace(cell); level.unitAt(place) != nullptr) {
            painter.drawEllipse(getCentre(place), radius, radius);
        }
    }
    const QPolygonF diamond{{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}};
    for (const GameObject* const object : findObjectsNear(level, visibleCells)) {
        painter.drawConvexPolygon(diamond.translated(getCentre(object->places.front())));
    }
}

void ImportMapView::setHoveredCell(std::optional<Cell> cell) {
    m_hoveredCell = getMap() != nullptr ? cell : std::nullopt;
    m_cellDescription = m_hoveredCell ? getMap()->describeCell(*m_hoveredCell).join('\n') : QString();
    emit cellDescriptionChanged();
    update();
}

void ImportMapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_dragRect = QRectF(event->position(), event->position());
    } else {
        m_panPoint = event->position();
    }
}

void ImportMapView::mouseMoveEvent(QMouseEvent* event) {
    if (m_panPoint && getMap() != nullptr) {
        m_pan -= (event->position() - *m_panPoint) / getViewTransform().m11();
        m_panPoint = event->position();
    } else if (m_dragRect) {
        m_dragRect->setBottomRight(event->position());
    }
    update();
}

void ImportMapView::mouseReleaseEvent(QMouseEvent* event) {
    constexpr double clickDistance = 4;
    if (const MapPreview* const map = getMap(); map != nullptr && m_dragRect && event->button() == Qt::LeftButton) {
        const QTransform toArt = getViewTransform().inverted();
        const QRectF area = toArt.mapRect(m_dragRect->normalized()).adjusted(0, 0, 0.01, 0.01);
        std::vector<Cell> cells;
        if (m_dragRect->normalized().width() + m_dragRect->normalized().height() > clickDistance) {
            const QPolygonF& outline = map->getCellOutline();
            std::ranges::copy_if(map->listCells(area), std::back_inserter(cells), [&](Cell cell) {
                const QPointF centre = map->getCellCentre(cell);
                const QPointF nearest(std::clamp(centre.x(), area.left(), area.right()),
                                      std::clamp(centre.y(), area.top(), area.bottom()));
                return nearest == centre || outline.containsPoint(nearest - centre, Qt::OddEvenFill);
            });
        } else if (const std::optional<Cell> cell = map->findCell(area.topLeft())) {
            cells.push_back(*cell);
        }
        std::set<ArtTile> tiles;
        for (const Cell cell : cells) {
            tiles.insert(map->findTile(cell, m_source->getPickLayerIndex()));
        }
        m_source->selectTiles(tiles, event->modifiers());
    }
    mouseUngrabEvent();
}

void ImportMapView::mouseUngrabEvent() {
    m_dragRect.reset();
    m_panPoint.reset();
    update();
}

void ImportMapView::hoverMoveEvent(QHoverEvent* event) {
    if (const MapPreview* const map = getMap()) {
        if (const auto cell = map->findCell(getViewTransform().inverted().map(event->position()));
            cell != m_hoveredCell) {
            setHoveredCell(cell);
        }
    }
}

void ImportMapView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    setHoveredCell(std::nullopt);
}

void ImportMapView::wheelEvent(QWheelEvent* event) {
    if (getMap() == nullptr) {
        return;
    }
    constexpr double maxZoom = 256;
    const QPointF pixel = getViewTransform().inverted().map(event->position());
    m_zoom = std::clamp(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, maxZoom);
    m_pan = m_zoom > 1 ? m_pan + pixel - getViewTransform().inverted().map(event->position()) : QPointF();
    update();
}

} // namespace escarp
