#pragma once

#include "core/art/art_ghost.h"
#include "core/art/tile_bitmap_cache.h"

namespace escarp {

struct CompositeOptions {
    int mipLevel = 0;
    /// The art of this board layer alone, laid flat on the colours of its terrain: the texture of the 3D columns.
    /// None: the native view, with all layers and with tiles raised by their height.
    std::optional<int> boardLayer{};
    int topLayer = limits::layers;   ///< In the native view, board layers above this one are faded.
    CellRect bounds{};               ///< No cell outside is drawn. See `computeArtBounds`.
    const ArtGhost* ghost = nullptr; ///< May be null.
};

/// Draws the terrain art and the art layers of a level into an image, in the pixels of its `ArtLayout`. The viewport
/// and the image exports all draw with it. A pixel depends only on its position, so images of adjacent areas join up.
///
/// It reads tiles and layers live, and must be discarded when the art library, the projection, the grid or an image
/// changes. `level` must outlive it.
class ArtCompositor {
public:
    ArtCompositor(const Level& level, AssetSource assets);

    const ArtLayout& getLayout() const { return m_bitmaps.getLayout(); }
    ArtResolver& getResolver() { return m_resolver; }
    TileBitmapCache& getBitmaps() { return m_bitmaps; }

    /// `area` is in pixels of `options.mipLevel`. The result is premultiplied.
    Image composite(PixelRect area, const CompositeOptions& options);
    /// The full-size pixels that art on `cells` can cover, in the native view or laid flat.
    PixelRect getCoveredRect(CellRect cells, bool isNative) const;

private:
    class Pass;

    /// The same for a cell whose origin is 0,0.
    PixelRect getReach(bool isNative) const;

    const Level& m_level;
    ArtResolver m_resolver;
    TileBitmapCache m_bitmaps;
};

/// For the cliffs of a tile whose terrain has no side tile.
Colour getCliffColour(const Level& level, Tile tile);
/// Whether a terrain has tiles, or an art layer exists. Sprites and models do not count.
bool hasTileArt(const Level& level);
/// Holds the board and the tiles of every art layer. Visits every chunk.
CellRect computeArtBounds(const Level& level);

} // namespace escarp
