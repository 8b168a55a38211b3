#pragma once

#include "app/viewport/block_key.h"
#include "app/viewport/mesh_geometry.h"
#include "app/viewport/pixel_texture.h"

#include <QVector2D>
#include <QtQml/qqmlregistration.h>

#include <utility>

namespace escarp {

/// The meshes and the texture of one block. It is reused for another key once its own has long been out of view.
class BoardBlock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene makes these")
    Q_PROPERTY(escarp::MeshGeometry* tops READ tops CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* plainFaces READ plainFaces CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* patternedTops READ getPatternedTops CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* coveredTops READ getCoveredTops CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* objects READ objects CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* tiles READ tiles CONSTANT)

    Q_PROPERTY(QVector3D origin READ origin NOTIFY changed)
    Q_PROPERTY(QVector2D texelsPerUnit READ texelsPerUnit NOTIFY changed)
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(bool seeThrough READ isSeeThrough NOTIFY changed)

public:
    struct Look {
        QVector3D origin{};
        QVector2D texelsPerUnit{};
        bool shown = false;
        bool seeThrough = false;

        bool operator==(const Look&) const = default;
    };

    using QObject::QObject;

    MeshGeometry* tops() { return &m_tops; }
    MeshGeometry* plainFaces() { return &m_plainFaces; }
    MeshGeometry* getPatternedTops() { return &m_patternedTops; }
    MeshGeometry* getCoveredTops() { return &m_coveredTops; }
    /// Units, props and walls, in the scene's own coordinates.
    MeshGeometry* objects() { return &m_objects; }
    QQuick3DTextureData* tiles() { return &m_tiles; }

    const Look& look() const { return m_look; }
    void setLook(const Look& look) {
        if (std::exchange(m_look, look) != look) {
            emit changed();
        }
    }

    QVector3D origin() const { return m_look.origin; }
    QVector2D texelsPerUnit() const { return m_look.texelsPerUnit; }
    bool isShown() const { return m_look.shown; }
    bool isSeeThrough() const { return m_look.seeThrough; }

signals:
    void changed();

private:
    MeshGeometry m_tops;
    MeshGeometry m_plainFaces;
    MeshGeometry m_patternedTops;
    MeshGeometry m_coveredTops;
    MeshGeometry m_objects;
    PixelTexture m_tiles;

    Look m_look;
};

} // namespace escarp
