#include "app/viewport/art/sprite_atlas.h"

#include "core/art/tile_image.h"

#include <QtMath>

#include <bit>
#include <ranges>

namespace escarp {
namespace {

constexpr int maxSpriteAtlasSide = 2048;
constexpr int maxSpriteCount = 4096;
constexpr int spriteTableTexels = 4;

Image::Pixel encodeNumberPair(int first, int second) {
    const auto getByte = [](int value, int shift) {
        return static_cast<std::uint8_t>((std::clamp(value, -32768, 32767) + 32768) >> shift);
    };
    return {getByte(first, 8), getByte(first, 0), getByte(second, 8), getByte(second, 0)};
}

/// Sprites are centred on their cell. On diamonds and hexes, one that is narrower than the cell stands inside it.
PixelPoint getSpriteOrigin(const TileBitmap& bitmap, const ResolvedTile& tile, const ArtLayout& layout) {
    const PixelSize cellSize = layout.getCellSize();
    const PixelSize size = bitmap.rect.size;
    const PixelPoint offset = tile.tileset != nullptr ? tile.tileset->tileOffset : PixelPoint{};
    if (size.width >= cellSize.width && offset != PixelPoint{}) {
        return {bitmap.rect.origin.x - cellSize.width / 2, bitmap.rect.origin.y - cellSize.height};
    }
    const int lift = layout.isOrthogonal() || size.width >= cellSize.width ? 0 : cellSize.height / 4;
    return {offset.x - size.width / 2, offset.y - size.height - lift};
}

} // namespace

std::optional<int> findSpriteIndex(const Rules& rules, const ArtSubject& subject) {
    const auto& sprites = rules.art->sprites;
    const auto found = sprites.find(subject);
    if (found == sprites.end() || found->second.empty()) {
        return std::nullopt;
    }
    const auto index = static_cast<int>(std::distance(sprites.begin(), found));
    return index < maxSpriteCount ? std::optional(index) : std::nullopt;
}

Image buildSpriteAtlas(const Level& level, ArtCompositor& compositor) {
    std::vector<std::pair<ResolvedTile, const TileBitmap*>> sprites;
    const TileBitmap noBitmap;
    int slotSide = 4;
    for (const auto& [subject, art] : level.rules.art->sprites | std::views::take(maxSpriteCount)) {
        const ResolvedTile tile = compositor.getResolver().resolveTile(art);
        const TileBitmap& bitmap = tile.exists() ? compositor.getBitmaps().getTile(tile) : noBitmap;
        sprites.emplace_back(tile, &bitmap);
        slotSide = std::max({slotSide, bitmap.image.width + 2, bitmap.image.height + 2});
    }
    const auto count = static_cast<int>(sprites.size());
    const auto columnCount = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(std::sqrt(count)))));
    slotSide =
        std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(slotSide))), maxSpriteAtlasSide / columnCount);
    const int width = columnCount * slotSide;
    // The table takes whole rows of slots, and is at least half a slot away from any sprite.
    const int tableHeight = ((count * spriteTableTexels / width + 1 + slotSide / 2) / slotSide + 1) * slotSide;
    Image atlas{width, tableHeight + (count + columnCount - 1) / columnCount * slotSide};
    for (int index = 0; index < count; ++index) {
        const auto& [tile, bitmap] = sprites[index];
        const PixelSize size{std::min(bitmap->image.width, slotSide - 2), std::min(bitmap->image.height, slotSide - 2)};
        const PixelPoint position{index % columnCount * slotSide + (slotSide - size.width) / 2,
                                  tableHeight + index / columnCount * slotSide + (slotSide - size.height) / 2};
        const Image image = resampleImage(bitmap->image, size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                atlas.at(position.x + x, position.y + y) = image.at(x, y);
            }
        }
        const PixelPoint origin = getSpriteOrigin(*bitmap, tile, compositor.getLayout());
        std::ranges::copy(std::array{encodeNumberPair(position.x, position.y),
                                     encodeNumberPair(size.width, size.height), encodeNumberPair(origin.x, origin.y),
                                     encodeNumberPair(bitmap->rect.size.width, bitmap->rect.size.height)},
                          atlas.pixels.begin() + std::ptrdiff_t{index} * spriteTableTexels);
    }
    return atlas;
}

QMatrix4x4 computeSpriteBasis(const ArtLayout& layout, const OrbitCamera& camera, bool isNative) {
    const auto unitsPerPixel = static_cast<float>(1 / layout.getPixelsPerUnit().x);
    const QQuaternion rotation = camera.rotation();
    const QVector3D right = rotation.rotatedVector({unitsPerPixel, 0, 0});
    const QVector3D up = rotation.rotatedVector({0, unitsPerPixel / camera.stretch, 0});
    const QVector3D backwards = rotation.rotatedVector({0, 0, 1});
    const float pitch = qDegreesToRadians(camera.pitch);
    // A sprite leans towards the camera until it is upright, so that it does not sink into a cliff behind it.
    const float lean = std::tan(std::min(pitch, qDegreesToRadians(45.F))) * up.length();
    // From above it stands at the near edge of its cell, as in a 2D game, and from the side close to the centre.
    const QVector3D nearEdge = QVector3D::crossProduct(right, {0, 1, 0}).normalized() / 2;
    const QVector3D stand = isNative
                                ? up * static_cast<float>(-layout.getCellSize().height) / 2 + backwards
                                : nearEdge * std::lerp(0.3F, 1.F, std::pow(std::sin(pitch), 6.F)) + backwards * 0.2F;
    QMatrix4x4 basis;
    basis.setColumn(0, right.toVector4D());
    basis.setColumn(1, (up + backwards * lean).toVector4D());
    basis.setColumn(2, stand.toVector4D());
    basis.setColumn(3, {static_cast<float>(layout.getCellSize().width), 0, 0, 0});
    return basis;
}

} // namespace escarp
