#pragma once

#include <QFont>
#include <QPen>
#include <QPolygonF>

// The signs that several flat overlays draw. Sizes are in pixels.
namespace escarp {

/// The shortest stretch of a line that an arrow takes its direction from. From far away a step is under a
/// pixel long, and may point anywhere.
constexpr qreal shortestHeading = 10;

constexpr QColor markOutlineColour{0x12, 0x16, 0x1d};

QPen roundPen(const QColor& colour, qreal width);
/// With a dark edge, so that it shows on any ground.
void drawOutlinedLine(QPainter& painter, const QPolygonF& points, const QColor& colour, qreal width, bool dashed);
/// The same with a head at its end. Fewer than two points draw nothing.
void drawArrow(QPainter& painter, const QPolygonF& points, const QColor& colour, qreal width, bool dashed);
/// A red disc with a cross.
void drawRejection(QPainter& painter, QPointF centre);

QFont tagFont();
/// The room that a tag with this text needs, at the origin.
QRectF tagBox(const QString& text);
void drawTag(QPainter& painter, const QRectF& box, const QString& text, const QColor& edge);

} // namespace escarp
