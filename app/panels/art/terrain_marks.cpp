#include "app/panels/art/terrain_marks.h"

#include <QLineF>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace escarp {

TerrainMarks::TerrainMarks(const TerrainSet& set, const QRectF& cell, bool isIsometric)
    : m_set(set), m_cell(cell), m_isIsometric(isIsometric && set.shape == TileShape::Square) {}

QPointF TerrainMarks::getSlotPoint(int slot) const {
    const int slotCount = m_set.getSlotCount();
    slot = (slot + slotCount) % slotCount;
    if (!m_set.isCornerSlot(slot)) {
        return (getSlotPoint(slot - 1) + getSlotPoint(slot + 1)) / 2;
    }
    // Scaled so that the outermost corners touch the bounds.
    const double angle = 2 * std::numbers::pi * slot / slotCount;
    const double inradius = std::cos(2 * std::numbers::pi / slotCount);
    QPointF point(std::sin(angle) / (m_set.shape == TileShape::HexFlat ? 1 : inradius),
                  -std::cos(angle) / (m_set.shape == TileShape::HexPointy ? 1 : inradius));
    if (m_isIsometric) {
        point = QPointF(point.x() - point.y(), point.x() + point.y()) / 2;
    }
    return m_cell.center() + QPointF(point.x() * m_cell.width(), point.y() * m_cell.height()) / 2;
}

int TerrainMarks::findNearestSlot(QPointF point) const {
    int nearest = -1;
    const auto getDistance = [&](int slot) { return QLineF(point, getSlotPoint(slot)).length(); };
    for (int slot = 0; slot < m_set.getSlotCount(); ++slot) {
        if (m_set.usesSlot(slot) && (nearest < 0 || getDistance(slot) < getDistance(nearest))) {
            nearest = slot;
        }
    }
    return nearest;
}

QPolygonF TerrainMarks::getMarkPolygon(int slot) const {
    const QPointF point = getSlotPoint(slot);
    const double extent = m_set.type == TerrainSetType::Mixed ? 0.5 : 0.72;
    const auto moveTowards = [&](QPointF target, double fraction) { return point + (target - point) * fraction; };
    return QList<QPointF>{moveTowards(getSlotPoint(slot - 1), extent), point,
                          moveTowards(getSlotPoint(slot + 1), extent), moveTowards(m_cell.center(), extent)};
}

void TerrainMarks::paintPattern(QPainter& painter, const TerrainPattern& pattern) const {
    for (int slot = 0; slot < m_set.getSlotCount(); ++slot) {
        if (const int colour = pattern.colours[slot]; colour != 0 && m_set.usesSlot(slot)) {
            QColor fill = QColor::fromRgb(m_set.colours[colour - 1].colour);
            // A terrain's colour resembles its art, so the outline carries the mark.
            painter.setPen(fill.lightnessF() > 0.7F ? fill.darker(250) : fill.lighter(190));
            fill.setAlpha(150);
            painter.setBrush(fill);
            painter.drawPolygon(getMarkPolygon(slot));
        }
    }
}

} // namespace escarp
