#pragma once

#include "app/viewport/mesh_geometry.h"
#include "core/art/image.h"

#include <QQuick3DTextureData>

namespace escarp {

class AssetCache;
class DocumentManager;

/// The quad and the texture of the active level's reference image. `ReferenceImageNode.qml` draws them.
class ReferenceImageScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    /// Empty unless the image is visible and loaded. A vertex's paint is its texture coordinate and the opacity.
    Q_PROPERTY(escarp::MeshGeometry* quad READ getQuad CONSTANT)
    /// With premultiplied alpha.
    Q_PROPERTY(QQuick3DTextureData* texture READ getTexture CONSTANT)

public:
    ReferenceImageScene(DocumentManager& documents, AssetCache& assets);

    MeshGeometry* getQuad() { return &m_quad; }
    QQuick3DTextureData* getTexture() { return &m_texture; }

private:
    void refresh();

    DocumentManager& m_documents;
    AssetCache& m_assets;
    MeshGeometry m_quad;
    QQuick3DTextureData m_texture;
    std::weak_ptr<const Image> m_uploadedImage;
    QString m_reportedError;
};

} // namespace escarp
