#pragma once

#include "core/grid/grid.h"

namespace escarp::tiled {

struct Element;

/// A position as objects give it: in pixels, which on an isometric map run along the grid's axes.
using Pixel = PlanPoint;

/// Where a map's cells lie, among its pixels and on a level's board.
struct Geometry {
    enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };

    Orientation orientation = Orientation::Orthogonal;
    int tileWidth = 1;
    int tileHeight = 1;
    int hexSide = 0;
    bool staggersColumns = false; ///< Tiled's stagger axis x, which gives flat-topped hexes.
    bool staggersEven = false;
    /// Added to a map's cell before all else. Even on the stagger axis, so that the same lines are staggered.
    Cell origin{};
    int rowSign = 1; ///< -1 for a level whose rows run north, since a map's run south.

    /// Throws a `FormatError`. `rowSign` is left to the caller.
    static Geometry read(Element map);
    /// For the map that shows a board, with `bounds` starting at its top left.
    static Geometry showing(Grid grid, CellRect bounds, int rowSign);

    Grid grid() const;
    /// Staggered diamonds are squares seen from a corner, and get the coordinates of an isometric map.
    Cell boardCell(Cell mapCell) const;
    /// The inverse of `boardCell`.
    Cell mapCell(Cell cell) const;

    Pixel centreOf(Cell mapCell) const;
    Cell mapCellAt(Pixel pixel) const;
    /// How far a move on the screen takes an object.
    Pixel fromScreen(double right, double down) const;
    /// From one column to the next, and from one row to the next.
    Pixel pitch() const;
    bool isStaggered() const { return orientation >= Orientation::Staggered; }

private:
    int shiftOf(int line) const { return (line % 2 == 0) == staggersEven ? 1 : 0; }
};

} // namespace escarp::tiled
