#pragma once

#include "core/art/model_geometry.h"

#include <span>

namespace escarp {

/// A model that is being imported, with its decoded file.
struct KitModel {
    ModelAsset asset{};
    std::shared_ptr<const ModelData> data{};
};

/// Sets the scale, pivot, rotation, bounds, role, connections and weight of each asset, from its geometry, its colours
/// and its name. All get one scale: `kitScale` if given, or else the one that makes the kit's tile pieces fill a tile.
void fitKit(std::span<KitModel> models, std::optional<double> kitScale = {});

/// Sets the bounds of `asset` to those of `data`.
void storeBounds(ModelAsset& asset, const ModelData& data);

} // namespace escarp
