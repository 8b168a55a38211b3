#include "app/viewport/orbit_camera.h"

#include <QPolygonF>

namespace escarp {
namespace {

constexpr float fieldOfView = 30;            // Degrees, top to bottom. Narrow, so that far tiles stay readable.
constexpr float spanPerDistance = 0.535898F; // 2 tan(fieldOfView / 2).
constexpr float closestSpan = 2;
constexpr float widestSpan = 4.F * limits::boardSide;
constexpr float lowestPitch = 8;

} // namespace

float OrbitCamera::reach() const {
    return (content.max - content.min).length() / 2 + ((content.max + content.min) / 2 - target).length() + span;
}

float OrbitCamera::distance() const {
    return orthographic ? reach() : span / spanPerDistance;
}

QVector3D OrbitCamera::position() const {
    return target + rotation().rotatedVector({0, 0, distance()});
}

QMatrix4x4 OrbitCamera::projection() const {
    const auto aspect = static_cast<float>(size.width() / size.height());
    QMatrix4x4 matrix;
    if (orthographic) {
        matrix.ortho(-span * aspect / 2, span * aspect / 2, -span / stretch / 2, span / stretch / 2, 0, 2 * reach());
    } else {
        matrix.perspective(fieldOfView, aspect, distance() / 40, distance() + reach());
    }
    return matrix;
}

QMatrix4x4 OrbitCamera::viewProjection() const {
    QMatrix4x4 matrix = projection();
    matrix.rotate(rotation().conjugated());
    matrix.translate(-position());
    return matrix;
}

QVector3D OrbitCamera::toSceneOffset(QPointF pixels) const {
    const QPointF offset = pixels * span / size.height();
    return rotation().rotatedVector({static_cast<float>(offset.x()), static_cast<float>(-offset.y()) / stretch, 0});
}

Ray OrbitCamera::rayAt(QPointF pixel, SceneSpace space) const {
    const QVector3D sideways = toSceneOffset(pixel - QRectF({}, size).center());
    const QVector3D forward = rotation().rotatedVector({0, 0, -distance()});
    return {space.toBoard(orthographic ? position() + sideways : position()),
            space.toBoard((orthographic ? forward : forward + sideways).normalized())};
}

float OrbitCamera::pixelsPerUnit(QVector3D point) const {
    const float covered = orthographic ? span : std::max((point - position()).length() * spanPerDistance, 1e-3F);
    return static_cast<float>(size.height()) / covered;
}

void OrbitCamera::orbit(QVector3D pivot, float yawBy, float pitchBy) {
    const QVector3D offset = rotation().conjugated().rotatedVector(target - pivot);
    yaw += yawBy;
    pitch = std::clamp(pitch + pitchBy, lowestPitch, 90.F);
    target = pivot + rotation().rotatedVector(offset);
}

void OrbitCamera::zoom(QVector3D pivot, float factor) {
    const float requested = std::clamp(span * factor, closestSpan, widestSpan);
    target = pivot + (target - pivot) * (requested / span);
    span = requested;
}

void OrbitCamera::frame(std::span<const QVector3D> points) {
    constexpr float fill = 0.84F;
    constexpr float smallestFrame = 8; // So that a lone tile does not fill the window.
    target = (content.min + content.max) / 2;
    span = 2 * (content.max - content.min).length();
    // Perspective has no closed form for this, but a few corrections settle it.
    for (int round = 0; round < 8; ++round) {
        const Projector projector(*this);
        QPolygonF outline;
        for (const QVector3D point : points) {
            outline << projector.pixelOf(point).value_or(QPointF());
        }
        const QRectF shown = outline.boundingRect();
        target += toSceneOffset(shown.center() - QRectF({}, size).center());
        const auto share = static_cast<float>(std::max(shown.width() / size.width(), shown.height() / size.height()));
        span = std::max(span * std::max(share / fill, 0.6F), smallestFrame);
    }
}

std::optional<QPointF> Projector::pixelOf(QVector3D point) const {
    const QVector4D clip = m_matrix.map(QVector4D(point, 1));
    if (clip.w() <= 1e-3F) {
        return std::nullopt;
    }
    return QPointF((1 + clip.x() / clip.w()) * m_size.width() / 2, (1 - clip.y() / clip.w()) * m_size.height() / 2);
}

bool Projector::mayShow(const SceneBox& box) const {
    std::array<bool, 4> someInside{};
    for (int index = 0; index < 8; ++index) {
        const QVector4D clip = m_matrix.map(QVector4D(box.corner(index), 1));
        someInside[0] |= clip.x() >= -clip.w();
        someInside[1] |= clip.x() <= clip.w();
        someInside[2] |= clip.y() >= -clip.w();
        someInside[3] |= clip.y() <= clip.w();
    }
    return std::ranges::all_of(someInside, std::identity{});
}

} // namespace escarp
