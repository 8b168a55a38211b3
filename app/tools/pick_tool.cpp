#include "app/tools/pick_tool.h"

#include "app/tools/art_painter.h"
#include "app/tools/entity_drags.h"

namespace escarp {

std::unique_ptr<Drag> PickTool::press(const Pointer& pointer) {
    const Level& level = toolContext().level;
    Brush brush = toolContext().brush;
    if (brush.art.isActive) {
        if (const auto hit = pickSurfaceOrPlane(level, pointer.ray, brush.topLayer(), brush.height)) {
            brush.art = pickArtTile(brush.art, level, hit->place);
        }
    } else if (const Entity* const entity = pickSolidEntity(toolContext(), pointer)) {
        if (const auto* const unit = castEntity<Unit>(*entity)) {
            brush.unitType = unit->type;
            brush.team = unit->team;
        } else {
            brush.objectType = entity->as<GameObject>().type;
        }
    }
    if (const auto hit = surfaceUnder(pointer)) {
        const Tile tile = level.board.at(hit->place);
        brush.terrain = level.board.terrainId(tile.terrain);
        brush.height = tile.height;
    }
    toolContext().setBrush(std::move(brush));
    return nullptr;
}

} // namespace escarp
