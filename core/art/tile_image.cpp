#include "core/art/tile_image.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace escarp {
namespace {

using ChannelBytes = std::array<std::uint8_t, 4>;

/// `x` and `y` are in pixels from the top left corner. Pixels beyond the edges repeat the edge.
Image::Pixel sampleBilinear(const Image& image, double x, double y) {
    const double left = std::floor(x - 0.5);
    const double top = std::floor(y - 0.5);
    const auto getChannels = [&](double column, double row) {
        return std::bit_cast<ChannelBytes>(image.at(std::clamp(static_cast<int>(column), 0, image.width - 1),
                                                    std::clamp(static_cast<int>(row), 0, image.height - 1)));
    };
    const std::array corners{getChannels(left, top), getChannels(left + 1, top), getChannels(left, top + 1),
                             getChannels(left + 1, top + 1)};
    ChannelBytes result{};
    for (std::size_t channel = 0; channel < result.size(); ++channel) {
        const double upper = std::lerp(corners[0][channel], corners[1][channel], x - 0.5 - left);
        const double lower = std::lerp(corners[2][channel], corners[3][channel], x - 0.5 - left);
        result[channel] = static_cast<std::uint8_t>(std::lround(std::lerp(upper, lower, y - 0.5 - top)));
    }
    return std::bit_cast<Image::Pixel>(result);
}

/// The source indices from `first` to before `second` that pixel `index` covers. There is at least one.
std::pair<int, int> getSourceRange(int index, int sourceLength, int targetLength) {
    const std::int64_t scaled = std::int64_t{index} * sourceLength;
    if (targetLength >= sourceLength) {
        const auto nearest = static_cast<int>((scaled + sourceLength / 2) / targetLength);
        return {nearest, nearest + 1};
    }
    return {static_cast<int>(scaled / targetLength), static_cast<int>((scaled + sourceLength) / targetLength)};
}

} // namespace

int getDisplayedTile(const Tileset& tileset, int tile) {
    const std::vector<AnimationFrame>& frames = tileset.getDefinition(tile).animation;
    return frames.empty() ? tile : frames.front().tile;
}

PixelPoint getTileOffset(const Tileset& tileset, int tile, ArtTransform transform, PixelSize cellSize, bool isHex) {
    if (!tileset.isCentred || tileset.scaling != TileScaling::None) {
        return tileset.tileOffset;
    }
    PixelSize size = tileset.getTileRect(tile).size;
    if (!isHex && transform.rotation % 180 == 90) {
        std::swap(size.width, size.height);
    }
    const PixelPoint origin = tileset.getDefinition(tile).origin;
    const int x = transform.flipX ? -origin.x : origin.x;
    const int y = transform.flipY ? -origin.y : origin.y;
    const double angle = transform.rotation * std::numbers::pi / 180;
    return {tileset.tileOffset.x + (cellSize.width - size.width) / 2 -
                static_cast<int>(std::lround(x * std::cos(angle) - y * std::sin(angle))),
            tileset.tileOffset.y + (size.height - cellSize.height) / 2 -
                static_cast<int>(std::lround(x * std::sin(angle) + y * std::cos(angle)))};
}

std::optional<Image> extractTileImage(const Tileset& tileset, int tile, const Image& source) {
    if (!tileset.hasTile(tile)) {
        return std::nullopt;
    }
    PixelRect rect = tileset.getTileRect(tile);
    if (rect.size.empty()) {
        rect = {{}, {source.width, source.height}};
    }
    if (rect.origin.x < 0 || rect.origin.y < 0 || rect.size.width > source.width - rect.origin.x ||
        rect.size.height > source.height - rect.origin.y) {
        return std::nullopt;
    }
    Image image{rect.size.width, rect.size.height};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Image::Pixel pixel = source.at(rect.origin.x + x, rect.origin.y + y);
            const Colour colour = Colour{pixel.red} << 16U | Colour{pixel.green} << 8U | pixel.blue;
            image.at(x, y) = tileset.transparentColour == colour ? Image::Pixel{} : pixel;
        }
    }
    return image;
}

Image createPlaceholderImage(PixelSize size) {
    Image image{size.width, size.height};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const bool isLight = (2 * x / size.width + 2 * y / size.height) % 2 == 0;
            image.at(x, y) = isLight ? Image::Pixel{214, 62, 190, 255} : Image::Pixel{74, 36, 84, 255};
        }
    }
    return image;
}

Image transformImage(const Image& image, ArtTransform transform) {
    const bool isQuarterTurn = transform.rotation % 90 == 0;
    const double angle = transform.rotation * std::numbers::pi / 180;
    const double cosine = isQuarterTurn ? std::round(std::cos(angle)) : std::cos(angle);
    const double sine = isQuarterTurn ? std::round(std::sin(angle)) : std::sin(angle);
    // Other angles grow the image by the same number of pixels on both sides, so that its centre stays on the grid.
    const auto getLength = [&](int along, int across) {
        const double length = along * std::abs(cosine) + across * std::abs(sine);
        return isQuarterTurn ? static_cast<int>(length) : along + 2 * static_cast<int>(std::ceil((length - along) / 2));
    };
    Image result{getLength(image.width, image.height), getLength(image.height, image.width)};
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            const double right = x + 0.5 - result.width / 2.0;
            const double down = y + 0.5 - result.height / 2.0;
            const double sourceX = image.width / 2.0 + (right * cosine + down * sine) * (transform.flipX ? -1 : 1);
            const double sourceY = image.height / 2.0 + (down * cosine - right * sine) * (transform.flipY ? -1 : 1);
            if (sourceX >= 0 && sourceY >= 0 && sourceX < image.width && sourceY < image.height) {
                result.at(x, y) = isQuarterTurn ? image.at(static_cast<int>(sourceX), static_cast<int>(sourceY))
                                                : sampleBilinear(image, sourceX, sourceY);
            }
        }
    }
    return result;
}

Image resampleImage(const Image& image, PixelSize size) {
    Image result{size.width, size.height};
    for (int y = 0; y < size.height; ++y) {
        const auto [top, bottom] = getSourceRange(y, image.height, size.height);
        for (int x = 0; x < size.width; ++x) {
            const auto [left, right] = getSourceRange(x, image.width, size.width);
            std::array<std::int64_t, 4> sums{};
            for (int row = top; row < bottom; ++row) {
                for (int column = left; column < right; ++column) {
                    const Image::Pixel pixel = image.at(column, row);
                    sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue, sums[3] + pixel.alpha};
                }
            }
            const std::int64_t count = std::int64_t{right - left} * (bottom - top);
            const auto getMean = [&](int channel) {
                return static_cast<std::uint8_t>((sums[channel] + count / 2) / count);
            };
            result.at(x, y) = {getMean(0), getMean(1), getMean(2), getMean(3)};
        }
    }
    return result;
}

void premultiplyImage(Image& image, Colour tint) {
    for (Image::Pixel& pixel : image.pixels) {
        const auto scaleChannel = [&](unsigned value, unsigned shift) {
            return static_cast<std::uint8_t>((value * pixel.alpha * (tint >> shift & 0xffU) + 32512) / (255 * 255));
        };
        pixel = {scaleChannel(pixel.red, 16), scaleChannel(pixel.green, 8), scaleChannel(pixel.blue, 0), pixel.alpha};
    }
}

} // namespace escarp
