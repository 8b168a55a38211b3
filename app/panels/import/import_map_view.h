#pragma once

#include "app/panels/level_import.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace escarp {

/// The map of the import dialog: its art under the inferred obstacles, costs and heights. A click or a drag selects
/// tiles, the wheel zooms, and any other button pans.
class ImportMapView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(escarp::LevelImport* source READ getSource WRITE setSource NOTIFY sourceChanged)
    /// Of the cell under the pointer. Empty if there is none.
    Q_PROPERTY(QString cellDescription MEMBER m_cellDescription NOTIFY cellDescriptionChanged)

public:
    ImportMapView();

    LevelImport* getSource() const { return m_source; }
    void setSource(LevelImport* source);
    /// In the item's coordinates. There must be a map.
    QPointF getCellCentre(Cell cell) const;

    void paint(QPainter* painter) override;

signals:
    void sourceChanged();
    void cellDescriptionChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverEnterEvent(QHoverEvent* event) override { hoverMoveEvent(event); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const MapPreview* getMap() const { return m_source.isNull() ? nullptr : m_source->getMapPreview(); }
    /// From the pixels of the art to the item.
    QTransform getViewTransform() const;
    void setHoveredCell(std::optional<Cell> cell);
    void paintEntities(QPainter& painter, const MapPreview& map) const;
    void paintCells(QPainter& painter, const MapPreview& map) const;

    QPointer<LevelImport> m_source;
    double m_zoom = 1; ///< 1 fits the map.
    QPointF m_pan;     ///< From the centre of the map to that of the view, in the pixels of the art.
    std::optional<QPointF> m_panPoint;
    std::optional<QRectF> m_dragRect; ///< In the item's coordinates, from the press to the pointer.
    std::optional<Cell> m_hoveredCell;
    QString m_cellDescription;
};

} // namespace escarp
