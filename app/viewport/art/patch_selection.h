#pragma once

#include "app/viewport/block_key.h"
#include "core/art/art_layout.h"

namespace escarp {

/// A piece of art that is composited into one texture, at the lowest resolution that is not below the screen's. Its
/// texture is a few hundred pixels across, so memory and the cost of an edit depend on the window, not on the board.
struct PatchKey {
    PixelRect area{}; ///< Of the texture, in pixels of `mipLevel`. It includes a border of `patchBorder`.
    int mipLevel = 0;
    /// The block whose columns it lies on. None for a patch of the native view, which is one flat rectangle.
    std::optional<BlockKey> block{};
    PixelRect columns{}; ///< Those of the block that it lies on, from 0,0 to 31,31.

    auto operator<=>(const PatchKey&) const = default;
};

/// Pixels that overlap the next patch, so that filtering shows no seam.
constexpr int patchBorder = 4;

/// The patches on those parts of `blocks` that `camera` sees. `extent` holds every tile.
std::vector<PatchKey> selectColumnPatches(const Level& level, const ArtLayout& layout, std::span<const BlockKey> blocks,
                                          CellRect extent, const OrbitCamera& camera);

/// The patches of the native view that `camera` sees of `content`, which is in full-size pixels.
std::vector<PatchKey> selectNativePatches(const Level& level, const ArtLayout& layout, PixelRect content,
                                          const OrbitCamera& camera);

} // namespace escarp
