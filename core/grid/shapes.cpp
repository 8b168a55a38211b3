#include "core/grid/shapes.h"

#include <cmath>
#include <iterator>
#include <limits>
#include <unordered_set>

namespace escarp {

std::vector<Cell> lineOfCells(const Grid& grid, Cell from, Cell to) {
    const PlanPoint start = grid.centre(from);
    const PlanPoint end = grid.centre(to);
    const auto strayOf = [&](Cell cell) {
        const PlanPoint point = grid.centre(cell);
        return std::abs((point.x - start.x) * (end.y - start.y) - (point.y - start.y) * (end.x - start.x));
    };

    std::vector<Cell> cells{from};
    for (int left = grid.distance(from, to); left > 0; --left) {
        Cell best;
        double leastStray = std::numeric_limits<double>::infinity();
        for (Side side = 0; side < grid.sideCount(); ++side) {
            const Cell next = grid.neighbour(cells.back(), side);
            if (grid.distance(next, to) < left && strayOf(next) < leastStray) {
                best = next;
                leastStray = strayOf(next);
            }
        }
        cells.push_back(best);
    }
    return cells;
}

std::vector<Cell> brushCells(const Grid& grid, Cell centre, int size) {
    if (!grid.isHex()) {
        const int before = (size - 1) / 2;
        const int after = size / 2;
        return rectangleCells({centre.x - before, centre.y - before}, {centre.x + after, centre.y + after});
    }
    const int radius = size - 1;
    auto cells = rectangleCells({centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius});
    std::erase_if(cells, [&](Cell cell) { return grid.distance(centre, cell) > radius; });
    return cells;
}

std::vector<Cell> thickLineCells(const Grid& grid, Cell from, Cell to, int size) {
    std::unordered_set<Place> seen;
    std::vector<Cell> cells;
    for (const Cell centre : lineOfCells(grid, from, to)) {
        std::ranges::copy_if(brushCells(grid, centre, size), std::back_inserter(cells),
                             [&](Cell cell) { return seen.insert(Place::at(cell, 0)).second; });
    }
    return cells;
}

std::vector<Cell> rimOf(const Grid& grid, const std::vector<Cell>& cells) {
    CellRect box;
    for (const Cell cell : cells) {
        box = box.including(cell);
    }
    const auto indexOf = [&](Cell cell) {
        return static_cast<std::size_t>(cell.y - box.min.y) * box.width() + (cell.x - box.min.x);
    };
    std::vector<bool> inside(static_cast<std::size_t>(box.width()) * box.height());
    for (const Cell cell : cells) {
        inside[indexOf(cell)] = true;
    }
    const auto isOutside = [&](Cell cell) { return !box.contains(cell) || !inside[indexOf(cell)]; };
    std::vector<Cell> rim;
    std::ranges::copy_if(cells, std::back_inserter(rim), [&](Cell cell) {
        for (Side side = 0; side < grid.sideCount(); ++side) {
            const Cell next = grid.neighbour(cell, side);
            if (isOutside(next) || (!grid.isHex() && isOutside(grid.neighbour(next, (side + 1) % 4)))) {
                return true;
            }
        }
        return false;
    });
    return rim;
}

std::vector<Cell> circleCells(const Grid& grid, Cell centre, Cell rim) {
    const auto away = [&](Cell cell) {
        return std::hypot(grid.centre(cell).x - grid.centre(centre).x, grid.centre(cell).y - grid.centre(centre).y);
    };
    const double radius = away(rim) + 0.3;
    const int reach = static_cast<int>(radius * (grid.isHex() ? 1.16 : 1)) + 1;
    auto cells = rectangleCells({centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach});
    std::erase_if(cells, [&](Cell cell) { return away(cell) > radius; });
    return cells;
}

std::vector<Cell> rectangleCells(Cell corner, Cell opposite) {
    const CellRect area = CellRect::between(corner, opposite);
    std::vector<Cell> cells;
    for (int y = area.min.y; y <= area.max.y; ++y) {
        for (int x = area.min.x; x <= area.max.x; ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

} // namespace escarp
