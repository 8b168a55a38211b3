#include "core/formats/image/plan_art.h"

#include "core/art/bitmap_blending.h"
#include "core/art/tile_image.h"

namespace escarp {
namespace {

void blendOntoCanvas(Canvas& canvas, int x, int y, Image::Pixel source) {
    const Image::Pixel pixel = blendPixel(source, canvas.image().at(x, y));
    canvas.setPixel(x, y, Colour{pixel.red} << 16U | Colour{pixel.green} << 8U | pixel.blue);
}

} // namespace

void PlanArt::drawBoardLayer(Canvas& canvas, int boardLayer) {
    const ArtLayout& layout = m_compositor.getLayout();
    const int mipLevel = std::clamp(static_cast<int>(std::lround(-std::log2(getScale()))), 0, layout.getMaxMipLevel());
    const PixelRect area = reduceRect(layout.getBounds(m_frame.cells()), mipLevel);
    const Image art =
        m_compositor.composite(area, {.mipLevel = mipLevel, .boardLayer = boardLayer, .bounds = m_frame.cells()});
    m_frame.forEachPixel([&](int x, int y, Cell cell) {
        if (m_level.board.at(Place::at(cell, boardLayer)).exists()) {
            const PlanPoint pixel = layout.toPixel(m_frame.toPlan(x, y));
            const auto getIndex = [&](double position, int origin, int length) {
                return std::clamp((static_cast<int>(std::floor(position)) >> mipLevel) - origin, 0, length - 1);
            };
            blendOntoCanvas(
                canvas, x, y,
                art.at(getIndex(pixel.x, area.origin.x, art.width), getIndex(pixel.y, area.origin.y, art.height)));
        }
    });
}

bool PlanArt::drawSprite(Canvas& canvas, const ArtSubject& subject, Dot centre, int footprint) {
    const ResolvedTile tile = m_compositor.getResolver().resolveSprite(subject);
    if (!tile.exists()) {
        return false;
    }
    const Image& source = m_compositor.getBitmaps().getTile(tile).image;
    const auto scaleLength = [&](int length) {
        return std::clamp(static_cast<int>(std::lround(length * getScale())), 1, 16 * m_frame.tile());
    };
    const Image sprite = resampleImage(source, {scaleLength(source.width), scaleLength(source.height)});
    const auto left = static_cast<int>(std::lround(centre.x - sprite.width / 2.0));
    const auto top = static_cast<int>(std::lround(centre.y + m_frame.tile() * footprint / 2.0)) - sprite.height;
    // The headings and the legend stay clear.
    const PixelRect visible =
        intersectRects({{left, top}, {sprite.width, sprite.height}},
                       {{PlanFrame::margin, PlanFrame::top}, {m_frame.width(), m_frame.height()}});
    for (int y = visible.origin.y; y < visible.origin.y + visible.size.height; ++y) {
        for (int x = visible.origin.x; x < visible.origin.x + visible.size.width; ++x) {
            blendOntoCanvas(canvas, x, y, sprite.at(x - left, y - top));
        }
    }
    return true;
}

} // namespace escarp
