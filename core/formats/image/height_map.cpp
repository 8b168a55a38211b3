#include "core/formats/cell_layout.h"
#include "core/formats/format_error.h"
#include "core/formats/image/image_formats.h"
#include "core/formats/image/png.h"

#include <cmath>

namespace escarp {
namespace {

constexpr int white = 65535;
constexpr int clearPixel = -1;
/// A common size of height map is a power of two, plus one.
constexpr int longestHeightMapSide = 2 * limits::boardSide + 1;

/// From 0 to `white`, or `clearPixel`.
int greyOf(DeepImage::Pixel pixel) {
    return pixel.alpha <= white / 2 ? clearPixel : (2126 * pixel.red + 7152 * pixel.green + 722 * pixel.blue) / 10000;
}

/// The greys that a picture uses.
struct GreyScale {
    int darkest = white;
    int lightest = 0;
    int spacing = 0; ///< The least gap between two of them. 0 if there are fewer than two.
    bool hasColour = false;

    explicit GreyScale(const DeepImage& image) {
        std::vector<char> used(white + 1);
        for (const DeepImage::Pixel pixel : image.pixels) {
            if (const int grey = greyOf(pixel); grey != clearPixel) {
                used[grey] = 1;
                hasColour = hasColour || pixel.red != pixel.green || pixel.green != pixel.blue;
            }
        }
        for (int grey = 0; grey <= white; ++grey) {
            if (used[grey] != 0) {
                spacing = grey <= darkest ? 0 : std::min(spacing == 0 ? white : spacing, grey - lightest);
                darkest = std::min(darkest, grey);
                lightest = grey;
            }
        }
    }

    /// A picture painted with a few greys gets a step for each, and a smooth one gets eight.
    int usualSteps() const {
        constexpr int mostPaintedSteps = 32;
        constexpr int smoothSteps = 8;
        const long steps = spacing == 0 ? 0 : std::lround(static_cast<double>(lightest - darkest) / spacing);
        return steps <= mostPaintedSteps ? static_cast<int>(steps) : smoothSteps;
    }
};

/// The mean over the square of `side` pixels from `corner`; `clearPixel` if most of it is clear.
double meanGrey(const DeepImage& image, Cell corner, int side) {
    double sum = 0;
    int solid = 0;
    int all = 0;
    for (int y = corner.y; y < std::min(corner.y + side, image.height); ++y) {
        for (int x = corner.x; x < std::min(corner.x + side, image.width); ++x, ++all) {
            if (const int grey = greyOf(image.at(x, y)); grey != clearPixel) {
                sum += grey;
                ++solid;
            }
        }
    }
    return 2 * solid >= all ? sum / solid : clearPixel;
}

} // namespace

Result<LoadedLevel> readHeightMap(std::string_view bytes, const ReadContext& source) {
    return catchFormatError([&] {
        if (isOwnPng(bytes)) {
            throwFormatError("not-a-level", ESCARP_TR("this is a picture that Escarp drew, not a height map"));
        }
        const DeepImage image = valueOrThrow(decodePng<std::uint16_t>(bytes, longestHeightMapSide));
        const GreyScale scale(image);
        const int longest = std::max(image.width, image.height);
        const int leastSide = (longest + limits::boardSide - 1) / limits::boardSide;
        const auto side = static_cast<int>(source.chooseNumber(
            {"pixels", ESCARP_TR("Pixels across a tile"), {}, leastSide == 1 ? "1" : ""}, leastSide, longest));
        const double lowest = std::round(source.chooseNumber(
            {"lowest", ESCARP_TR("Height of the darkest grey"), {}, "0"}, -limits::height, limits::height));
        const int usualHighest = std::min(static_cast<int>(lowest) + scale.usualSteps(), limits::height);
        const double highest =
            source.chooseNumber({"highest", ESCARP_TR("Height of the lightest grey"), {}, std::to_string(usualHighest)},
                                -limits::height, limits::height);
        const int columns = (image.width + side - 1) / side;
        const int lines = (image.height + side - 1) / side;
        const CellLayout layout(source, columns, lines);

        LoadedLevel loaded{layout.emptyLevel()};
        Board& board = loaded.level.board;
        const Tile::TerrainKey ground = board.terrainKey(loaded.level.rules.terrains.front().id);
        const double stepsPerGrey = (highest - lowest) / std::max(1, scale.lightest - scale.darkest);
        for (int line = 0; line < lines; ++line) {
            for (int column = 0; column < columns; ++column) {
                if (const double grey = meanGrey(image, {column * side, line * side}, side); grey >= 0) {
                    const long height = std::lround(lowest + (grey - scale.darkest) * stepsPerGrey);
                    board.set(layout.placeOf(column, line), {static_cast<std::int16_t>(height), ground});
                }
            }
        }
        if (scale.hasColour) {
            loaded.warnings.push_back(
                {"colours-as-heights", ESCARP_TR("the picture is in colour, and only its brightness was read")});
        }
        return loaded;
    });
}

} // namespace escarp
