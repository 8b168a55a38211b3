#include "core/formats/godot/tile_geometry.h"

#include "core/art/art_layout.h"
#include "core/formats/names.h"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>

namespace escarp::godot {
namespace {

using Shape = TileGeometry::Shape;
using Layout = TileGeometry::Layout;

/// The distance between adjacent offset rows or columns, in tiles.
double getLinePitch(Shape shape) {
    return std::array{1.0, 0.5, 1.0, 0.75}.at(static_cast<std::size_t>(shape));
}

} // namespace

TileGeometry TileGeometry::read(const Section& tileSet) {
    const auto checkRange = [&](const char* key, int value, int min, int max) {
        if (value < min || value > max) {
            throwFormatError("out-of-range", ESCARP_TR("%1 is %2, and must be from %3 to %4"),
                             {key, std::to_string(value), std::to_string(min), std::to_string(max)},
                             tileSet.getLocation());
        }
        return value;
    };
    const auto readEnum = [&](const char* key, int max) {
        return checkRange(key, tileSet.getProperty(key).toInteger(0), 0, max);
    };
    const std::vector<double> size = tileSet.getProperty("tile_size").toNumbers({16, 16});
    TileGeometry geometry{.shape = static_cast<Shape>(readEnum("tile_shape", 3)),
                          .tileSize = {checkRange("tile_size", static_cast<int>(size[0]), 1, limits::artPixels),
                                       checkRange("tile_size", static_cast<int>(size[1]), 1, limits::artPixels)}};
    if (geometry.shape != Shape::Square) {
        geometry.layout = static_cast<Layout>(readEnum("tile_layout", 5));
        geometry.offsetsColumns = readEnum("tile_offset_axis", 1) == 1;
    }
    return geometry;
}

TileGeometry TileGeometry::createForLevel(const Level& level) {
    const ArtLayout artLayout(level);
    const Grid& grid = level.grid();
    TileGeometry geometry{.tileSize = artLayout.getCellSize(),
                          .rowSign = level.settings.rows == RowDirection::South ? 1 : -1};
    if (artLayout.isIsometric()) {
        geometry.shape = Shape::Isometric;
        geometry.layout = Layout::DiamondDown;
    } else if (grid.isHex()) {
        geometry.offsetsColumns = grid.isFlatHex();
        const PixelPoint origin = artLayout.getCellOrigin({1, 1});
        const int pitch = std::abs(grid.isFlatHex() ? origin.x : origin.y);
        // Godot's hexagons overlap by exactly a quarter. Half-offset squares have the same neighbours at any pitch.
        geometry.shape = pitch % 3 == 0 ? Shape::Hexagon : Shape::HalfOffsetSquare;
        (grid.isFlatHex() ? geometry.tileSize.width : geometry.tileSize.height) =
            pitch % 3 == 0 ? pitch / 3 * 4 : pitch;
        geometry.layout = geometry.getGrid() == grid ? Layout::Stacked : Layout::StackedOffset;
    }
    return geometry;
}

Grid TileGeometry::getGrid() const {
    if (shape == Shape::Square || shape == Shape::Isometric) {
        return {};
    }
    const bool shiftsEvenLines = layout == Layout::StackedOffset;
    if (offsetsColumns) {
        return Grid(shiftsEvenLines == (rowSign > 0) ? GridShape::HexFlatEven : GridShape::HexFlatOdd);
    }
    return Grid(shiftsEvenLines ? GridShape::HexPointyEven : GridShape::HexPointyOdd);
}

ArtProjection TileGeometry::getProjection() const {
    ArtProjection projection{.tileSize = tileSize};
    if (shape == Shape::Isometric) {
        projection.kind = ProjectionKind::Isometric;
    } else if (shape != Shape::Square) {
        projection.hexSideLength =
            (offsetsColumns ? tileSize.width : tileSize.height) / (shape == Shape::Hexagon ? 2 : 1);
    }
    return projection;
}

Cell TileGeometry::toLattice(Cell tileCell) const {
    const auto [x, y] = tileCell;
    const int shift = layout == Layout::Stacked ? 1 : -1;
    if (shape == Shape::Square) {
        return tileCell;
    }
    switch (layout) {
    case Layout::StairsRight:
        return {2 * x + y, y};
    case Layout::StairsDown:
        return {x, 2 * y + x};
    case Layout::DiamondRight:
        return {x + y, y - x};
    case Layout::DiamondDown:
        return {x - y, x + y};
    default:
        return offsetsColumns ? Cell{x, 2 * y + shift * (x & 1)} : Cell{2 * x + shift * (y & 1), y};
    }
}

Cell TileGeometry::toTileCell(Cell boardCell) const {
    const auto [column, row] = boardToLattice(boardCell);
    const int shift = layout == Layout::Stacked ? 1 : -1;
    if (shape == Shape::Square) {
        return {column, row};
    }
    switch (layout) {
    case Layout::StairsRight:
        return {(column - row) / 2, row};
    case Layout::StairsDown:
        return {column, (row - column) / 2};
    case Layout::DiamondRight:
        return {(column - row) / 2, (column + row) / 2};
    case Layout::DiamondDown:
        return {(column + row) / 2, (row - column) / 2};
    default:
        return offsetsColumns ? Cell{column, (row - shift * (column & 1)) / 2}
                              : Cell{(column - shift * (row & 1)) / 2, row};
    }
}

Cell TileGeometry::latticeToBoard(Cell lattice) const {
    const int y = lattice.y * rowSign;
    if (shape == Shape::Square) {
        return {lattice.x, y};
    }
    if (shape == Shape::Isometric) {
        return {(lattice.x + lattice.y) / 2, (lattice.y - lattice.x) / 2 * rowSign};
    }
    return getGrid().fromAxial(offsetsColumns ? Axial{lattice.x, (y - lattice.x) / 2} : Axial{(lattice.x - y) / 2, y});
}

Cell TileGeometry::boardToLattice(Cell boardCell) const {
    const auto [q, r] = getGrid().toAxial(boardCell);
    if (shape == Shape::Square) {
        return {q, r * rowSign};
    }
    if (shape == Shape::Isometric) {
        return {q - r * rowSign, q + r * rowSign};
    }
    return offsetsColumns ? Cell{q, (2 * r + q) * rowSign} : Cell{2 * q + r, r * rowSign};
}

glm::dmat4 TileGeometry::getPixelToPlan() const {
    constexpr double hexPitch = std::numbers::sqrt3 / 2;
    const glm::dvec3 size(tileSize.width, tileSize.height, 1);
    glm::dvec3 pitch = size;
    glm::dvec3 origin(size.x / 2, size.y / 2, 0);
    glm::dmat4 latticeToPlan(1);
    if (shape != Shape::Square) {
        const int offsetAxis = offsetsColumns ? 1 : 0;
        pitch[offsetAxis] /= 2;
        pitch[1 - offsetAxis] *= getLinePitch(shape);
        origin[offsetAxis] += layout == Layout::StackedOffset ? pitch[offsetAxis] : 0;
        latticeToPlan[offsetAxis][offsetAxis] = 0.5;
        latticeToPlan[1 - offsetAxis][1 - offsetAxis] = hexPitch;
    }
    if (shape == Shape::Isometric) {
        latticeToPlan[0] = {0.5, -0.5, 0, 0};
        latticeToPlan[1] = {0.5, 0.5, 0, 0};
    }
    return glm::translate(glm::scale(glm::scale(glm::dmat4(1), {1, rowSign, 1}) * latticeToPlan, 1.0 / pitch), -origin);
}

std::vector<PlanPoint> TileGeometry::getOutline() const {
    const double side = getLinePitch(shape) - 0.5;
    std::vector<PlanPoint> corners{{0, -0.5}, {0.5, -side}, {0.5, side}, {0, 0.5}, {-0.5, side}, {-0.5, -side}};
    if (shape == Shape::Isometric) {
        corners = {{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}};
    } else if (shape != Shape::Hexagon) {
        corners = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    }
    for (PlanPoint& corner : corners) {
        corner = offsetsColumns ? PlanPoint{-corner.y, corner.x} : corner;
        corner = {corner.x * tileSize.width, corner.y * tileSize.height};
    }
    return corners;
}

TileShape TileGeometry::getPatternShape() const {
    if (!getGrid().isHex()) {
        return TileShape::Square;
    }
    return offsetsColumns ? TileShape::HexFlat : TileShape::HexPointy;
}

std::span<const std::string_view> TileGeometry::getPeeringBitNames() const {
    static constexpr auto square = wordList("top_side", "top_right_corner", "right_side", "bottom_right_corner",
                                            "bottom_side", "bottom_left_corner", "left_side", "top_left_corner");
    static constexpr auto diamond = wordList("top_right_side", "right_corner", "bottom_right_side", "bottom_corner",
                                             "bottom_left_side", "left_corner", "top_left_side", "top_corner");
    static constexpr auto flatHex = wordList(
        "top_side", "top_right_corner", "top_right_side", "right_corner", "bottom_right_side", "bottom_right_corner",
        "bottom_side", "bottom_left_corner", "bottom_left_side", "left_corner", "top_left_side", "top_left_corner");
    static constexpr auto pointyHex = wordList(
        "top_corner", "top_right_side", "top_right_corner", "right_side", "bottom_right_corner", "bottom_right_side",
        "bottom_corner", "bottom_left_side", "bottom_left_corner", "left_side", "top_left_corner", "top_left_side");
    if (!getGrid().isHex()) {
        return shape == Shape::Square ? square : diamond;
    }
    return offsetsColumns ? flatHex : pointyHex;
}

} // namespace escarp::godot
