#pragma once

#include "core/grid/cell.h"

#include <array>

namespace escarp {

/// What a placed model stands for.
enum class ModelUse : std::uint8_t { Surface, Column, Scenery, Prop, Wall, Object, Unit };

/// One instance of a model. A point of tile space is scaled, rotated about +y and translated, in that order, into the
/// space of the viewport and of glTF: x east, y up, z south.
struct ModelPlacement {
    int assetIndex = 0; ///< In `ModelArt::assets`.
    ModelUse use = ModelUse::Surface;
    Place place{};
    std::array<double, 3> position{};
    double yaw = 0; ///< In radians, anticlockwise as seen from above.
    std::array<float, 3> scale{1, 1, 1};
    bool isEnclosed = false; ///< Of a surface: its neighbours hide its outer walls.

    bool operator==(const ModelPlacement&) const = default;
};

} // namespace escarp
