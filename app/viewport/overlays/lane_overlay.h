#pragma once

#include "app/viewport/overlays/flat_overlay.h"

#include <QPolygonF>

namespace escarp {

class LaneWatch;

/// Every lane's routes with arrows for their direction, solid on the ground and dashed in the air, and its stops.
/// A tag at the spawn gives each route's length and time.
class LaneOverlay : public FlatOverlay {
    Q_OBJECT

public:
    LaneOverlay(const CameraRig& rig, const DocumentManager& documents, const LaneWatch& lanes);

    /// The texts of the tags that are in view.
    QStringList tags() const;

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    struct Line {
        QPolygonF points;
        QColor colour;
        bool inAir = false;
    };
    struct Stop {
        QPointF centre;
        QColor colour;
        int index = 0;
        bool isExit = false;
    };
    struct Tag {
        QRectF box;
        QString text;
        QColor colour;
    };

    void addTag(QPointF spawn, const QString& text, QColor colour);

    const DocumentManager& m_documents;
    const LaneWatch& m_lanes;
    std::vector<Line> m_lines;
    std::vector<Stop> m_stops;
    std::vector<Tag> m_tags;
    std::vector<QLineF> m_gaps; ///< Between stops that no way joins.
};

} // namespace escarp
