#pragma once

#include "core/art/model_placement.h"

#include <QByteArray>

#include <memory>

namespace escarp {

/// The models of one block, as the block has them cached.
struct BlockModels {
    std::shared_ptr<const std::vector<ModelPlacement>> placements{};
    QByteArray pages{}; ///< The block's texture (see tile_texture.h), whose marks tint the models on each tile.
    bool isFaded = false;

    bool operator==(const BlockModels& other) const {
        return placements == other.placements && pages.isSharedWith(other.pages) && isFaded == other.isFaded;
    }
};

} // namespace escarp
