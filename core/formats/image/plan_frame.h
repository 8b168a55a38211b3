#pragma once

#include "core/art/art_compositor.h"
#include "core/formats/image/canvas.h"
#include "core/model/level.h"

#include <cmath>

namespace escarp {

/// Where the board lies on the picture. North is up, whichever way the rows run.
class PlanFrame {
public:
    static constexpr int margin = 48; ///< In pixels, left and right of the board.
    static constexpr int top = 92;

    /// The board takes about `maxBoardPixels` along its longer side, within the limits of a tile's size.
    explicit PlanFrame(const Level& level, int maxBoardPixels = 2048)
        : m_grid(level.grid()), m_down(level.settings.rows == RowDirection::South ? 1 : -1) {
        const CellRect cells = m_cells = level.board.bounds();
        m_tile = std::clamp(maxBoardPixels / std::max(cells.width(), cells.height()), 2, 56);
        // Pixel art is enlarged by a whole factor.
        if (const auto artTile = static_cast<int>(ArtLayout(level).getPixelsPerUnit().x);
            hasTileArt(level) && artTile <= m_tile) {
            m_tile -= m_tile % artTile;
        }
        Dot least{1e9, 1e9};
        Dot most{-1e9, -1e9};
        // On hexes, the line next to the outermost may be the one that is shifted further.
        for (const int x : {cells.min.x, std::min(cells.min.x + 1, cells.max.x), cells.max.x}) {
            for (const int y : {cells.min.y, std::min(cells.min.y + 1, cells.max.y), cells.max.y}) {
                for (const Dot corner : corners({x, y})) {
                    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
                    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
                }
            }
        }
        m_origin = Dot{margin, top} - least;
        m_size = most - least;
    }

    int tile() const { return m_tile; }
    CellRect cells() const { return m_cells; }
    int width() const { return static_cast<int>(std::ceil(m_size.x)); }
    int height() const { return static_cast<int>(std::ceil(m_size.y)); }

    Dot direction(Side side) const { return turn(m_grid.normal(side)); }
    Dot centre(Cell cell) const { return m_origin + turn(m_grid.centre(cell)) * m_tile; }
    /// `share` of the way out from the centre.
    Dot corner(Cell cell, int index, double share = 1) const {
        return centre(cell) + turn(m_grid.cornerOffset(index)) * (m_tile * share);
    }
    std::vector<Dot> corners(Cell cell, double share = 1) const {
        std::vector<Dot> dots(m_grid.sideCount());
        for (int index = 0; index < m_grid.sideCount(); ++index) {
            dots[index] = corner(cell, index, share);
        }
        return dots;
    }
    /// The middle of a pixel.
    PlanPoint toPlan(int x, int y) const {
        return {(x + 0.5 - m_origin.x) / m_tile, (y + 0.5 - m_origin.y) * m_down / m_tile};
    }
    /// Calls `visit(x, y, Cell)` for each pixel whose middle lies in a cell of the board's rectangle.
    template <typename Visit>
    void forEachPixel(const Visit& visit) const {
        for (int y = top; y < top + height(); ++y) {
            for (int x = margin; x < margin + width(); ++x) {
                const Cell cell = m_grid.cellAt(toPlan(x, y));
                if (m_cells.contains(cell)) {
                    visit(x, y, cell);
                }
            }
        }
    }

private:
    Dot turn(PlanPoint point) const { return {point.x, point.y * m_down}; }

    Grid m_grid;
    int m_down;
    CellRect m_cells;
    int m_tile = 0;
    Dot m_origin;
    Dot m_size;
};

struct PictureSize {
    int width = 0;
    int height = 0;
};

/// Of the whole picture from above, with its headings and legend.
PictureSize planPictureSize(const Level& level, const PlanFrame& frame);
/// That picture.
Image paintPlan(const Level& level, const PlanFrame& frame, const std::string& title, const WriteContext& context);

} // namespace escarp
