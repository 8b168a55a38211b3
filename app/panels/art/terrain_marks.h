#pragma once

#include "core/model/tileset.h"

#include <QPolygonF>

class QPainter;

namespace escarp {

/// Where the edges and corners of a terrain set lie on the image of a tile.
class TerrainMarks {
public:
    /// `cell` bounds the cell's outline, which is a diamond if `isIsometric`. `set` must outlive this.
    TerrainMarks(const TerrainSet& set, const QRectF& cell, bool isIsometric);

    /// The slot nearest to `point` among those that the set's type uses.
    int findNearestSlot(QPointF point) const;
    QPolygonF getMarkPolygon(int slot) const;
    void paintPattern(QPainter& painter, const TerrainPattern& pattern) const;

private:
    QPointF getSlotPoint(int slot) const;

    const TerrainSet& m_set;
    QRectF m_cell;
    bool m_isIsometric;
};

} // namespace escarp
