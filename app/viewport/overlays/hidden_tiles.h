#pragma once

#include "app/viewport/overlays/flat_overlay.h"

#include <QPolygonF>

namespace escarp {

/// Shows the tiles under the brush, and selected ones, through whatever stands in front of them.
class HiddenTiles : public FlatOverlay {
    Q_OBJECT

public:
    HiddenTiles(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools);

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    struct Top {
        QPolygonF outline;
        QColor terrain;
        QColor mark;
    };

    void addIfHidden(std::span<const Place> places, Colour mark);

    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    std::vector<Top> m_tops;
};

} // namespace escarp
