#pragma once

#include "app/viewport/orbit_camera.h"
#include "core/model/art_tile.h"

namespace escarp {

/// `camera`, turned and stretched so that the board lines up with its art: each cell has the shape that it has in the
/// game, and each height step rises by `ArtProjection::stepPixels`. The point of height 0 in the middle stays there.
OrbitCamera createNativeCamera(OrbitCamera camera, const Level& level);

/// A native camera that shows exactly `area` of the art, pixel for pixel.
OrbitCamera createNativeCamera(const OrbitCamera& camera, const Level& level, PixelRect area);

/// Whether the level has tile art that only the native view shows undistorted.
bool prefersNativeView(const Level& level);

} // namespace escarp
