#include "app/viewport/scene_space.h"

#include "core/model/surface.h"

namespace escarp {

SceneBox SceneBox::around(const Level& level, CellRect cells) {
    constexpr double margin = limits::footprint; // For staggered hexes, and for the largest unit.
    const PlanPoint low = level.grid().centre(cells.min);
    const PlanPoint high = level.grid().centre(cells.max);
    const double step = level.settings.stepHeight;
    const SceneSpace space = SceneSpace::of(level.settings);
    SceneBox box{space.toScene({low.x - margin, low.y - margin, floorHeight(level.board) * step}),
                 space.toScene({high.x + margin, high.y + margin, level.board.heightEnvelope().max * step + margin})};
    if (box.min.z() > box.max.z()) {
        std::swap(box.min[2], box.max[2]);
    }
    return box;
}

} // namespace escarp
