#pragma once

#include "core/formats/image/png.h"
#include "core/formats/tiled/geometry.h"
#include "core/model/prop_type.h"
#include "core/model/tile.h"

#include <functional>

namespace escarp::tiled {

/// The image of a generated tileset: terrain as colours, and heights and details as marks to lay over them.
class TilePictures {
public:
    static constexpr int columns = 16;
    /// Further tiles have their properties and no picture.
    static constexpr int mostTiles = 2048;

    TilePictures(const Geometry& geometry, int tileCount);

    /// Starts from the top rows of `previous`, which has the same width.
    void copyPixels(const Image& previous) {
        std::copy_n(previous.pixels.begin(), std::min(previous.pixels.size(), m_image.pixels.size()),
                    m_image.pixels.begin());
    }
    void drawTerrain(int tile, Colour colour);
    void drawHeight(int tile, int height);
    /// `prop` is the type of `detail.prop`, or null.
    void drawDetail(int tile, const TileDetail& detail, const PropType* prop);

    const Image& image() const { return m_image; }

private:
    /// `inkAt` gets a pixel from the tile's centre, and the same point on the board's plan.
    void paint(int tile, const std::function<Image::Pixel(Cell pixel, PlanPoint point)>& inkAt);
    /// How far `point` lies towards `side`. The side itself is at 0.5.
    double towards(Side side, PlanPoint point) const;

    Geometry m_geometry;
    Grid m_grid;
    std::vector<PlanPoint> m_normals;
    Image m_image;
};

} // namespace escarp::tiled
