#pragma once

#include "app/viewport/overlays/flat_overlay.h"

namespace escarp {

/// Upright text on the tiles that are in plain view and large enough for it: heights, coordinates and costs, and the
/// search view's g, h and f and its arrows.
class LabelOverlay : public FlatOverlay {
    Q_OBJECT

public:
    struct Label {
        Place place{};
        QPointF centre{};
        qreal tilePixels = 0;
        QStringList lines{};
        std::optional<QPointF> arrowTo{};
    };

    LabelOverlay(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools,
                 const RangePreview& preview, const RouteProbe& probe, const ViewOptions& view);

    const std::vector<Label>& labels() const { return m_labels; }

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    /// A blank label for each tile that could carry one.
    std::vector<Label> tilesInView() const;

    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    const RangePreview& m_preview;
    const RouteProbe& m_probe;
    const ViewOptions& m_view;
    std::vector<Label> m_labels;
};

} // namespace escarp
