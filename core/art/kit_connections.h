#pragma once

#include "core/art/kit_fitting.h"

namespace escarp {

/// In tile space, the point at `fraction` of the way along `side`, from corner `side` to the next, moved towards the
/// centre to `radius` times its distance.
Float3 getPointOnSide(int side, int sideCount, double fraction, double radius);

/// Whether two sRGB colours are shades of one material. A kit's palette has gradients, so hue counts for most.
bool isSameMaterial(Float4 first, Float4 second);

/// Sets the sides and corners of the fitted tile pieces among `models` from the colour and height of their edges. The
/// material at most corners is plain ground. Another material is a path where it crosses a side between two corners of
/// a different material, and an area otherwise. File names only supply the names of the connections.
void inferSurfaceConnections(std::span<KitModel> models, int sideCount);

/// Gives `connection` to each side of the tile that the fitted model reaches.
void inferWallConnections(KitModel& model, int sideCount, const std::string& connection);

} // namespace escarp
