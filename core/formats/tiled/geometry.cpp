#include "core/formats/tiled/geometry.h"

#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/art_mapping.h"
#include "core/formats/tiled/own_map.h"

#include <cmath>
#include <limits>

namespace escarp::tiled {
namespace {

std::size_t readKeywordIndex(Element map, const char* name, const std::vector<std::string_view>& words) {
    const auto found = std::ranges::find(words, lowered(map.text(name)));
    if (found == words.end()) {
        map.throwFormatError("bad-value", ESCARP_TR("%1 is \"%2\", which is not one of: %3"),
                             {name, map.text(name), commaList(words)});
    }
    return found - words.begin();
}

int readOrigin(Element map, const char* name) {
    const double value = numberIn(findProperty(map, name).text("value")).value_or(0);
    return static_cast<int>(std::clamp(value, -2.0 * limits::coordinate, 2.0 * limits::coordinate));
}

} // namespace

Geometry Geometry::read(Element map) {
    constexpr int longestTile = 1'000'000;
    constexpr std::size_t oblique = 4; // Squares that are only drawn askew.
    const std::size_t orientation =
        readKeywordIndex(map, "orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"});
    return {.orientation = static_cast<Geometry::Orientation>(orientation % oblique),
            .tileWidth = map.integer("tilewidth", 1, longestTile),
            .tileHeight = map.integer("tileheight", 1, longestTile),
            .hexSide = map.integer("hexsidelength", 0, longestTile),
            .staggersColumns = map.has("staggeraxis") && readKeywordIndex(map, "staggeraxis", {"x", "y"}) == 0,
            .staggersEven = map.has("staggerindex") && readKeywordIndex(map, "staggerindex", {"even", "odd"}) == 0,
            .origin = {readOrigin(map, own::originX), readOrigin(map, own::originY)}};
}

Geometry Geometry::showing(Grid grid, CellRect bounds, int rowSign) {
    constexpr int pixels = 32;
    constexpr int acrossHex = 28;
    Geometry geometry{.tileWidth = pixels, .tileHeight = pixels, .rowSign = rowSign};
    if (!bounds.empty()) {
        geometry.origin = {bounds.min.x, rowSign > 0 ? bounds.min.y : -bounds.max.y};
    }
    if (grid.isHex()) {
        geometry.orientation = Orientation::Hexagonal;
        geometry.hexSide = pixels / 2;
        geometry.staggersColumns = grid.isFlatHex();
        (grid.isFlatHex() ? geometry.tileHeight : geometry.tileWidth) = acrossHex;
        geometry.staggersEven = geometry.grid() != grid;
        int& staggered = grid.isFlatHex() ? geometry.origin.x : geometry.origin.y;
        staggered -= std::abs(staggered % 2);
    }
    return geometry;
}

Grid Geometry::grid() const {
    if (orientation != Orientation::Hexagonal) {
        return {};
    }
    if (staggersColumns) {
        return Grid(staggersEven == (rowSign > 0) ? GridShape::HexFlatEven : GridShape::HexFlatOdd);
    }
    return Grid(staggersEven ? GridShape::HexPointyEven : GridShape::HexPointyOdd);
}

Cell Geometry::boardCell(Cell mapCell) const {
    mapCell = {mapCell.x + origin.x, mapCell.y + origin.y};
    if (orientation == Orientation::Staggered) {
        // In half diamonds on the screen, from the diamond that becomes 0,0.
        const int start = staggersEven ? 1 : 0;
        const int right = staggersColumns ? mapCell.x : 2 * mapCell.x + shiftOf(mapCell.y) - start;
        const int down = staggersColumns ? 2 * mapCell.y + shiftOf(mapCell.x) - start : mapCell.y;
        mapCell = {(down + right) / 2, (down - right) / 2};
    }
    return {mapCell.x, mapCell.y * rowSign};
}

Cell Geometry::mapCell(Cell cell) const {
    cell.y *= rowSign;
    if (orientation == Orientation::Staggered) {
        const int start = staggersEven ? 1 : 0;
        const int right = cell.x - cell.y;
        const int down = cell.x + cell.y;
        cell = staggersColumns ? Cell{right, (down + start - shiftOf(right)) / 2}
                               : Cell{(right + start - shiftOf(down)) / 2, down};
    }
    return {cell.x - origin.x, cell.y - origin.y};
}

Pixel Geometry::pitch() const {
    if (!isStaggered()) {
        return {1.0 * (orientation == Orientation::Isometric ? tileHeight : tileWidth), 1.0 * tileHeight};
    }
    // Tiled lays these out in whole pixels.
    const int width = std::max(tileWidth - tileWidth % 2, 2);
    const int height = std::max(tileHeight - tileHeight % 2, 2);
    const int side = orientation == Orientation::Hexagonal ? hexSide : 0;
    const int closer = std::max(((staggersColumns ? tileWidth : tileHeight) - side) / 2 + side, 1);
    return staggersColumns ? Pixel{1.0 * closer, 1.0 * height} : Pixel{1.0 * width, 1.0 * closer};
}

Pixel Geometry::centreOf(Cell mapCell) const {
    const Pixel step = pitch();
    if (!isStaggered()) {
        return {(mapCell.x + 0.5) * step.x, (mapCell.y + 0.5) * step.y};
    }
    return {(mapCell.x + (staggersColumns ? 0 : shiftOf(mapCell.y) / 2.0)) * step.x + tileWidth / 2.0,
            (mapCell.y + (staggersColumns ? shiftOf(mapCell.x) / 2.0 : 0)) * step.y + tileHeight / 2.0};
}

Cell Geometry::mapCellAt(Pixel pixel) const {
    constexpr double far = 1e6;
    const auto line = [&](double value) { return static_cast<int>(std::floor(std::clamp(value, -far, far))); };
    const Cell rough{line(pixel.x / pitch().x), line(pixel.y / pitch().y)};
    Cell best = rough;
    double least = std::numeric_limits<double>::infinity();
    for (int index = 0; isStaggered() && index < 9; ++index) {
        const Cell cell{rough.x + index % 3 - 1, rough.y + index / 3 - 1};
        const double right = std::abs(centreOf(cell).x - pixel.x);
        const double down = std::abs(centreOf(cell).y - pixel.y);
        const double distance =
            orientation == Orientation::Staggered ? right / tileWidth + down / tileHeight : std::hypot(right, down);
        if (distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

Pixel Geometry::fromScreen(double right, double down) const {
    const double across = right * tileHeight / tileWidth;
    return orientation == Orientation::Isometric ? Pixel{down + across, down - across} : Pixel{right, down};
}

} // namespace escarp::tiled
