#pragma once

#include "core/art/tile_bitmap_cache.h"

namespace escarp {

/// A premultiplied image of part of a level's art.
struct BlendTarget {
    Image image{};
    PixelPoint origin{}; ///< In pixels of `mipLevel`.
    int mipLevel = 0;
};

/// Draws `bitmap`, which has the mip level of `target`, over it. `cellOrigin` and `maxHeight`, past which the
/// bitmap is cut off, are in full-size pixels.
void blendBitmap(BlendTarget& target, const TileBitmap& bitmap, PixelPoint cellOrigin, double opacity,
                 int maxHeight = limits::artPixels);

/// `source` over `destination`, both premultiplied.
Image::Pixel blendPixel(Image::Pixel source, Image::Pixel destination);

} // namespace escarp
