#pragma once

#include "core/grid/grid.h"

#include <vector>

namespace escarp {

/// The cells from `from` to `to`, both included. Each shares a side with the next, so a painted road can be walked.
std::vector<Cell> lineOfCells(const Grid& grid, Cell from, Cell to);

/// The cells under a brush: `size` by `size` on squares; 1, 7, 19 ... cells on hexes.
std::vector<Cell> brushCells(const Grid& grid, Cell centre, int size);

/// A line drawn with a brush. Each cell comes once.
std::vector<Cell> thickLineCells(const Grid& grid, Cell from, Cell to, int size);

/// The cells that touch one outside the shape, by a side or a corner. They make a ring that can be walked round.
std::vector<Cell> rimOf(const Grid& grid, const std::vector<Cell>& cells);

/// The cells whose centres are no further from `centre` than `rim` is, give or take half a cell.
std::vector<Cell> circleCells(const Grid& grid, Cell centre, Cell rim);

/// The rectangle of columns and rows with these two corners.
std::vector<Cell> rectangleCells(Cell corner, Cell opposite);

} // namespace escarp
