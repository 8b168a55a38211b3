#pragma once

#include "core/art/art_compositor.h"
#include "core/formats/image/plan_frame.h"

namespace escarp {

/// Draws a level's 2D art on the image from above, as the viewport composites it.
class PlanArt {
public:
    /// `level` and `frame` must outlive it.
    PlanArt(const Level& level, const PlanFrame& frame, AssetSource assets)
        : m_level(level), m_frame(frame), m_compositor(level, std::move(assets)) {}

    /// Covers each cell that has a tile on `boardLayer`.
    void drawBoardLayer(Canvas& canvas, int boardLayer);
    /// Stands the sprite of `subject` on a square of `footprint` cells around `centre`. Returns false if it has none.
    bool drawSprite(Canvas& canvas, const ArtSubject& subject, Dot centre, int footprint = 1);

private:
    /// Pixels of the image per pixel of the art.
    double getScale() const { return m_frame.tile() / m_compositor.getLayout().getPixelsPerUnit().x; }

    const Level& m_level;
    const PlanFrame& m_frame;
    ArtCompositor m_compositor;
};

} // namespace escarp
