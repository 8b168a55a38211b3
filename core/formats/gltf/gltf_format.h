#pragma once

#include "core/formats/format.h"

namespace escarp {

inline bool isGlb(std::string_view bytes) {
    return bytes.starts_with("glTF");
}

/// The level as a binary glTF model, as docs/in-your-game.md describes it.
Result<WrittenLevel> writeGltf(const Level& level, const WriteContext& destination = {});

} // namespace escarp
