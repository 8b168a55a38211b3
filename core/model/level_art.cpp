#include "core/model/level_art.h"

#include "core/model/rules.h"

namespace escarp {

bool ArtLayerSettings::operator==(const ArtLayerSettings& other) const {
    const auto getMembers = [](const ArtLayerSettings& value) {
        return std::tie(value.name, value.isVisible, value.isLocked, value.opacity, value.offset.x, value.offset.y,
                        value.tint, value.followsHeight, value.unknownFields, value.traits);
    };
    return getMembers(*this) == getMembers(other);
}

const ArtLayer* LevelArt::findLayer(const ArtLayerId& id) const {
    return findById(layers, id);
}

ArtLayer* LevelArt::findLayer(const ArtLayerId& id) {
    return findById(layers, id);
}

Result<void> checkArtChunkCount(std::size_t chunkCount) {
    if (chunkCount > limits::artChunks) {
        return failure("art-limit", ESCARP_TR("the art layers would cover more than %1 blocks of 32 by 32 cells"),
                       {std::to_string(limits::artChunks)});
    }
    return {};
}

} // namespace escarp
