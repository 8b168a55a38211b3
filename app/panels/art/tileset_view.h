#pragma once

#include "app/panels/art/art_panel.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace escarp {

class TerrainMarks;

/// The tiles of the Art panel's tileset. A click or a drag selects tiles, or marks them on the terrain set page. It
/// scrolls by itself, and draws only the tiles in view.
class TilesetView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(escarp::ArtPanel* panel READ getPanel WRITE setPanel NOTIFY layoutChanged)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY accentChanged)
    /// The part of the tiles that is in view, as fractions of their extent.
    Q_PROPERTY(QRectF visibleArea READ getVisibleArea NOTIFY layoutChanged)

public:
    TilesetView();

    ArtPanel* getPanel() const { return m_panel; }
    void setPanel(ArtPanel* panel);
    QRectF getVisibleArea() const;
    /// In the item's coordinates. Empty if the tileset has no such tile.
    QRectF getTileBounds(int tile) const;

    /// `x` and `y` are those of `visibleArea`.
    Q_INVOKABLE void scrollTo(double x, double y);
    Q_INVOKABLE void zoomBy(int steps);

    void paint(QPainter* painter) override;

signals:
    void layoutChanged();
    void accentChanged();
    /// Precedes the effect of a mouse press.
    void pressed();

protected:
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double getPixelRatio() const;
    double snapToDevicePixels(double length) const;
    double getTileGap() const { return snapToDevicePixels(1); }
    void updateLayout();
    void revealSelectedTile();
    void setScrollOffset(QPointF offset);
    QSizeF getContentSize() const;
    /// The column and row under `point`, clamped to those that exist.
    Cell getCellAt(QPointF point) const;
    QRectF getCellBounds(Cell cell) const;
    /// -1 if the cell has no tile.
    int getTileAt(Cell cell) const;
    TerrainMarks createMarks(const TerrainSet& set, Cell cell) const;
    void markTile(const QMouseEvent& event);
    void paintTile(QPainter& painter, const Tileset& tileset, int tile, const QRectF& bounds) const;
    void paintHighlights(QPainter& painter, const Tileset& tileset, CellRect cells) const;

    QPointer<ArtPanel> m_panel;
    QColor m_accent;
    TilesetId m_tileset;
    std::vector<int> m_collectionTiles; ///< Empty for a sheet, whose ids count along the rows.
    int m_columnCount = 0;
    int m_rowCount = 0;
    QSizeF m_cellSize{1, 1};
    int m_zoomSteps = 0;
    int m_zoomAngle = 0; ///< What the wheel has turned since the last whole step.
    QPointF m_scrollOffset;
    std::optional<QPointF> m_hoverPoint;
    std::optional<Cell> m_dragStart;
    CellRect m_draggedCells;
    std::optional<TerrainSet> m_draftSet; ///< With the marks of the drag in progress.
    std::optional<QPointF> m_panPoint;
    ArtTile m_revealedTile;
};

} // namespace escarp
