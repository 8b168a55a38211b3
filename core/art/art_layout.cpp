#include "core/art/art_layout.h"

#include "core/art/art_resolver.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace escarp {
namespace {

constexpr double hexLinePitch = std::numbers::sqrt3 / 2; // Between adjacent rows or columns of hexes, on the plan.
constexpr int maxCellPixels = 4096; // Keeps the pixel coordinates of every cell within the range of an int.

PixelRect createRect(int left, int top, int right, int bottom) {
    return {{left, top}, {std::max(right - left, 0), std::max(bottom - top, 0)}};
}

int getRight(PixelRect rect) {
    return rect.origin.x + rect.size.width;
}

int getBottom(PixelRect rect) {
    return rect.origin.y + rect.size.height;
}

} // namespace

PixelRect intersectRects(PixelRect first, PixelRect second) {
    return createRect(std::max(first.origin.x, second.origin.x), std::max(first.origin.y, second.origin.y),
                      std::min(getRight(first), getRight(second)), std::min(getBottom(first), getBottom(second)));
}

PixelRect uniteRects(PixelRect first, PixelRect second) {
    if (first.size.empty() || second.size.empty()) {
        return first.size.empty() ? second : first;
    }
    return createRect(std::min(first.origin.x, second.origin.x), std::min(first.origin.y, second.origin.y),
                      std::max(getRight(first), getRight(second)), std::max(getBottom(first), getBottom(second)));
}

PixelRect reduceRect(PixelRect rect, int mipLevel) {
    return createRect(rect.origin.x >> mipLevel, rect.origin.y >> mipLevel, -(-getRight(rect) >> mipLevel),
                      -(-getBottom(rect) >> mipLevel));
}

ArtLayout::ArtLayout(const Level& level)
    : m_grid(level.grid()), m_rowSign(level.settings.rows == RowDirection::South ? 1 : -1),
      m_cellSize(getCellPixelSize(level)) {
    const ArtProjection& projection = level.art->projection;
    auto& [width, height] = m_cellSize;
    const bool isStaggered = m_grid.isHex() || projection.kind == ProjectionKind::Staggered;
    for (int* const length : {&width, &height}) {
        *length = std::clamp(*length, 1, maxCellPixels);
        *length = isStaggered ? std::max(*length - *length % 2, 2) : *length; // As Tiled does.
    }
    m_doubledPitch = m_cellSize;
    if (m_grid.isHex()) {
        m_lattice = m_grid.isFlatHex() ? Lattice::FlatHexes : Lattice::PointyHexes;
        int& pitch = m_grid.isFlatHex() ? m_doubledPitch.width : m_doubledPitch.height;
        const int side = projection.hexSideLength > 0 ? std::min(projection.hexSideLength, pitch) : pitch / 2;
        pitch = 2 * ((pitch - side) / 2 + side);
    } else if (projection.kind != ProjectionKind::Orthogonal) {
        m_lattice = Lattice::Diamonds;
    } else {
        const RenderOrder order = projection.renderOrder;
        m_doubledPitch = {2 * width, 2 * height};
        m_drawsLeftwards = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
        m_drawsUpwards = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
    }
}

PlanPoint ArtLayout::toLattice(PlanPoint plan) const {
    const double south = plan.y * m_rowSign;
    switch (m_lattice) {
    case Lattice::Diamonds:
        return {plan.x - south, plan.x + south};
    case Lattice::FlatHexes:
        return {plan.x / hexLinePitch, 2 * south};
    case Lattice::PointyHexes:
        return {2 * plan.x, south / hexLinePitch};
    default:
        return {plan.x, south};
    }
}

Cell ArtLayout::getCell(int column, int row) const {
    switch (m_lattice) {
    case Lattice::Diamonds:
        return {(column + row) / 2, (row - column) / 2 * m_rowSign};
    case Lattice::FlatHexes:
        return m_grid.fromAxial({column, (row * m_rowSign - column) / 2});
    case Lattice::PointyHexes:
        return m_grid.fromAxial({(column - row * m_rowSign) / 2, row * m_rowSign});
    default:
        return {column, row * m_rowSign};
    }
}

PlanPoint ArtLayout::toPixel(PlanPoint plan) const {
    const PlanPoint lattice = toLattice(plan);
    return {(lattice.x * m_doubledPitch.width + m_cellSize.width) / 2,
            (lattice.y * m_doubledPitch.height + m_cellSize.height) / 2};
}

PlanPoint ArtLayout::toPlan(PlanPoint pixel) const {
    const double column = (2 * pixel.x - m_cellSize.width) / m_doubledPitch.width;
    const double row = (2 * pixel.y - m_cellSize.height) / m_doubledPitch.height;
    const PlanPoint alongX = toLattice({1, 0});
    const PlanPoint alongY = toLattice({0, 1});
    const double determinant = alongX.x * alongY.y - alongY.x * alongX.y;
    return {(column * alongY.y - row * alongY.x) / determinant, (row * alongX.x - column * alongX.y) / determinant};
}

PlanPoint ArtLayout::getPixelsPerUnit() const {
    const PlanPoint alongX = toLattice({1, 0});
    const PlanPoint alongY = toLattice({0, 1});
    return {std::hypot(alongX.x, alongY.x) * m_doubledPitch.width / 2,
            std::hypot(alongX.y, alongY.y) * m_doubledPitch.height / 2};
}

int ArtLayout::getMaxMipLevel() const {
    const int pitch = std::min(m_doubledPitch.width, m_doubledPitch.height) / 2;
    return std::bit_width(static_cast<unsigned>(std::max(pitch, 1))) - 1;
}

PixelPoint ArtLayout::getCellOrigin(Cell cell) const {
    const PlanPoint lattice = toLattice(m_grid.centre(cell));
    return getOrigin(static_cast<int>(std::lround(lattice.x)), static_cast<int>(std::lround(lattice.y)));
}

PixelRect ArtLayout::getBounds(CellRect cells) const {
    PixelRect bounds;
    if (cells.empty()) {
        return bounds;
    }
    // On hexes, the line next to the outermost may be the one that is shifted further.
    for (const int x : {cells.min.x, std::min(cells.min.x + 1, cells.max.x), cells.max.x}) {
        for (const int y : {cells.min.y, std::min(cells.min.y + 1, cells.max.y), cells.max.y}) {
            bounds = uniteRects(bounds, {getCellOrigin({x, y}), m_cellSize});
        }
    }
    return bounds;
}

PixelRect ArtLayout::getMapFrame(const ArtProjection& projection) const {
    const CellRect map = projection.frame;
    const auto [width, height] = m_cellSize;
    PixelRect frame{{map.min.x * width, map.min.y * height}, {map.width() * width, map.height() * height}};
    if (isIsometric() && projection.kind == ProjectionKind::Isometric) {
        const int lineCount = map.width() + map.height();
        frame = {{(map.min.x - map.max.y) * width / 2, (map.min.x + map.min.y) * height / 2},
                 {lineCount * width / 2, lineCount * height / 2}};
    } else if (!isOrthogonal()) {
        const GridShape shape = m_grid.shape();
        const bool staggersColumns = isIsometric() ? projection.staggersColumns : m_grid.isFlatHex();
        const bool staggersEven = isIsometric() ? projection.staggersEven
                                                : shape == GridShape::HexFlatEven || shape == GridShape::HexPointyEven;
        const int pitch = (staggersColumns ? m_doubledPitch.width : m_doubledPitch.height) / 2;
        // Where even lines are shifted, so is cell 0,0.
        if (staggersColumns) {
            frame.origin = {map.min.x * pitch, frame.origin.y - (staggersEven ? height / 2 : 0)};
            frame.size = {map.width() * pitch + width - pitch, frame.size.height + (map.width() > 1 ? height / 2 : 0)};
        } else {
            frame.origin = {frame.origin.x - (staggersEven ? width / 2 : 0), map.min.y * pitch};
            frame.size = {frame.size.width + (map.height() > 1 ? width / 2 : 0), map.height() * pitch + height - pitch};
        }
    }
    const auto [left, top, right, bottom] = projection.frameMargins;
    return createRect(frame.origin.x - left, frame.origin.y - top, getRight(frame) + right, getBottom(frame) + bottom);
}

} // namespace escarp
