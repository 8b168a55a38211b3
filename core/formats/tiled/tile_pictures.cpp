#include "core/formats/tiled/tile_pictures.h"

#include <array>
#include <cmath>

namespace escarp::tiled {
namespace {

Image::Pixel inkOf(Colour colour, double shade = 1, std::uint8_t alpha = 255) {
    const auto part = [&](unsigned shift) { return static_cast<std::uint8_t>((colour >> shift & 0xffU) * shade); };
    return {part(16), part(8), part(0), alpha};
}

/// Whether a figure or a minus sign has ink at a point of its 3 by 5 box.
bool figureCovers(char figure, int x, int y) {
    // An octal digit a row.
    constexpr std::array<unsigned, 10> figures{075557, 026227, 071747, 071717, 055711,
                                               074717, 074757, 071111, 075757, 075717};
    const unsigned rows = figure == '-' ? 000700 : figures[figure - '0'];
    return x < 3 && (rows >> static_cast<unsigned>(14 - 3 * y - x) & 1U) != 0;
}

} // namespace

TilePictures::TilePictures(const Geometry& geometry, int tileCount)
    : m_geometry(geometry), m_grid(geometry.grid()),
      m_image{columns * geometry.tileWidth,
              (std::clamp(tileCount, 1, mostTiles) + columns - 1) / columns * geometry.tileHeight} {
    for (Side side = 0; side < m_grid.sideCount(); ++side) {
        m_normals.push_back(m_grid.normal(side));
    }
}

double TilePictures::towards(Side side, PlanPoint point) const {
    return point.x * m_normals[side].x + point.y * m_normals[side].y;
}

void TilePictures::paint(int tile, const std::function<Image::Pixel(Cell, PlanPoint)>& inkAt) {
    const int width = m_geometry.tileWidth;
    const int height = m_geometry.tileHeight;
    const double across = std::min(width, height);
    for (int index = 0; tile < mostTiles && index < width * height; ++index) {
        const Cell pixel{index % width - width / 2, index / width - height / 2};
        const PlanPoint point{(pixel.x + 0.5) / across, (pixel.y + 0.5) / across * m_geometry.rowSign};
        if (towards(m_grid.sideFacing(point), point) <= 0.51) {
            m_image.at(tile % columns * width + index % width, tile / columns * height + index / width) =
                inkAt(pixel, point);
        }
    }
}

void TilePictures::drawTerrain(int tile, Colour colour) {
    paint(tile, [&](Cell /*pixel*/, PlanPoint point) {
        return inkOf(colour, towards(m_grid.sideFacing(point), point) > 0.47 ? 0.85 : 1);
    });
}

void TilePictures::drawHeight(int tile, int height) {
    const std::string figures = std::to_string(height);
    const auto count = static_cast<int>(figures.size());
    const int scale = count <= 3 ? 2 : 1;
    const auto veil = static_cast<std::uint8_t>(std::min(std::abs(height) * 10, 120));
    paint(tile, [&](Cell pixel, PlanPoint /*point*/) {
        const int x = pixel.x + (4 * count - 1) * scale / 2;
        const int y = pixel.y + 5 * scale / 2;
        const bool inked = x >= 0 && y >= 0 && x < 4 * count * scale && y < 5 * scale &&
                           figureCovers(figures[x / scale / 4], x / scale % 4, y / scale);
        return inked ? inkOf(0x14171c) : inkOf(height > 0 ? 0xffffff : 0, 1, veil);
    });
}

void TilePictures::drawDetail(int tile, const TileDetail& detail, const PropType* prop) {
    constexpr std::array<Colour, 3> propColours{0x1f5c33, 0x5d626b, 0x8a5a2b};
    paint(tile, [&](Cell /*pixel*/, PlanPoint point) {
        const double radius = std::hypot(point.x, point.y);
        if (std::ranges::any_of(detail.walls, [&](const auto& wall) { return towards(wall.first, point) > 0.4; })) {
            return inkOf(0x2b2118);
        }
        if (prop != nullptr && radius > 0.24 && radius < 0.38) {
            return inkOf(getPartColour(*prop, propColours[static_cast<std::size_t>(getBaseShape(prop->shape))]));
        }
        if (detail.ramp) {
            // An arrowhead that points uphill.
            const double along = towards(detail.ramp->highSide, point);
            const double aside = std::sqrt(std::max(radius * radius - along * along, 0.0));
            if (along > 0.2 && along + aside < 0.42) {
                return inkOf(0xffffff);
            }
        }
        const bool isDot = std::hypot(point.x + 0.22, point.y * m_geometry.rowSign + 0.26) < 0.09;
        return isDot && (!detail.overrides.empty() || !detail.properties.empty()) ? inkOf(0xffd34d) : Image::Pixel{};
    });
}

} // namespace escarp::tiled
