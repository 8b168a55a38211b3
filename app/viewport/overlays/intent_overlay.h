#pragma once

#include "app/viewport/overlays/flat_overlay.h"

#include <QPolygonF>

namespace escarp {

class IntentWatch;

/// An arrow along each enemy's first move, a dashed one to its target, and a tag with what it does. The unit under the
/// pointer also says why.
class IntentOverlay : public FlatOverlay {
    Q_OBJECT

public:
    IntentOverlay(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools,
                  const IntentWatch& intents);

    /// The texts of the tags that are in view.
    QStringList tags() const;

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    struct Sign {
        QPolygonF way;
        QPolygonF blow;
        QColor colour;
        QRectF box;
        QString text;
    };

    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    const IntentWatch& m_intents;
    std::vector<Sign> m_signs; ///< That of the unit under the pointer comes last.
};

} // namespace escarp
