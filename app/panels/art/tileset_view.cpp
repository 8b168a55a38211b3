#include "app/panels/art/tileset_view.h"

#include "app/assets/asset_cache.h"
#include "app/panels/art/sheet_preview.h"
#include "app/panels/art/terrain_marks.h"
#include "core/art/art_resolver.h"
#include "core/art/tile_image.h"

#include <QPainter>
#include <QQuickWindow>

#include <cmath>
#include <set>
#include <utility>

namespace escarp {
namespace {

constexpr double scrollBarWidth = 9;
constexpr std::array zoomFactors{0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0};
constexpr int defaultZoomIndex = 3;

/// The size of a sheet's tiles before zooming: from 24 to 64 pixels, as near to filling `viewWidth` as whole or half
/// multiples in device pixels allow.
QSizeF getDefaultCellSize(const Tileset& tileset, double viewWidth, double pixelRatio) {
    const QSizeF tileSize(tileset.tileSize.width, tileset.tileSize.height);
    const double side = std::max(tileSize.width(), tileSize.height());
    const double fitScale = (viewWidth / std::max(tileset.getColumnCount(), 1) - 1) / tileSize.width();
    const double scale = std::clamp(fitScale, 24 / side, 64 / side) * pixelRatio;
    return tileSize * (scale >= 1 ? std::floor(scale * 2) / 2 : scale) / pixelRatio;
}

} // namespace

TilesetView::TilesetView() {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    setSmooth(false); // At a fractional scale factor, the item can start between two device pixels.
    connect(this, &TilesetView::accentChanged, this, [this] { update(); });
}

void TilesetView::setPanel(ArtPanel* panel) {
    m_panel = panel;
    connect(panel, &ArtPanel::changed, this, [this] {
        m_draftSet.reset();
        updateLayout();
        revealSelectedTile();
    });
    updateLayout();
}

double TilesetView::getPixelRatio() const {
    return window() != nullptr ? window()->effectiveDevicePixelRatio() : 1;
}

double TilesetView::snapToDevicePixels(double length) const {
    return std::round(length * getPixelRatio()) / getPixelRatio();
}

void TilesetView::updateLayout() {
    const Tileset* const tileset = m_panel.isNull() ? nullptr : m_panel->findTileset();
    if (const TilesetId id = tileset != nullptr ? tileset->id : TilesetId{}; std::exchange(m_tileset, id) != id) {
        m_scrollOffset = {};
        m_dragStart.reset();
    }
    m_collectionTiles.clear();
    m_columnCount = m_rowCount = 0;
    const double zoom = zoomFactors[defaultZoomIndex + m_zoomSteps];
    if (tileset != nullptr && tileset->kind == TilesetKind::Sheet) {
        m_cellSize = getDefaultCellSize(*tileset, width() - scrollBarWidth, getPixelRatio()) * zoom;
        m_columnCount = tileset->getColumnCount();
        m_rowCount = tileset->getRowCount();
    } else if (tileset != nullptr) {
        m_cellSize = QSizeF(64, 64) * zoom;
        m_collectionTiles = tileset->getTileIds();
        m_columnCount = std::max(static_cast<int>((width() - scrollBarWidth) / (m_cellSize.width() + getTileGap())), 1);
        m_rowCount = (static_cast<int>(m_collectionTiles.size()) + m_columnCount - 1) / m_columnCount;
    }
    m_cellSize =
        QSizeF(snapToDevicePixels(m_cellSize.width()), snapToDevicePixels(m_cellSize.height())).expandedTo({4, 4});
    setScrollOffset(m_scrollOffset);
}

void TilesetView::revealSelectedTile() {
    const std::vector<ArtTile>& tiles = m_panel->getPattern().tiles;
    const ArtTile tile = tiles.size() == 1 ? ArtTile{tiles[0].tileset, tiles[0].tile} : ArtTile{};
    if (std::exchange(m_revealedTile, tile) != tile && !tile.empty() && tile.tileset == m_tileset) {
        if (const QRectF bounds = getTileBounds(tile.tile); !bounds.isEmpty() && !boundingRect().intersects(bounds)) {
            setScrollOffset(m_scrollOffset + bounds.center() - boundingRect().center());
        }
    }
}

QSizeF TilesetView::getContentSize() const {
    return {m_columnCount * (m_cellSize.width() + getTileGap()) + getTileGap(),
            m_rowCount * (m_cellSize.height() + getTileGap()) + getTileGap()};
}

void TilesetView::setScrollOffset(QPointF offset) {
    const QSizeF range = (getContentSize() - size()).expandedTo({0, 0});
    m_scrollOffset = {snapToDevicePixels(std::clamp(offset.x(), 0.0, range.width())),
                      snapToDevicePixels(std::clamp(offset.y(), 0.0, range.height()))};
    update();
    emit layoutChanged();
}

QRectF TilesetView::getVisibleArea() const {
    const QSizeF content = getContentSize();
    return {m_scrollOffset.x() / content.width(), m_scrollOffset.y() / content.height(),
            std::min(width() / content.width(), 1.0), std::min(height() / content.height(), 1.0)};
}

void TilesetView::scrollTo(double x, double y) {
    setScrollOffset({x * getContentSize().width(), y * getContentSize().height()});
}

void TilesetView::zoomBy(int steps) {
    const QPointF anchor = m_hoverPoint.value_or(QPointF());
    const QPointF anchorOffset = m_scrollOffset + anchor;
    const double previousPitch = m_cellSize.width() + getTileGap();
    m_zoomSteps = std::clamp<int>(m_zoomSteps + steps, -defaultZoomIndex, zoomFactors.size() - 1 - defaultZoomIndex);
    updateLayout();
    setScrollOffset(anchorOffset * (m_cellSize.width() + getTileGap()) / previousPitch - anchor);
}

Cell TilesetView::getCellAt(QPointF point) const {
    const auto getIndex = [this](double offset, double size, int count) {
        return std::max(std::min(static_cast<int>(offset / (size + getTileGap())), count - 1), 0);
    };
    point += m_scrollOffset;
    return {getIndex(point.x(), m_cellSize.width(), m_columnCount),
            getIndex(point.y(), m_cellSize.height(), m_rowCount)};
}

QRectF TilesetView::getCellBounds(Cell cell) const {
    const QPointF origin(cell.x * (m_cellSize.width() + getTileGap()) + getTileGap(),
                         cell.y * (m_cellSize.height() + getTileGap()) + getTileGap());
    return {origin - m_scrollOffset, m_cellSize};
}

int TilesetView::getTileAt(Cell cell) const {
    const int index = cell.y * m_columnCount + cell.x;
    if (m_collectionTiles.empty()) {
        return index < m_columnCount * m_rowCount ? index : -1;
    }
    return index < std::ssize(m_collectionTiles) ? m_collectionTiles[index] : -1;
}

QRectF TilesetView::getTileBounds(int tile) const {
    const int index = m_collectionTiles.empty()
                          ? tile
                          : static_cast<int>(std::ranges::find(m_collectionTiles, tile) - m_collectionTiles.begin());
    const Cell cell{index % std::max(m_columnCount, 1), index / std::max(m_columnCount, 1)};
    return getTileAt(cell) == tile ? getCellBounds(cell) : QRectF();
}

TerrainMarks TilesetView::createMarks(const TerrainSet& set, Cell cell) const {
    // The cell lies at the bottom of a tile that is taller than it.
    const Level& level = m_panel->getLevel();
    const PixelSize cellSize = getCellPixelSize(level);
    QRectF bounds = getCellBounds(cell);
    const bool isIsometric = level.art->projection.kind != ProjectionKind::Orthogonal;
    if (isIsometric || level.grid().isHex()) {
        bounds.setTop(std::max(bounds.top(), bounds.bottom() - bounds.width() * cellSize.height / cellSize.width));
    }
    return {set, bounds, isIsometric};
}

void TilesetView::paintTile(QPainter& painter, const Tileset& tileset, int tile, const QRectF& bounds) const {
    painter.fillRect(bounds, painter.brush());
    const Asset<escarp::Image> source = m_panel->getAssets().findImage(tileset.getTilePath(tile));
    if (source.isLoading()) {
        return;
    }
    const std::optional<escarp::Image> pixels =
        source.value ? extractTileImage(tileset, tile, *source.value) : std::nullopt;
    const QImage image =
        toQImage(std::make_shared<const escarp::Image>(pixels.value_or(createPlaceholderImage({16, 16}))));
    QRectF target({}, pixels ? QSizeF(image.size()).scaled(bounds.size(), Qt::KeepAspectRatio) : bounds.size());
    target.moveCenter(bounds.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < image.width());
    painter.drawImage(target, image);
}

void TilesetView::paintHighlights(QPainter& painter, const Tileset& tileset, CellRect cells) const {
    const TerrainSet* const set = m_draftSet ? &*m_draftSet : m_panel->findMarkedSet();
    std::set<int> selectedTiles;
    for (const ArtTile& tile : m_panel->getPattern().tiles) {
        selectedTiles.insert(tile.tileset == tileset.id ? tile.tile : -1);
    }
    QColor wash = m_accent;
    wash.setAlpha(70);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int y = cells.min.y; y <= cells.max.y; ++y) {
        for (int x = cells.min.x; x <= cells.max.x; ++x) {
            const int tile = getTileAt({x, y});
            if (set != nullptr && set->patterns.contains(tile)) {
                createMarks(*set, {x, y}).paintPattern(painter, set->patterns.at(tile));
            } else if (set == nullptr && tile >= 0 &&
                       (m_dragStart ? m_draggedCells.contains({x, y}) : selectedTiles.contains(tile))) {
                painter.setPen(QPen(m_accent, 2));
                painter.setBrush(wash);
                painter.drawRect(getCellBounds({x, y}));
            }
        }
    }
    if (const Cell cell = getCellAt(m_hoverPoint.value_or(QPointF()));
        m_hoverPoint && getCellBounds(cell).contains(*m_hoverPoint) && getTileAt(cell) >= 0) {
        painter.setPen(QPen(m_accent, 1.5));
        painter.setBrush(Qt::NoBrush);
        if (set != nullptr) {
            const TerrainMarks marks = createMarks(*set, cell);
            painter.drawPolygon(marks.getMarkPolygon(marks.findNearestSlot(*m_hoverPoint)));
        } else {
            painter.drawRect(getCellBounds(cell));
        }
    }
}

void TilesetView::paint(QPainter* painter) {
    const Tileset* const tileset = m_panel.isNull() ? nullptr : m_panel->findTileset();
    if (tileset == nullptr) {
        return;
    }
    const CellRect cells{getCellAt({}), getCellAt(boundingRect().bottomRight())};
    painter->setBrush(createCheckerBrush());
    for (int y = cells.min.y; y <= cells.max.y; ++y) {
        for (int x = cells.min.x; x <= cells.max.x; ++x) {
            if (const int tile = getTileAt({x, y}); tile >= 0) {
                paintTile(*painter, *tileset, tile, getCellBounds({x, y}));
            }
        }
    }
    paintHighlights(*painter, *tileset, cells);
}

void TilesetView::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    QQuickPaintedItem::geometryChange(newGeometry, oldGeometry);
    updateLayout();
}

void TilesetView::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickPaintedItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged) {
        updateLayout();
    }
}

} // namespace escarp
