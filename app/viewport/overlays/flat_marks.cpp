#include "app/viewport/overlays/flat_marks.h"

#include "app/localization/display_text.h"
#include "app/viewport/tile_marks.h"

#include <QPainter>

namespace escarp {

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawOutlinedLine(QPainter& painter, const QPolygonF& points, const QColor& colour, qreal width, bool dashed) {
    painter.setPen(roundPen(QColor(markOutlineColour.red(), markOutlineColour.green(), markOutlineColour.blue(), 190),
                            width + 3.5));
    painter.drawPolyline(points);
    QPen line = roundPen(colour, width);
    if (dashed) {
        line.setDashPattern({2, 3});
    }
    painter.setPen(line);
    painter.drawPolyline(points);
}

void drawArrow(QPainter& painter, const QPolygonF& points, const QColor& colour, qreal width, bool dashed) {
    if (points.size() < 2) {
        return;
    }
    drawOutlinedLine(painter, points, colour, width, dashed);
    QLineF last(points.back(), points.back());
    for (qsizetype index = points.size() - 2; index >= 0 && last.length() < shortestHeading; --index) {
        last.setP1(points[index]);
    }
    painter.setPen(roundPen(markOutlineColour, 2));
    painter.setBrush(colour);
    painter.drawPolygon(QTransform::fromTranslate(last.x2(), last.y2())
                            .rotate(-last.angle())
                            .map(QPolygonF{{8, 0}, {-7, 8}, {-7, -8}}));
}

void drawRejection(QPainter& painter, QPointF centre) {
    painter.setPen(roundPen(markOutlineColour, 2));
    painter.setBrush(QColor(mark_colours::rejection));
    painter.drawEllipse(centre, 9, 9);
    painter.setPen(roundPen(Qt::white, 2));
    painter.drawLine(centre - QPointF(3.5, 3.5), centre + QPointF(3.5, 3.5));
    painter.drawLine(centre - QPointF(3.5, -3.5), centre + QPointF(3.5, -3.5));
}

QFont tagFont() {
    QFont font;
    font.setPixelSize(11);
    font.setWeight(QFont::DemiBold);
    return font;
}

QRectF tagBox(const QString& text) {
    return {0, 0, QFontMetricsF(tagFont()).horizontalAdvance(toSingleLine(text)) + 12, 17};
}

void drawTag(QPainter& painter, const QRectF& box, const QString& text, const QColor& edge) {
    painter.setFont(tagFont());
    painter.setBrush(QColor(markOutlineColour.red(), markOutlineColour.green(), markOutlineColour.blue(), 200));
    painter.setPen(edge);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, toSingleLine(text));
}

} // namespace escarp
