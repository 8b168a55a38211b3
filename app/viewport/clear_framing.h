#pragma once

#include "app/viewport/orbit_camera.h"

#include <QRectF>

/// Keeps the board clear of the cards and legends that float over the view. `areas` are in pixels.
namespace escarp {

/// Whether one of `areas` overlaps the convex outline of `points`, as `camera` shows them.
bool isOutlineCovered(const OrbitCamera& camera, std::span<const QVector3D> points, std::span<const QRectF> areas);

/// `camera`, which frames `points`, panned and then zoomed out as little as possible so that none of `areas` covers
/// them. Unchanged if they would have to become too small.
OrbitCamera frameClearOf(OrbitCamera camera, std::span<const QVector3D> points, std::span<const QRectF> areas);

} // namespace escarp
