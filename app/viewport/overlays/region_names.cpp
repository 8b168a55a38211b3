#include "app/viewport/overlays/region_names.h"

#include "app/documents/document_manager.h"
#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/tools/board_operation.h"
#include "app/viewport/decoration.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>

namespace escarp {

RegionNames::RegionNames(const CameraRig& rig, const DocumentManager& documents, const BoardOperation& operation)
    : FlatOverlay(rig), m_documents(documents) {
    connect(&documents, &DocumentManager::stateChanged, this, &QQuickItem::polish);
    connect(&operation, &BoardOperation::changed, this, &QQuickItem::polish);
}

std::vector<RegionNames::Tag> RegionNames::layOutTags(const CameraRig& rig, const Level& level) {
    const Projector projector = rig.projector();
    const QFontMetricsF metrics(tagFont());
    std::vector<Tag> tags;
    for (const auto& [id, region] : level.regions) {
        if (region.places.empty()) {
            continue;
        }
        const auto foot = projector.pixelOf(topCentre(level, regionPost(region)));
        const QString name = metrics.elidedText(toSingleLine(toQString(region.name)), Qt::ElideRight, 160);
        QRectF box = tagBox(name);
        box.moveCenter(foot.value_or(QPointF(-999, -999)).toPoint() + QPoint(0, 16));
        const bool covered = std::ranges::any_of(tags, [&](const Tag& tag) { return tag.box.intersects(box); });
        if (!covered && box.intersects(QRectF({}, rig.camera().size))) {
            tags.push_back({box, name, QColor(regionColour(level, region))});
        }
    }
    return tags;
}

QRectF RegionNames::layOut() {
    m_tags = layOutTags(cameraRig(), m_documents.level());
    QRectF area;
    for (const Tag& tag : m_tags) {
        area |= tag.box.adjusted(-2, -2, 2, 2);
    }
    return area;
}

void RegionNames::draw(QPainter& painter) const {
    for (const Tag& tag : m_tags) {
        drawTag(painter, tag.box, tag.name, tag.colour);
    }
}

} // namespace escarp
