#pragma once

#include "core/base/ids.h"

#include <cstdint>

namespace escarp {

using TilesetId = Id<struct TilesetTag>;

/// The orientation of an image: the flips first, then the rotation, both about
/// its centre. Each combination of Tiled's four flags has its own value, so two values can be equivalent.
struct ArtTransform {
    static constexpr int rotationStep = 30;

    bool flipX = false;        ///< Swaps left and right.
    bool flipY = false;        ///< Swaps top and bottom.
    std::int16_t rotation = 0; ///< Degrees clockwise: a multiple of `rotationStep` from 0 to 330.

    /// `degrees` is any multiple of `rotationStep`.
    static constexpr ArtTransform fromRotation(int degrees, bool isFlipped = false) {
        return {isFlipped, false, static_cast<std::int16_t>((degrees % 360 + 360) % 360)};
    }
    /// The equivalent value that has no `flipY`.
    constexpr ArtTransform normalize() const { return fromRotation(rotation + (flipY ? 180 : 0), flipX != flipY); }
    /// This transform followed by `next`, normalized.
    constexpr ArtTransform then(ArtTransform next) const {
        const ArtTransform first = normalize();
        const ArtTransform second = next.normalize();
        return fromRotation(second.rotation + (second.flipX ? -first.rotation : first.rotation),
                            first.flipX != second.flipX);
    }

    auto operator<=>(const ArtTransform&) const = default;
};

/// One image of a tileset, with its orientation. The rules need not have the tileset or the tile.
struct ArtTile {
    TilesetId tileset{}; ///< Empty: no tile.
    int tile = 0;        ///< The id within the tileset. On a sheet, ids count along the rows from 0.
    ArtTransform transform{};

    bool empty() const { return tileset.empty(); }
    auto operator<=>(const ArtTile&) const = default;
};

struct PixelPoint {
    int x = 0;
    int y = 0; ///< Downwards.

    auto operator<=>(const PixelPoint&) const = default;
};

struct PixelSize {
    int width = 0;
    int height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    auto operator<=>(const PixelSize&) const = default;
};

struct PixelRect {
    PixelPoint origin{}; ///< Top left.
    PixelSize size{};

    auto operator<=>(const PixelRect&) const = default;
};

/// What a level's art may hold.
namespace limits {
constexpr int tilesets = 1024;
constexpr int tileId = (1 << 24) - 1;
constexpr int tileDefinitions = 65536; ///< Of one tileset.
constexpr int terrainSets = 256;       ///< Of one tileset.
constexpr int terrainColours = 254;    ///< Of one terrain set.
constexpr int artLayers = 256;
constexpr int artChunks = 32768;     ///< Blocks of 32 by 32 cells in all art layers together: 256 MiB.
constexpr int artVariants = 256;     ///< Of the top or the side of one terrain.
constexpr int frameMargin = 1 << 24; ///< In pixels.
constexpr int artSeed = 999'999'999;
constexpr int artPixels = 32768; ///< Of any size or offset.
} // namespace limits

} // namespace escarp
