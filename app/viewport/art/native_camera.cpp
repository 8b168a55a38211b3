#include "app/viewport/art/native_camera.h"

#include "core/art/art_compositor.h"

#include <QtMath>

namespace escarp {

OrbitCamera createNativeCamera(OrbitCamera camera, const Level& level) {
    const ArtLayout layout(level);
    const auto [acrossPixels, alongPixels] = layout.getPixelsPerUnit();
    double upPixels = std::max(level.art->projection.stepPixels, 0) / level.settings.stepHeight;
    // A level board can be seen from any pitch, so it gets the one that leaves the figures undistorted.
    if (const HeightRange heights = level.board.heightEnvelope(); heights.min == heights.max) {
        upPixels = std::sqrt(std::max(acrossPixels * acrossPixels - alongPixels * alongPixels, 0.0));
    }
    const QVector3D backwards = camera.rotation().rotatedVector({0, 0, 1});
    camera.target -= backwards * (camera.target.y() / backwards.y());
    camera.orthographic = true;
    camera.yaw = layout.isIsometric() ? 45 : 0;
    camera.pitch = static_cast<float>(qRadiansToDegrees(std::atan2(alongPixels, upPixels)));
    camera.stretch = static_cast<float>(std::hypot(alongPixels, upPixels) / acrossPixels);
    return camera;
}

OrbitCamera createNativeCamera(const OrbitCamera& camera, const Level& level, PixelRect area) {
    const ArtLayout layout(level);
    const PlanPoint centre =
        layout.toPlan({area.origin.x + area.size.width / 2.0, area.origin.y + area.size.height / 2.0});
    OrbitCamera native = createNativeCamera(camera, level);
    native.size = QSizeF(area.size.width, area.size.height);
    native.span = static_cast<float>(area.size.height / layout.getPixelsPerUnit().x);
    native.target = SceneSpace::of(level.settings).toScene({centre.x, centre.y, 0});
    return native;
}

bool prefersNativeView(const Level& level) {
    return hasTileArt(level) && ArtLayout(level).isIsometric();
}

} // namespace escarp
