#include "app/viewport/overlays/lane_overlay.h"

#include "app/documents/document_manager.h"
#include "app/localization/localization.h"
#include "app/preview/lane_watch.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>

namespace escarp {
namespace {

std::vector<BoardPoint> laneLine(const Level& level, const LaneRoute& route, bool inAir) {
    std::vector<BoardPoint> line;
    for (const LaneStep& step : route.steps) {
        BoardPoint point = standingPoint(level, route.creep, step.place);
        point.z = level.board.at(step.place).exists() || line.empty() ? point.z : line.back().z;
        line.push_back(point);
    }
    if (inAir && line.size() > 2) { // Level flight, clear of all that it passes over.
        const double ceiling = std::ranges::max(line, {}, &BoardPoint::z).z;
        std::ranges::for_each(std::span(line).subspan(1, line.size() - 2),
                              [&](BoardPoint& point) { point.z = ceiling; });
    }
    return line;
}

void drawChevrons(QPainter& painter, const QPolygonF& points, const QRectF& view) {
    constexpr qreal apart = 64;
    qreal next = apart / 2;
    for (qsizetype from = 0, index = 1; index < points.size(); ++index) {
        const QLineF segment(points[from], points[index]);
        if (segment.length() < shortestHeading) {
            continue;
        }
        from = index;
        if (!view.contains(segment.p1()) && !view.contains(segment.p2())) {
            continue;
        }
        while (next < std::min(segment.length(), view.width() + view.height())) {
            const QPointF at = segment.pointAt(next / segment.length());
            const QTransform turn = QTransform::fromTranslate(at.x(), at.y()).rotate(-segment.angle());
            painter.drawPolygon(turn.map(QPolygonF{{6, 0}, {-4, 5.5}, {-4, -5.5}}));
            next += apart;
        }
        next = std::max(next - segment.length(), 0.0);
    }
}

} // namespace

LaneOverlay::LaneOverlay(const CameraRig& rig, const DocumentManager& documents, const LaneWatch& lanes)
    : FlatOverlay(rig), m_documents(documents), m_lanes(lanes) {
    connect(&lanes, &LaneWatch::changed, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::stateChanged, this, &QQuickItem::polish);
}

QStringList LaneOverlay::tags() const {
    QStringList texts;
    std::ranges::transform(m_tags, std::back_inserter(texts), &Tag::text);
    return texts;
}

void LaneOverlay::addTag(QPointF spawn, const QString& text, QColor colour) {
    const QRectF view({}, cameraRig().camera().size);
    if (!view.contains(spawn)) {
        return;
    }
    QRectF box = tagBox(text);
    box.moveCenter(spawn.toPoint() - QPoint(0, 26));
    box.moveLeft(std::max(2.0, std::min(box.left(), view.right() - box.width() - 2)));
    while (std::ranges::any_of(m_tags, [&](const Tag& tag) { return tag.box.intersects(box); })) {
        box.translate(0, -box.height() - 2);
    }
    m_tags.push_back({box, text, colour});
}

QRectF LaneOverlay::layOut() {
    const Level& level = m_documents.shownLevel();
    const Projector projector = cameraRig().projector();
    m_lines.clear();
    m_stops.clear();
    m_tags.clear();
    m_gaps.clear();
    QPolygonF all;
    for (const LaneRoute& route : m_lanes.routes()) {
        const UnitType* const creep = findById(level.rules.unitTypes, route.creep);
        if (creep == nullptr || !level.lanes.contains(route.lane)) {
            continue;
        }
        Line& line = m_lines.emplace_back(Line{{}, laneColour(level, route.lane), creep->style == MoveStyle::Fly});
        for (const BoardPoint point : laneLine(level, route, line.inAir)) {
            if (const auto pixel = projector.pixelOf(point);
                pixel && (line.points.isEmpty() || (*pixel - line.points.back()).manhattanLength() > 2)) {
                line.points << *pixel;
            }
        }
        line.points.translate(line.inAir ? QPointF(4, -6) : QPointF()); // From above it would hide the one below.
        all += line.points;
        const auto end = route.blockage ? projector.pixelOf(topCentre(level, route.blockage->to)) : std::nullopt;
        if (end && !line.points.isEmpty()) {
            m_gaps.emplace_back(line.points.back(), *end);
        }
        if (!line.points.isEmpty() && level.lanes.at(route.lane).stops.size() > 1) {
            addTag(line.points.front(), routeTitle(level, route),
                   route.blockage ? QColor(mark_colours::rejection) : line.colour);
        }
    }
    for (const auto& [id, lane] : level.lanes) {
        for (int index = 0; index < std::ssize(lane.stops); ++index) {
            if (const auto centre = projector.pixelOf(topCentre(level, lane.stops[index]))) {
                m_stops.push_back(
                    {*centre, laneColour(level, id), index, index > 0 && index + 1 == std::ssize(lane.stops)});
                all << *centre;
            }
        }
    }
    constexpr qreal margin = 16;
    QRectF area = all.isEmpty() ? QRectF() : all.boundingRect().adjusted(-margin, -margin, margin, margin);
    for (const Tag& tag : m_tags) {
        area |= tag.box.adjusted(-2, -2, 2, 2);
    }
    return area;
}

void LaneOverlay::draw(QPainter& painter) const {
    for (const Line& line : m_lines) {
        drawOutlinedLine(painter, line.points, line.colour, line.inAir ? 2 : 3.5, line.inAir);
        painter.setPen(roundPen(markOutlineColour, 1.5));
        painter.setBrush(line.colour);
        drawChevrons(painter, line.points, {position(), size()});
    }
    for (const QLineF& gap : m_gaps) {
        drawOutlinedLine(painter, {gap.p1(), gap.p2()}, mark_colours::rejection, 2, true);
        drawRejection(painter, gap.center());
    }
    painter.setFont(tagFont());
    for (const Stop& stop : m_stops) {
        painter.setPen(roundPen(markOutlineColour, 2));
        painter.setBrush(stop.colour);
        const QRectF box(stop.centre - QPointF(10, 10), QSizeF(20, 20));
        painter.drawRoundedRect(box, stop.isExit ? 3 : 10, stop.isExit ? 3 : 10);
        painter.setBrush(markOutlineColour);
        if (stop.isExit) {
            painter.drawRect(box.adjusted(7, 7, -7, -7));
        } else if (stop.index == 0) {
            painter.drawPolygon(QPolygonF{{4, 0}, {-2.5, 3.5}, {-2.5, -3.5}}.translated(stop.centre));
        } else {
            painter.drawText(box, Qt::AlignCenter, QString::number(stop.index));
        }
    }
    for (const Tag& tag : m_tags) {
        drawTag(painter, tag.box, tag.text, tag.colour);
    }
}

} // namespace escarp
