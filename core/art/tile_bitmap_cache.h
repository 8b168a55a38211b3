#pragma once

#include "core/art/art_layout.h"
#include "core/art/art_resolver.h"
#include "core/art/asset_source.h"

namespace escarp {

/// A tile that is ready to be blended: cut out, scaled, transformed, tinted, and reduced to a mip level.
struct TileBitmap {
    enum class State : std::uint8_t { Ready, Loading, Placeholder };

    Image image{};    ///< Premultiplied. Empty while loading.
    PixelRect rect{}; ///< In full-size pixels, from the origin of the cell's bounding box.
    State state = State::Ready;
    bool isOpaque = false;
};

/// Prepares each tile once. It must be discarded when the level's art library, its projection or an image changes.
class TileBitmapCache {
public:
    TileBitmapCache(const Level& level, AssetSource assets);

    const ArtLayout& getLayout() const { return m_layout; }

    /// References stay valid until `trim`. `tile` must exist.
    const TileBitmap& getTile(const ResolvedTile& tile, int mipLevel = 0, Colour tint = 0xffffff);
    /// The shape of a cell in one colour, swept downwards by `depth` pixels.
    const TileBitmap& getCellShape(Colour colour, int mipLevel, int depth = 0);
    /// Holds `TileBitmap::rect` of every tile of the library, under any transform.
    PixelRect getMaxTileRect() const { return m_maxTileRect; }
    /// Empties the cache if it has grown past its limit.
    void trim();

private:
    struct Key {
        const Tileset* tileset = nullptr;
        int tile = -1; ///< For a cell shape, -1 minus its depth.
        ArtTransform transform{};
        int mipLevel = 0;
        Colour colour = 0;

        auto operator<=>(const Key&) const = default;
    };

    const TileBitmap& getBitmap(const Key& key);
    TileBitmap createTileBitmap(const Key& key) const;
    TileBitmap createCellShape(Colour colour, int mipLevel, int depth) const;
    TileBitmap createPlaceholder() const;
    TileBitmap reduceBitmap(const TileBitmap& bitmap, int mipLevel) const;
    PixelRect computeMaxTileRect() const;

    SharedArt<ArtLibrary> m_library; ///< Keeps the tilesets of the keys alive.
    Grid m_grid;
    ArtLayout m_layout;
    AssetSource m_assets;
    PixelRect m_maxTileRect;
    std::map<Key, TileBitmap> m_bitmaps;
    std::vector<const std::pair<const Key, TileBitmap>*> m_recentEntries; ///< Direct-mapped, in front of `m_bitmaps`.
    std::size_t m_pixelCount = 0;
};

} // namespace escarp
