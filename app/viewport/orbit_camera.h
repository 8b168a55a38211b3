#pragma once

#include "app/viewport/scene_space.h"

#include <QMatrix4x4>
#include <QQuaternion>
#include <QSizeF>

#include <span>

namespace escarp {

/// A camera that looks at `target`, and the arithmetic between its view and the scene. Pixels are the view's own.
struct OrbitCamera {
    static constexpr float isometricPitch = 35.264389F; ///< atan(1 / sqrt 2): all three axes look equally long.

    QVector3D target{};
    float yaw = 25;   ///< Degrees anticlockwise from looking north.
    float pitch = 42; ///< Degrees down from the horizon.
    float span = 16;  ///< World units that the view's height covers at the target.
    bool orthographic = false;
    float stretch = 1; ///< How much taller than wide the image is scaled. Only for an orthographic camera.
    QSizeF size{1, 1};
    SceneBox content{}; ///< Sets the clipping planes.

    QQuaternion rotation() const { return QQuaternion::fromEulerAngles(-pitch, yaw, 0); }
    QVector3D position() const;
    QMatrix4x4 projection() const;
    QMatrix4x4 viewProjection() const;

    /// From the target to the point, as far from the camera, that is `pixels` from the middle of the view.
    QVector3D toSceneOffset(QPointF pixels) const;
    Ray rayAt(QPointF pixel, SceneSpace space) const;
    /// How large a world unit looks at `point`.
    float pixelsPerUnit(QVector3D point) const;

    /// In these two, `pivot` stays where it is in the view.
    void orbit(QVector3D pivot, float yawBy, float pitchBy);
    void zoom(QVector3D pivot, float factor);
    /// Centres `points` and makes them fill most of the view.
    void frame(std::span<const QVector3D> points);

private:
    float reach() const;
    float distance() const;
};

/// Maps many points through one camera.
class Projector {
public:
    explicit Projector(const OrbitCamera& camera, SceneSpace space = {})
        : m_matrix(camera.viewProjection()), m_size(camera.size), m_space(space) {}

    /// Nothing for a point behind the camera.
    std::optional<QPointF> pixelOf(QVector3D point) const;
    std::optional<QPointF> pixelOf(BoardPoint point) const { return pixelOf(m_space.toScene(point)); }
    /// False only if no part of `box` can be in view.
    bool mayShow(const SceneBox& box) const;

private:
    QMatrix4x4 m_matrix;
    QSizeF m_size;
    SceneSpace m_space;
};

} // namespace escarp
