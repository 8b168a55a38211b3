#pragma once

#include "app/preview/highlight.h"
#include "app/viewport/overlays/flat_overlay.h"

namespace escarp {

/// Outlines the tiles of each highlighted entity, and tags it with its part in the selected event or condition.
class HighlightOverlay : public FlatOverlay {
    Q_OBJECT

public:
    HighlightOverlay(const CameraRig& rig, const DocumentManager& documents);

    void setHighlights(const std::vector<EntityHighlight>& highlights);

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    struct Mark {
        QList<QLineF> edges{};
        QRectF tagBox{};
        QString label{};
        QColor colour{};
    };

    const DocumentManager& m_documents;
    std::vector<EntityHighlight> m_highlights;
    std::vector<Mark> m_marks;
};

} // namespace escarp
