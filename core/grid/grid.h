#pragma once

#include "core/grid/cell.h"

#include <optional>
#include <string_view>

namespace escarp {

/// Flat-topped hexes lie in columns and pointy ones in rows. "Odd" and "Even" name the columns or rows that are
/// shifted by half a cell towards higher coordinates.
enum class GridShape : std::uint8_t { Square, HexFlatOdd, HexFlatEven, HexPointyOdd, HexPointyEven };

/// A side of a cell, from 0 to `Grid::sideCount() - 1`, numbered from +x turning towards +y.
using Side = int;

/// A position on the plan of the board: x along the columns, y along the rows. Adjacent centres are 1 apart.
struct PlanPoint {
    double x = 0;
    double y = 0;
};

/// Hex coordinates in which neighbours differ by constant offsets. On squares they equal the cell's.
struct Axial {
    int q = 0;
    int r = 0;

    constexpr bool operator==(const Axial&) const = default;
};

/// The geometry of one kind of grid. Code written against this class works on squares and on hexes.
class Grid {
public:
    static constexpr int maxSides = 6;

    constexpr Grid() = default;
    constexpr explicit Grid(GridShape shape) : m_shape(shape) {}
    constexpr bool operator==(const Grid&) const = default;

    constexpr GridShape shape() const { return m_shape; }
    constexpr bool isHex() const { return m_shape != GridShape::Square; }
    constexpr bool isFlatHex() const { return m_shape == GridShape::HexFlatOdd || m_shape == GridShape::HexFlatEven; }
    constexpr int sideCount() const { return isHex() ? 6 : 4; }
    constexpr Side opposite(Side side) const { return (side + sideCount() / 2) % sideCount(); }

    constexpr Axial toAxial(Cell cell) const {
        if (!isHex()) {
            return {cell.x, cell.y};
        }
        return isFlatHex() ? Axial{cell.x, cell.y - stagger(cell.x)} : Axial{cell.x - stagger(cell.y), cell.y};
    }
    constexpr Cell fromAxial(Axial axial) const {
        if (!isHex()) {
            return {axial.q, axial.r};
        }
        return isFlatHex() ? Cell{axial.q, axial.r + stagger(axial.q)} : Cell{axial.q + stagger(axial.r), axial.r};
    }

    Cell neighbour(Cell cell, Side side) const;
    /// Steps across sides, with no diagonals.
    int distance(Cell from, Cell to) const;

    PlanPoint centre(Cell cell) const;
    Cell cellAt(PlanPoint point) const;
    /// The unit vector from a centre through the middle of `side`.
    PlanPoint normal(Side side) const;
    /// From a centre to a corner. Side `n` runs from corner `n` to corner `n + 1`.
    PlanPoint cornerOffset(int corner) const;
    /// The side that best faces along `direction`.
    Side sideFacing(PlanPoint direction) const;

    /// The side as files name it, by the axes it points along: `+x`, `-y`, `+x-y`.
    std::string_view sideName(Side side) const;
    std::optional<Side> sideNamed(std::string_view name) const;

private:
    constexpr int stagger(int line) const {
        const bool even = m_shape == GridShape::HexFlatEven || m_shape == GridShape::HexPointyEven;
        return (line + (even ? 1 : 0)) >> 1;
    }

    GridShape m_shape = GridShape::Square;
};

} // namespace escarp
