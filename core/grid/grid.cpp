#include "core/grid/grid.h"

#include <array>
#include <cmath>
#include <numbers>

namespace escarp {
namespace {

constexpr double hexPitch = std::numbers::sqrt3 / 2; // Between adjacent rows or columns of hexes.

struct SideSpec {
    Axial step;
    std::string_view name;
};
using Sides = std::array<SideSpec, Grid::maxSides>;

constexpr Sides squareSides{{{{1, 0}, "+x"}, {{0, 1}, "+y"}, {{-1, 0}, "-x"}, {{0, -1}, "-y"}, {}, {}}};
constexpr Sides flatSides{
    {{{1, 0}, "+x+y"}, {{0, 1}, "+y"}, {{-1, 1}, "-x+y"}, {{-1, 0}, "-x-y"}, {{0, -1}, "-y"}, {{1, -1}, "+x-y"}}};
constexpr Sides pointySides{
    {{{1, 0}, "+x"}, {{0, 1}, "+x+y"}, {{-1, 1}, "-x+y"}, {{-1, 0}, "-x"}, {{0, -1}, "-x-y"}, {{1, -1}, "+x-y"}}};

const Sides& sidesOf(const Grid& grid) {
    if (!grid.isHex()) {
        return squareSides;
    }
    return grid.isFlatHex() ? flatSides : pointySides;
}

PlanPoint planOf(const Grid& grid, Axial axial) {
    const double q = axial.q;
    const double r = axial.r;
    if (!grid.isHex()) {
        return {q, r};
    }
    return grid.isFlatHex() ? PlanPoint{q * hexPitch, r + q / 2} : PlanPoint{q + r / 2, r * hexPitch};
}

int nearestWhole(double value) {
    // Clamped, because a ray near the horizon meets the ground further away than an int can count.
    return static_cast<int>(std::floor(std::clamp(value, -1e8, 1e8) + 0.5));
}

Axial nearestHex(double q, double r) {
    Axial hex{nearestWhole(q), nearestWhole(r)};
    const int s = nearestWhole(-q - r);
    const double errorQ = std::abs(hex.q - q);
    const double errorR = std::abs(hex.r - r);
    const double errorS = std::abs(s + q + r);
    if (errorQ > errorR && errorQ > errorS) {
        hex.q = -hex.r - s;
    } else if (errorR > errorS) {
        hex.r = -hex.q - s;
    }
    return hex;
}

} // namespace

Cell Grid::neighbour(Cell cell, Side side) const {
    const Axial axial = toAxial(cell);
    const Axial step = sidesOf(*this)[side].step;
    return fromAxial({axial.q + step.q, axial.r + step.r});
}

int Grid::distance(Cell from, Cell to) const {
    const int q = toAxial(to).q - toAxial(from).q;
    const int r = toAxial(to).r - toAxial(from).r;
    return isHex() ? (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2 : std::abs(q) + std::abs(r);
}

PlanPoint Grid::centre(Cell cell) const {
    return planOf(*this, toAxial(cell));
}

Cell Grid::cellAt(PlanPoint point) const {
    if (!isHex()) {
        return {nearestWhole(point.x), nearestWhole(point.y)};
    }
    if (isFlatHex()) {
        const double q = point.x / hexPitch;
        return fromAxial(nearestHex(q, point.y - q / 2));
    }
    const double r = point.y / hexPitch;
    return fromAxial(nearestHex(point.x - r / 2, r));
}

PlanPoint Grid::normal(Side side) const {
    return planOf(*this, sidesOf(*this)[side].step);
}

PlanPoint Grid::cornerOffset(int corner) const {
    // A corner is the mean of the centres of the cells that meet there.
    const PlanPoint before = normal((corner + sideCount() - 1) % sideCount());
    const PlanPoint after = normal(corner % sideCount());
    const double share = isHex() ? 1.0 / 3 : 0.5;
    return {(before.x + after.x) * share, (before.y + after.y) * share};
}

Side Grid::sideFacing(PlanPoint direction) const {
    const auto alignment = [&](Side side) { return normal(side).x * direction.x + normal(side).y * direction.y; };
    Side best = 0;
    for (Side side = 1; side < sideCount(); ++side) {
        best = alignment(side) > alignment(best) ? side : best;
    }
    return best;
}

std::string_view Grid::sideName(Side side) const {
    return sidesOf(*this)[side].name;
}

std::optional<Side> Grid::sideNamed(std::string_view name) const {
    for (Side side = 0; side < sideCount(); ++side) {
        if (sideName(side) == name) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace escarp
