#include "app/viewport/art/side_atlas.h"

#include "app/viewport/art/image_texture.h"
#include "core/art/tile_image.h"

namespace escarp {
namespace {

constexpr int maxSideAtlasWidth = 8192;
constexpr int maxSideTileSide = 256;
constexpr std::size_t maxSideSlotCount = 256;

} // namespace

SideAtlas::SideAtlas() {
    updateTexture();
}

std::optional<SideAtlas::Slot> SideAtlas::findSlot(const ResolvedTile& tile, TileBitmapCache& bitmaps) {
    const Key key{tile.tileset, tile.tile, tile.transform};
    if (const auto found = m_slots.find(key); found != m_slots.end()) {
        return found->second;
    }
    if (!tile.exists() || m_images.size() == maxSideSlotCount) {
        return std::nullopt;
    }
    const Image& image = bitmaps.getTile(tile).image;
    if (image.pixels.empty()) {
        return std::nullopt;
    }
    const Slot slot{2 * static_cast<float>(m_images.size()) + 1,
                    static_cast<float>(image.width) / static_cast<float>(image.height)};
    m_images.push_back(
        resampleImage(image, {std::min(image.width, maxSideTileSide), std::min(image.height, maxSideTileSide)}));
    m_isTextureStale = true;
    return m_slots[key] = slot;
}

void SideAtlas::clear() {
    m_slots.clear();
    m_images.clear();
}

void SideAtlas::updateTexture() {
    if (!std::exchange(m_isTextureStale, false)) {
        return;
    }
    const int slotCount = std::max(static_cast<int>(m_images.size()), 1);
    int side = 2;
    for (const Image& image : m_images) {
        side = std::max({side, image.width, image.height});
    }
    side = std::min(side + side % 2, maxSideAtlasWidth / (4 * slotCount) * 2);
    Image atlas{2 * side * slotCount, side};
    for (int slot = 0; slot < std::ssize(m_images); ++slot) {
        const Image tile = resampleImage(m_images[slot], {side, side});
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < 2 * side; ++x) {
                atlas.at(2 * side * slot + x, y) = tile.at((x + side / 2) % side, y);
            }
        }
    }
    setTextureImage(m_texture, atlas);
}

} // namespace escarp
