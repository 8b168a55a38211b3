#pragma once

#include "core/grid/grid.h"

#include <span>

namespace escarp {

/// A move, turn or flip that takes cells to cells and keeps neighbours neighbours. It works in axial coordinates, so a
/// shape keeps its form between shifted and unshifted hexes.
struct Isometry {
    Axial qAxis{1, 0}; ///< Where the two unit steps go.
    Axial rAxis{0, 1};
    Axial offset{};

    static Isometry shift(const Grid& grid, Cell from, Cell to);
    /// By whole sides about cell 0,0, from +x towards +y.
    static Isometry turn(const Grid& grid, int sides);
    /// These reverse the plan's x, and its y.
    static Isometry flipX(const Grid& grid);
    static Isometry flipY(const Grid& grid);

    /// This one, and then `next`.
    Isometry then(const Isometry& next) const;
    Isometry inverse() const;
    /// The same turn or flip, moved so that it takes `from` to `to`.
    Isometry taking(const Grid& grid, Cell from, Cell to) const;
    /// The same turn or flip about the middle of `cells`, if that middle is a point about which the grid allows it.
    std::optional<Isometry> centredOn(const Grid& grid, std::span<const Cell> cells) const;

    Axial apply(Axial axial) const {
        return {axial.q * qAxis.q + axial.r * rAxis.q + offset.q, axial.q * qAxis.r + axial.r * rAxis.r + offset.r};
    }
    Cell apply(const Grid& grid, Cell cell) const { return grid.fromAxial(apply(grid.toAxial(cell))); }
    Place apply(const Grid& grid, Place place) const { return Place::at(apply(grid, place.cell()), place.layer); }
    Side applyToSide(const Grid& grid, Side side) const;

    bool operator==(const Isometry&) const = default;
};

} // namespace escarp
