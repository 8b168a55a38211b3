#include "core/art/sheet_detection.h"

#include <algorithm>
#include <cstdlib>

namespace escarp {
namespace {

constexpr int maxSampledLines = 512;
constexpr int maxSheetGap = 4;

/// For each column, or each row, the fraction of its sampled pixels that differ from those of the one before.
std::vector<double> measureContrast(const Image& image, bool isByColumn) {
    const int length = isByColumn ? image.width : image.height;
    const int breadth = isByColumn ? image.height : image.width;
    const int stride = 1 + breadth / maxSampledLines;
    std::vector<double> contrast(length);
    for (int line = 0; line < breadth; line += stride) {
        for (int index = 1; index < length; ++index) {
            const Image::Pixel first = isByColumn ? image.at(index - 1, line) : image.at(line, index - 1);
            const Image::Pixel second = isByColumn ? image.at(index, line) : image.at(line, index);
            const int colourDifference = std::abs(first.red - second.red) + std::abs(first.green - second.green) +
                                         std::abs(first.blue - second.blue);
            const int difference =
                std::abs(first.alpha - second.alpha) + colourDifference * std::min(first.alpha, second.alpha) / 255;
            contrast[index] += std::min(difference, 96) / 96.0 * stride / breadth;
        }
    }
    return contrast;
}

} // namespace

Tileset detectSheetLayout(const Image& image) {
    const std::array contrasts{measureContrast(image, true), measureContrast(image, false)};
    const PixelSize imageSize{image.width, image.height};
    std::vector<std::pair<double, Tileset>> candidates;
    const auto addCandidate = [&](int size, int margin, int spacing) {
        double sum = 0;
        int count = 0;
        for (const std::vector<double>& contrast : contrasts) {
            const auto length = static_cast<int>(contrast.size());
            const int rest = (length - margin + spacing) % (size + spacing);
            if (length < margin + size || (rest != margin && (margin != 0 || rest != spacing))) {
                return;
            }
            for (int start = margin + size + spacing; start + size <= length; start += size + spacing) {
                sum += contrast[start];
                ++count;
            }
        }
        if (count > 0) {
            candidates.emplace_back(
                sum / count,
                Tileset{.tileSize = {size, size}, .imageSize = imageSize, .margin = margin, .spacing = spacing});
        }
    };
    for (const int size : {8, 12, 16, 18, 20, 24, 32, 40, 48, 64, 70, 96, 128, 256}) {
        for (int spacing = 0; spacing <= maxSheetGap; ++spacing) {
            for (int margin = 0; margin <= maxSheetGap; ++margin) {
                addCandidate(size, margin, spacing);
            }
        }
    }
    if (candidates.empty()) {
        return {.tileSize = imageSize, .imageSize = imageSize};
    }
    // The lines of a multiple of the true size have as much contrast as its own, and those of a half much less.
    const double threshold = 0.8 * std::ranges::max_element(candidates, {}, &std::pair<double, Tileset>::first)->first;
    return std::ranges::find_if(candidates, [&](const auto& candidate) { return candidate.first >= threshold; })
        ->second;
}

} // namespace escarp
