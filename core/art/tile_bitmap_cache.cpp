#include "core/art/tile_bitmap_cache.h"

#include "core/art/tile_image.h"

#include <cmath>

namespace escarp {
namespace {

constexpr std::size_t recentEntryCount = 4096;

PixelSize scaleTileSize(PixelSize size, PixelSize cellSize, TileScaling scaling) {
    if (scaling != TileScaling::Fit || size.empty()) {
        return scaling == TileScaling::Stretch ? cellSize : size;
    }
    const double scale = std::min(1.0 * cellSize.width / size.width, 1.0 * cellSize.height / size.height);
    return {std::max(1, static_cast<int>(std::lround(size.width * scale))),
            std::max(1, static_cast<int>(std::lround(size.height * scale)))};
}

/// Two diamonds or hexes that each cover half of a reduced pixel must make it opaque, or their seam would show.
void saturateCoverage(Image& image, std::uint8_t maxAlpha) {
    for (Image::Pixel& pixel : image.pixels) {
        const int alpha = std::min<int>(2 * pixel.alpha, maxAlpha);
        const auto scale = [&](int value) { return static_cast<std::uint8_t>(value * alpha / pixel.alpha); };
        if (pixel.alpha != 0) {
            pixel = {scale(pixel.red), scale(pixel.green), scale(pixel.blue), static_cast<std::uint8_t>(alpha)};
        }
    }
}

} // namespace

TileBitmapCache::TileBitmapCache(const Level& level, AssetSource assets)
    : m_library(level.rules.art), m_grid(level.grid()), m_layout(level), m_assets(std::move(assets)),
      m_maxTileRect(computeMaxTileRect()), m_recentEntries(recentEntryCount) {}

const TileBitmap& TileBitmapCache::getTile(const ResolvedTile& tile, int mipLevel, Colour tint) {
    return getBitmap({tile.tileset, tile.tile, tile.transform, mipLevel, tint});
}

const TileBitmap& TileBitmapCache::getCellShape(Colour colour, int mipLevel, int depth) {
    return getBitmap({nullptr, -1 - depth, {}, mipLevel, colour});
}

void TileBitmapCache::trim() {
    constexpr std::size_t maxPixelCount = std::size_t{16} << 20U;
    if (m_pixelCount > maxPixelCount) {
        std::ranges::fill(m_recentEntries, nullptr);
        m_bitmaps.clear();
        m_pixelCount = 0;
    }
}

const TileBitmap& TileBitmapCache::getBitmap(const Key& key) {
    const std::size_t hash = std::hash<const Tileset*>{}(key.tileset) / 8 + static_cast<std::size_t>(key.tile) +
                             std::size_t{key.colour} * 31 + static_cast<std::size_t>(key.transform.rotation) * 17 +
                             (key.transform.flipX ? 1021 : 0);
    auto& recent = m_recentEntries[hash % recentEntryCount];
    if (recent != nullptr && recent->first == key) {
        return recent->second;
    }
    auto entry = m_bitmaps.find(key);
    if (entry == m_bitmaps.end()) {
        TileBitmap bitmap =
            key.tile < 0 ? createCellShape(key.colour, key.mipLevel, -1 - key.tile) : createTileBitmap(key);
        const bool isSolidRect = key.tile < 0 && m_layout.isOrthogonal();
        if ((key.mipLevel > 0 || isSolidRect) && !bitmap.image.pixels.empty()) {
            bitmap = reduceBitmap(bitmap, key.mipLevel);
        }
        bitmap.isOpaque =
            std::ranges::all_of(bitmap.image.pixels, [](Image::Pixel pixel) { return pixel.alpha == 255; });
        m_pixelCount += bitmap.image.pixels.size() + sizeof(*entry) / sizeof(Image::Pixel);
        entry = m_bitmaps.emplace(key, std::move(bitmap)).first;
    }
    recent = &*entry;
    return entry->second;
}

TileBitmap TileBitmapCache::createTileBitmap(const Key& key) const {
    const int tile = key.tileset != nullptr ? getDisplayedTile(*key.tileset, key.tile) : 0;
    if (key.tileset == nullptr || !key.tileset->hasTile(tile)) {
        return createPlaceholder();
    }
    const Tileset& tileset = *key.tileset;
    const AssetResult<Image> source = m_assets.loadImage(tileset.getTilePath(tile));
    if (source && !*source) {
        return {.state = TileBitmap::State::Loading};
    }
    std::optional<Image> image = source ? extractTileImage(tileset, tile, **source) : std::nullopt;
    if (!image) {
        return createPlaceholder();
    }
    premultiplyImage(*image, key.colour);
    const PixelSize cellSize = m_layout.getCellSize();
    const PixelSize size = scaleTileSize({image->width, image->height}, cellSize, tileset.scaling);
    if (tileset.scaling != TileScaling::None) {
        image = resampleImage(*image, size);
    }
    if (key.transform != ArtTransform{}) {
        image = transformImage(*image, key.transform);
    }
    // A quarter turn on squares keeps the bottom left corner. Every other turn keeps the centre.
    const bool keepsCorner = !m_grid.isHex() && key.transform.rotation % 90 == 0;
    PixelPoint origin{keepsCorner ? 0 : (size.width - image->width) / 2,
                      cellSize.height - (keepsCorner ? image->height : (size.height + image->height) / 2)};
    if (tileset.scaling == TileScaling::Fit) {
        origin = {(cellSize.width - image->width) / 2, (cellSize.height - image->height) / 2};
    }
    const PixelPoint offset = getTileOffset(tileset, tile, key.transform, cellSize, m_grid.isHex());
    const PixelRect rect{{origin.x + offset.x, origin.y + offset.y}, {image->width, image->height}};
    return {std::move(*image), rect};
}

TileBitmap TileBitmapCache::createCellShape(Colour colour, int mipLevel, int depth) const {
    const auto [cellWidth, cellHeight] = m_layout.getCellSize();
    // The plan's regular hex can be longer than the art's. Slanted edges overlap by a pixel, which leaves no gaps.
    const int margin = m_layout.isOrthogonal() ? 0 : 1 + (m_grid.isHex() ? std::max(cellWidth, cellHeight) / 6 : 0);
    const double maxDistance = 0.5 + 0.75 / std::min(cellWidth, cellHeight);
    const PixelRect rect{{-margin, -margin}, {cellWidth + 2 * margin, cellHeight + 2 * margin + depth}};
    const Image::Pixel fill{static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
                            static_cast<std::uint8_t>(colour), 255};
    if (m_layout.isOrthogonal()) {
        // `getBitmap` resamples this pixel to the mip level's size, so the full size is never allocated for a mip.
        Image solid{1, 1};
        solid.at(0, 0) = fill;
        return {std::move(solid), rect};
    }
    // A mip of a large cell is reduced from eight samples a pixel each way, not from the full size.
    const int samplingLevel = std::max(mipLevel - 3, 0);
    const int stride = 1 << samplingLevel;
    const PixelSize size = reduceRect({{}, rect.size}, samplingLevel).size;
    Image image{size.width, size.height};
    for (int x = 0; x < image.width; ++x) {
        int endY = 0;
        for (int y = 0; y < image.height; ++y) {
            const PlanPoint point = m_layout.toPlan({(x + 0.5) * stride - margin, (y + 0.5) * stride - margin});
            const PlanPoint normal = m_grid.normal(m_grid.sideFacing(point));
            endY = point.x * normal.x + point.y * normal.y <= maxDistance ? y + depth / stride + 1 : endY;
            image.at(x, y) = y < endY ? fill : Image::Pixel{};
        }
    }
    return {std::move(image), rect};
}

TileBitmap TileBitmapCache::createPlaceholder() const {
    // Smaller than the cell, so that the terrain stays visible around it.
    const auto [width, height] = m_layout.getCellSize();
    const int side = std::max(std::min(width, height) / 4 * 2, 1);
    return {createPlaceholderImage({side, side}),
            {{(width - side) / 2, (height - side) / 2}, {side, side}},
            TileBitmap::State::Placeholder};
}

TileBitmap TileBitmapCache::reduceBitmap(const TileBitmap& bitmap, int mipLevel) const {
    Image image = resampleImage(bitmap.image, reduceRect({{}, bitmap.rect.size}, mipLevel).size);
    if (!m_layout.isOrthogonal()) {
        saturateCoverage(image, std::ranges::max(bitmap.image.pixels, {}, &Image::Pixel::alpha).alpha);
    }
    return {std::move(image), bitmap.rect, bitmap.state};
}

PixelRect TileBitmapCache::computeMaxTileRect() const {
    const PixelSize cellSize = m_layout.getCellSize();
    const int shapeMargin = m_layout.isOrthogonal() ? 0 : 1 + std::max(cellSize.width, cellSize.height) / 6;
    PixelRect maxRect{{-shapeMargin, -shapeMargin},
                      {cellSize.width + 2 * shapeMargin, cellSize.height + 2 * shapeMargin}};
    for (const Tileset& tileset : m_library->tilesets) {
        int side = std::max(tileset.tileSize.width, tileset.tileSize.height);
        int maxOriginDistance = 0;
        for (const auto& [id, definition] : tileset.tiles) {
            maxOriginDistance =
                std::max(maxOriginDistance, std::abs(definition.origin.x) + std::abs(definition.origin.y));
            const auto image = definition.path.empty() ? AssetResult<Image>() : m_assets.loadImage(definition.path);
            if (image && *image && definition.rect.size.empty()) {
                side = std::max({side, (*image)->width, (*image)->height});
            }
        }
        side = tileset.scaling == TileScaling::None ? side : std::max(cellSize.width, cellSize.height);
        const int centringMargin = maxOriginDistance + std::max(cellSize.width, cellSize.height) / 2;
        // Half of `side` is for a turn about the centre.
        const int margin = side / 2 + 1 + (tileset.isCentred ? centringMargin : 0);
        maxRect = uniteRects(maxRect,
                             {{tileset.tileOffset.x - margin, tileset.tileOffset.y + cellSize.height - side - margin},
                              {side + 2 * margin, side + 2 * margin}});
    }
    return maxRect;
}

} // namespace escarp
