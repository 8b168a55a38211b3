#pragma once

#include <QQuick3DTextureData>

namespace escarp {

/// Texture data whose changes take one frame. Qt's class announces a change while that frame is being synchronized,
/// which schedules a second, identical frame. The renderer finds new pixels without the announcement.
class PixelTexture : public QQuick3DTextureData {
protected:
    QSSGRenderGraphObject* updateSpatialNode(QSSGRenderGraphObject* node) override {
        const QSignalBlocker blocker(node != nullptr ? this : nullptr);
        return QQuick3DTextureData::updateSpatialNode(node);
    }
};

} // namespace escarp
