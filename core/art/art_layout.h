#pragma once

#include "core/model/level.h"
#include "core/model/level_art.h"

namespace escarp {

/// Rounds towards negative infinity. `divisor` is positive.
constexpr int divideFloor(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

PixelRect intersectRects(PixelRect first, PixelRect second);
/// The smallest rectangle that holds both. An empty rectangle adds nothing.
PixelRect uniteRects(PixelRect first, PixelRect second);
/// The pixels at `mipLevel` that `rect` touches. Each level halves the resolution.
PixelRect reduceRect(PixelRect rect, int mipLevel);

/// Maps the plan of a board to the pixels of its art, as Tiled lays out a map: x runs right, y runs down, and the
/// bounding box of cell 0,0 starts at pixel 0,0. Heights play no part.
class ArtLayout {
public:
    explicit ArtLayout(const Level& level);

    /// Whether the cells are diamonds: a square board in an isometric or staggered projection.
    bool isIsometric() const { return m_lattice == Lattice::Diamonds; }
    bool isOrthogonal() const { return m_lattice == Lattice::Rectangles; }
    /// Of the bounding box of a cell.
    PixelSize getCellSize() const { return m_cellSize; }
    /// Pixels per world unit, along x and y of the image.
    PlanPoint getPixelsPerUnit() const;
    /// The mip level at which a cell is about one pixel across.
    int getMaxMipLevel() const;

    PlanPoint toPixel(PlanPoint plan) const;
    PlanPoint toPlan(PlanPoint pixel) const;
    /// Of the bounding box of `cell`.
    PixelPoint getCellOrigin(Cell cell) const;
    /// Holds the bounding box of each cell. Empty if `cells` is.
    PixelRect getBounds(CellRect cells) const;
    /// The image that `tmxrasterizer` makes of a map with `projection.frame`, which must not be empty.
    PixelRect getMapFrame(const ArtProjection& projection) const;

    /// Calls `visit(Cell, PixelPoint origin)` for each cell whose bounding box overlaps `area`, from back to front.
    template <typename Visit>
    void forEachCell(PixelRect area, const Visit& visit) const {
        const auto [firstColumn, lastColumn] =
            getLineRange(area.origin.x, area.size.width, m_cellSize.width, m_doubledPitch.width);
        const auto [firstRow, lastRow] =
            getLineRange(area.origin.y, area.size.height, m_cellSize.height, m_doubledPitch.height);
        const int stride = isOrthogonal() ? 1 : 2;
        for (int rowIndex = firstRow; rowIndex <= lastRow && !area.size.empty(); ++rowIndex) {
            const int row = m_drawsUpwards ? firstRow + lastRow - rowIndex : rowIndex;
            for (int index = firstColumn + ((firstColumn + row) & (stride - 1)); index <= lastColumn; index += stride) {
                const int column = m_drawsLeftwards ? firstColumn + lastColumn - index : index;
                visit(getCell(column, row), getOrigin(column, row));
            }
        }
    }

private:
    /// Cells lie on columns and rows of the image. Except for rectangles, only where column + row is even.
    enum class Lattice : std::uint8_t { Rectangles, Diamonds, FlatHexes, PointyHexes };

    static std::pair<int, int> getLineRange(int start, int length, int cellLength, int doubledPitch) {
        return {divideFloor(2 * (start - cellLength) + 1, doubledPitch) + 1,
                divideFloor(2 * (start + length) - 1, doubledPitch)};
    }
    Cell getCell(int column, int row) const;
    PixelPoint getOrigin(int column, int row) const {
        return {(column * m_doubledPitch.width) >> 1, (row * m_doubledPitch.height) >> 1};
    }
    /// The fractional column and row of a point.
    PlanPoint toLattice(PlanPoint plan) const;

    Grid m_grid;
    int m_rowSign; ///< 1 if the board's rows run down the image.
    Lattice m_lattice = Lattice::Rectangles;
    PixelSize m_cellSize;
    PixelSize m_doubledPitch; ///< Twice the distance between columns and between rows, which may be half a pixel.
    bool m_drawsLeftwards = false;
    bool m_drawsUpwards = false;
};

} // namespace escarp
