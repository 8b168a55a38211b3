#pragma once

#include "core/art/art_pattern.h"
#include "core/edit/art_edits.h"

namespace escarp {

/// The brush's settings for art layers.
struct ArtBrush {
    /// If set, painting, erasing, picking and the selection commands act on `layer` instead of the board.
    bool isActive = false;
    ArtLayerId layer{}; ///< Empty only if the level has no art layer. Painting then adds one.
    ArtPattern pattern{};
    bool isRandom = false; ///< Each cell gets one of the pattern's tiles, weighted by their probabilities.

    std::optional<ArtLayerId> getActiveLayer() const { return isActive ? std::optional(layer) : std::nullopt; }
    /// Whether one click paints more than one tile of the pattern.
    bool paintsBlock() const { return isActive && !isRandom && pattern.tiles.size() > 1; }
    bool operator==(const ArtBrush&) const = default;
};

} // namespace escarp
