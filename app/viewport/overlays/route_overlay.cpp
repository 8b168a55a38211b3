#include "app/viewport/overlays/route_overlay.h"

#include "app/documents/document_manager.h"
#include "app/preview/range_preview.h"
#include "app/preview/route_probe.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>

namespace escarp {

RouteOverlay::RouteOverlay(const CameraRig& rig, const DocumentManager& documents, const RangePreview& preview,
                           const RouteProbe& probe)
    : FlatOverlay(rig), m_documents(documents), m_preview(preview), m_probe(probe) {
    connect(&probe, &RouteProbe::changed, this, &QQuickItem::polish);
}

QRectF RouteOverlay::layOut() {
    const Level& level = m_documents.shownLevel();
    const Probe& probe = m_probe.probe();
    const Projector projector = cameraRig().projector();
    const auto project = [&](QPolygonF& pixels, BoardPoint point) {
        if (const auto pixel = projector.pixelOf(point)) {
            pixels << *pixel;
        }
    };

    m_line = m_waypoints = m_obstacles = {};
    m_turnEnds.clear();
    m_thisTurn = probe.thisTurn;
    if (probe.route && probe.route->steps.size() > 1) {
        const auto& steps = probe.route->steps;
        const UnitTypeId& type = m_preview.lead()->unit.type;
        for (std::size_t index = 1; index < steps.size(); ++index) {
            if (QPolygonF end; steps[index].turn > steps[index - 1].turn) {
                project(end, standingPoint(level, type, steps[index - 1].state.place));
                constexpr qreal badgeWidth = 30; // From far away, badges would cover each other and the line.
                if (!end.isEmpty() &&
                    (m_turnEnds.isEmpty() || QLineF(m_turnEnds.back().first, end.front()).length() >= badgeWidth)) {
                    m_turnEnds.append({end.front(), steps[index].turn - 1});
                }
            }
        }
        for (const BoardPoint point : lineAlong(level, type, *probe.route)) {
            project(m_line, point);
        }
    }
    for (const Place waypoint : m_probe.waypoints()) {
        project(m_waypoints, topCentre(level, waypoint));
    }
    if (probe.obstacle) {
        project(m_obstacles, (topCentre(level, probe.obstacle->from) + topCentre(level, probe.obstacle->to)) * 0.5);
    }
    const QPolygonF all = m_line + m_waypoints + m_obstacles;
    constexpr qreal margin = 16;
    return all.isEmpty() ? QRectF() : all.boundingRect().adjusted(-margin, -margin, margin, margin);
}

void RouteOverlay::draw(QPainter& painter) const {
    drawArrow(painter, m_line, Qt::white, m_thisTurn ? 4 : 2.5, !m_thisTurn);

    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(roundPen(markOutlineColour, 2));
    painter.setBrush(Qt::white);
    for (const auto& [centre, turn] : m_turnEnds) {
        painter.drawEllipse(centre, turn < 100 ? 10 : 14, 10);
        painter.drawText(QRectF(centre - QPointF(15, 10), QSizeF(30, 20)), Qt::AlignCenter, QString::number(turn));
    }
    painter.setBrush(QColor(mark_colours::selection));
    for (const QPointF centre : m_waypoints) {
        painter.drawPolygon(QPolygonF{{0, -9}, {9, 0}, {0, 9}, {-9, 0}}.translated(centre));
    }
    for (const QPointF centre : m_obstacles) {
        drawRejection(painter, centre);
    }
}

} // namespace escarp
