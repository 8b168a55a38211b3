#pragma once

#include <cstdint>
#include <vector>

namespace escarp {

/// Pixels row by row from the top left. Alpha is not premultiplied unless the owner says so.
template <typename Sample>
struct BasicImage {
    struct Pixel {
        Sample red = 0;
        Sample green = 0;
        Sample blue = 0;
        Sample alpha = 0;

        bool operator==(const Pixel&) const = default;
    };

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels = std::vector<Pixel>(static_cast<std::size_t>(width) * height);

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    Pixel at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

using Image = BasicImage<std::uint8_t>;
/// Samples run from 0 to 65535, whatever the depth of the file.
using DeepImage = BasicImage<std::uint16_t>;

namespace limits {
constexpr int imageSide = 16384;
constexpr std::int64_t imagePixels = std::int64_t{8192} * 8192; ///< Of one image.
constexpr std::int64_t loadedImagePixels = 4 * imagePixels;     ///< Of all images that are loaded at one time: 1 GiB.
} // namespace limits

} // namespace escarp
