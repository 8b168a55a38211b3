#include "core/art/bitmap_blending.h"

#include <bit>

namespace escarp {
namespace {

/// Multiplies each byte by `factor` / 255 and rounds, two bytes at a time.
std::uint32_t scaleBytes(std::uint32_t bytes, std::uint32_t factor) {
    constexpr std::uint32_t mask = 0x00ff00ff;
    const std::uint32_t even = (bytes & mask) * factor;
    const std::uint32_t odd = (bytes >> 8U & mask) * factor;
    return ((even + (even >> 8U & mask) + 0x00800080) >> 8U & mask) | ((odd + (odd >> 8U & mask) + 0x00800080) & ~mask);
}

void blendRow(const Image::Pixel* source, Image::Pixel* destination, int count, std::uint32_t alpha) {
    for (int index = 0; index < count; ++index) {
        Image::Pixel pixel = source[index];
        if (alpha != 255) {
            pixel = std::bit_cast<Image::Pixel>(scaleBytes(std::bit_cast<std::uint32_t>(pixel), alpha));
        }
        if (pixel.alpha != 0) {
            destination[index] = pixel.alpha == 255 ? pixel : blendPixel(pixel, destination[index]);
        }
    }
}

} // namespace

Image::Pixel blendPixel(Image::Pixel source, Image::Pixel destination) {
    return std::bit_cast<Image::Pixel>(std::bit_cast<std::uint32_t>(source) +
                                       scaleBytes(std::bit_cast<std::uint32_t>(destination), 255U - source.alpha));
}

void blendBitmap(BlendTarget& target, const TileBitmap& bitmap, PixelPoint cellOrigin, double opacity, int maxHeight) {
    // Both edges are rounded down, so that adjacent tiles neither overlap nor leave a gap at any mip level.
    const int x = cellOrigin.x + bitmap.rect.origin.x;
    const int y = cellOrigin.y + bitmap.rect.origin.y;
    const int left = (x >> target.mipLevel) - target.origin.x;
    const int top = (y >> target.mipLevel) - target.origin.y;
    const int right = std::min(((x + bitmap.rect.size.width) >> target.mipLevel) - target.origin.x, target.image.width);
    const int bottom = std::min(
        ((y + std::min(bitmap.rect.size.height, maxHeight)) >> target.mipLevel) - target.origin.y, target.image.height);
    const int firstColumn = std::max(left, 0);
    const auto alpha = static_cast<std::uint32_t>(std::clamp(opacity, 0.0, 1.0) * 256) * 255 / 256;
    for (int row = std::max(top, 0); row < bottom && firstColumn < right; ++row) {
        const Image::Pixel* const source =
            &bitmap.image.pixels[static_cast<std::size_t>(row - top) * bitmap.image.width + (firstColumn - left)];
        Image::Pixel* const destination = &target.image.at(firstColumn, row);
        if (bitmap.isOpaque && alpha == 255) {
            std::copy_n(source, right - firstColumn, destination);
        } else {
            blendRow(source, destination, right - firstColumn, alpha);
        }
    }
}

} // namespace escarp
