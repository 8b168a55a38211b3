#include "app/viewport/overlays/flat_overlay.h"

#include <QPainter>

namespace escarp {

FlatOverlay::FlatOverlay(const CameraRig& rig) : m_rig(rig) {
    connect(&rig, &CameraRig::moved, this, &QQuickItem::polish);
    polish();
}

void FlatOverlay::updatePolish() {
    const QRect area = layOut().intersected(QRectF({}, m_rig.camera().size)).toAlignedRect();
    setOpacity(area.isEmpty() ? 0 : 1);
    if (!area.isEmpty()) {
        setPosition(area.topLeft());
        setSize(area.size());
        update();
    }
}

void FlatOverlay::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(-position());
    draw(*painter);
}

} // namespace escarp
