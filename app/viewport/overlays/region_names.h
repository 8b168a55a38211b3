#pragma once

#include "app/viewport/overlays/flat_overlay.h"

namespace escarp {

class BoardOperation;

/// A name tag on each region.
class RegionNames : public FlatOverlay {
    Q_OBJECT

public:
    struct Tag {
        QRectF box;
        QString name;
        QColor colour;
    };

    /// Those that are in view, and that no earlier one overlaps.
    static std::vector<Tag> layOutTags(const CameraRig& rig, const Level& level);

    RegionNames(const CameraRig& rig, const DocumentManager& documents, const BoardOperation& operation);

protected:
    QRectF layOut() override;
    void draw(QPainter& painter) const override;

private:
    const DocumentManager& m_documents;
    std::vector<Tag> m_tags;
};

} // namespace escarp
