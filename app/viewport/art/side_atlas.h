#pragma once

#include "core/art/art_compositor.h"

#include <QQuick3DTextureData>

namespace escarp {

/// The tiles of cliffs, in one row of slots. The texture is one tile high, so it repeats downwards. A slot is two
/// tiles wide, with half a copy on either side, so no mip level mixes one tile with another.
class SideAtlas {
public:
    struct Slot {
        float centre = 0;      ///< In heights of the texture.
        float aspectRatio = 1; ///< The tile's width over its height.
    };

    SideAtlas();

    QQuick3DTextureData* getTexture() { return &m_texture; }
    /// Adds `tile` if it is new. None if it does not exist, is still loading, or the atlas is full.
    std::optional<Slot> findSlot(const ResolvedTile& tile, TileBitmapCache& bitmaps);
    /// Invalidates all slots.
    void clear();
    /// Brings the texture up to date with the slots.
    void updateTexture();

private:
    using Key = std::tuple<const Tileset*, int, ArtTransform>;

    std::map<Key, Slot> m_slots;
    std::vector<Image> m_images; ///< By slot.
    bool m_isTextureStale = true;
    QQuick3DTextureData m_texture;
};

} // namespace escarp
