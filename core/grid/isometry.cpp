#include "core/grid/isometry.h"

namespace escarp {

Isometry Isometry::shift(const Grid& grid, Cell from, Cell to) {
    return Isometry{}.taking(grid, from, to);
}

Isometry Isometry::turn(const Grid& grid, int sides) {
    const Isometry once{{0, 1}, {-1, grid.isHex() ? 1 : 0}};
    Isometry turned;
    for (int left = (sides % grid.sideCount() + grid.sideCount()) % grid.sideCount(); left > 0; --left) {
        turned = turned.then(once);
    }
    return turned;
}

Isometry Isometry::flipX(const Grid& grid) {
    if (!grid.isHex()) {
        return {{-1, 0}, {0, 1}};
    }
    return grid.isFlatHex() ? Isometry{{-1, 1}, {0, 1}} : Isometry{{-1, 0}, {-1, 1}};
}

Isometry Isometry::flipY(const Grid& grid) {
    return flipX(grid).then(turn(grid, grid.sideCount() / 2));
}

Isometry Isometry::then(const Isometry& next) const {
    const Isometry linear{next.qAxis, next.rAxis};
    return {linear.apply(qAxis), linear.apply(rAxis), next.apply(offset)};
}

Isometry Isometry::inverse() const {
    const int sign = qAxis.q * rAxis.r - rAxis.q * qAxis.r; // The determinant: 1, or -1 for a flip.
    const Isometry linear{{sign * rAxis.r, -sign * qAxis.r}, {-sign * rAxis.q, sign * qAxis.q}};
    return {linear.qAxis, linear.rAxis, linear.apply(Axial{-offset.q, -offset.r})};
}

Isometry Isometry::taking(const Grid& grid, Cell from, Cell to) const {
    const Axial turned = Isometry{qAxis, rAxis}.apply(grid.toAxial(from));
    return {qAxis, rAxis, {grid.toAxial(to).q - turned.q, grid.toAxial(to).r - turned.r}};
}

std::optional<Isometry> Isometry::centredOn(const Grid& grid, std::span<const Cell> cells) const {
    const Isometry linear{qAxis, rAxis};
    std::int64_t q = 0;
    std::int64_t r = 0;
    for (const Cell cell : cells) {
        const Axial axial = grid.toAxial(cell);
        q += axial.q - linear.apply(axial).q;
        r += axial.r - linear.apply(axial).r;
    }
    const std::int64_t count = std::ssize(cells);
    if (count == 0 || q % count != 0 || r % count != 0) {
        return std::nullopt;
    }
    return Isometry{qAxis, rAxis, {static_cast<int>(q / count), static_cast<int>(r / count)}};
}

Side Isometry::applyToSide(const Grid& grid, Side side) const {
    const Cell image = Isometry{qAxis, rAxis}.apply(grid, grid.neighbour({}, side));
    return grid.sideFacing(grid.centre(image));
}

} // namespace escarp
