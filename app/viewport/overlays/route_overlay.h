#pragma once

#include "app/viewport/overlays/flat_overlay.h"

#include <QPolygonF>

namespace escarp {

/// The way to the tile under the pointer: solid within this turn, dashed beyond it with a numbered mark where each
/// turn ends. Also the waypoints, and a cross on whatever stops the unit.
class RouteOverlay : public FlatOverlay {
    Q_OBJECT

public:
    RouteOverlay(const CameraRig& rig, const DocumentManager& documents, const RangePreview& preview,
                 const RouteProbe& probe);

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    const DocumentManager& m_documents;
    const RangePreview& m_preview;
    const RouteProbe& m_probe;
    QPolygonF m_line;
    bool m_thisTurn = false;
    QList<std::pair<QPointF, int>> m_turnEnds;
    QPolygonF m_waypoints;
    QPolygonF m_obstacles;
};

} // namespace escarp
