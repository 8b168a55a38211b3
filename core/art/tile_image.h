#pragma once

#include "core/art/image.h"
#include "core/model/tileset.h"

#include <optional>

namespace escarp {

/// The tile that is drawn for `tile`: the first frame of its animation, or else `tile` itself.
int getDisplayedTile(const Tileset& tileset, int tile);

/// The offset of `tile` from its default position, which has its bottom left corner on that of the cell. It combines
/// `Tileset::tileOffset` with the anchoring of a tileset that `isCentred`.
PixelPoint getTileOffset(const Tileset& tileset, int tile, ArtTransform transform, PixelSize cellSize, bool isHex);

/// The pixels of `tile`, cut from `source`, the image at `tileset.getTilePath(tile)`. The tileset's transparent colour
/// is cleared. None if the tileset has no such tile, or if it does not lie inside `source`.
std::optional<Image> extractTileImage(const Tileset& tileset, int tile, const Image& source);

/// A magenta checkerboard, for a tile that cannot be loaded.
Image createPlaceholderImage(PixelSize size);

/// Flips and then rotates `image` about its centre; the result is as large as the rotated bounds. Quarter turns are
/// exact. Other angles are interpolated, for which alpha should be premultiplied.
Image transformImage(const Image& image, ArtTransform transform);

/// Each pixel of the result is the mean of the pixels that it covers, or the nearest one where `size` is larger.
/// Alpha should be premultiplied.
Image resampleImage(const Image& image, PixelSize size);

/// Multiplies the colour channels by alpha and by `tint`.
void premultiplyImage(Image& image, Colour tint = 0xffffff);

} // namespace escarp
