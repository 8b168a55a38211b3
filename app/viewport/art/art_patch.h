#pragma once

#include "app/viewport/mesh_geometry.h"
#include "app/viewport/pixel_texture.h"

namespace escarp {

/// The meshes and the composited texture of one piece of the board's art. It is reused for other pieces.
class ArtPatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene makes these")
    Q_PROPERTY(escarp::MeshGeometry* tops READ getTops CONSTANT)
    Q_PROPERTY(escarp::MeshGeometry* cliffs READ getCliffs CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* texture READ getTexture CONSTANT)
    Q_PROPERTY(QVector3D origin READ getOrigin NOTIFY changed)
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(bool seeThrough READ isSeeThrough NOTIFY changed)

public:
    struct State {
        QVector3D origin{};
        bool isShown = false;
        bool isSeeThrough = false;

        bool operator==(const State&) const = default;
    };

    using QObject::QObject;

    MeshGeometry* getTops() { return &m_tops; }
    MeshGeometry* getCliffs() { return &m_cliffs; }
    QQuick3DTextureData* getTexture() { return &m_texture; }

    const State& getState() const { return m_state; }
    void setState(const State& state) {
        if (std::exchange(m_state, state) != state) {
            emit changed();
        }
    }
    QVector3D getOrigin() const { return m_state.origin; }
    bool isShown() const { return m_state.isShown; }
    bool isSeeThrough() const { return m_state.isSeeThrough; }

signals:
    void changed();

private:
    MeshGeometry m_tops;
    MeshGeometry m_cliffs;
    PixelTexture m_texture;
    State m_state;
};

} // namespace escarp
