#include "core/formats/inference/tile_appearance.h"

#include "core/art/art_layout.h"
#include "core/base/cause.h"
#include "core/formats/image/image_decoding.h"
#include "core/model/asset_path.h"

#include <utility>

namespace escarp::inference {

TileSampler::TileSampler(const Level& level, const ReadContext& context, std::vector<Diagnostic>& warnings)
    : m_context(context), m_warnings(warnings) {
    const ArtLayout layout(level);
    m_cellSize = layout.getCellSize();
    if (!layout.isOrthogonal()) {
        m_cellFraction = layout.isIsometric() ? 0.5 : 0.75;
    }
}

void TileSampler::loadImage(const std::string& assetPath) {
    if (assetPath == std::exchange(m_imagePath, assetPath)) {
        return;
    }
    m_image = {};
    if (assetPath.empty()) {
        return;
    }
    const std::string path = toRelativeAssetPath(assetPath, m_context.resolveDirectory({}));
    auto decoded = m_context.resolve(path).and_then([this](const std::string& bytes) {
        return decodeImage(bytes, std::min(m_remainingPixelCount, limits::imagePixels));
    });
    constexpr int maxWarningCount = 5;
    if (decoded) {
        m_image = std::move(*decoded);
        m_remainingPixelCount -= std::ssize(m_image.pixels);
    } else if (std::ranges::count(m_warnings, "image-unusable", &Diagnostic::code) < maxWarningCount) {
        m_warnings.push_back(withCause(
            {"image-unusable", ESCARP_TR("the tiles of \"%1\" have made-up colours"), {path}}, decoded.error()));
    }
}

TileAppearance TileSampler::sample(const Tileset& tileset, int tile) {
    const bool isSheet = tileset.kind == TilesetKind::Sheet;
    loadImage(isSheet ? tileset.path : tileset.getTilePath(tile));
    const PixelRect imageRect{{}, {m_image.width, m_image.height}};
    PixelRect rect = tileset.getTileRect(tile);
    rect = intersectRects(rect.size.empty() && !isSheet ? imageRect : rect, imageRect);
    if (rect.size.empty()) {
        return {};
    }
    constexpr int maxSamplesPerSide = 32;
    const auto [width, height] = rect.size;
    std::array<Colour, 3> sums{};
    Colour alphaSum = 0;
    Colour maxAlpha = 0;
    int sampleCount = 0;
    for (int y = 0; y < height; y += 1 + (height - 1) / maxSamplesPerSide) {
        for (int x = 0; x < width; x += 1 + (width - 1) / maxSamplesPerSide, ++sampleCount) {
            const auto [red, green, blue, alpha] = m_image.at(rect.origin.x + x, rect.origin.y + y);
            const Colour weight =
                (Colour{red} << 16U | Colour{green} << 8U | blue) == tileset.transparentColour ? 0 : alpha;
            sums = {sums[0] + red * weight, sums[1] + green * weight, sums[2] + blue * weight};
            alphaSum += weight;
            maxAlpha = std::max(maxAlpha, weight);
        }
    }
    if (alphaSum == 0) {
        return {.isTransparent = true};
    }
    // An image that is smaller than the cell is taken to be scaled to it.
    const double imageArea = static_cast<double>(width) * height;
    const double cellArea = std::min(imageArea, static_cast<double>(m_cellSize.width) * m_cellSize.height);
    const double opaqueArea = imageArea * alphaSum / 255 / sampleCount;
    // A tile with no opaque pixel, such as a shadow, is blended over light grey.
    const auto getChannel = [&](int index) {
        constexpr Colour backgroundValue = 0xc0;
        return (sums.at(index) / alphaSum * maxAlpha + backgroundValue * (255 - maxAlpha)) / 255;
    };
    return {getChannel(0) << 16U | getChannel(1) << 8U | getChannel(2), opaqueArea < cellArea * m_cellFraction / 2};
}

} // namespace escarp::inference
