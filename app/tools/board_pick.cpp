#include "app/tools/board_pick.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"

namespace escarp {

QString BoardPick::getPrompt() const {
    return (onEntityPicked ? Tool::tr("%1: click an entity on the board or in the outline. Esc cancels.")
                           : Tool::tr("%1: click a tile. Esc cancels."))
        .arg(label);
}

const Entity* BoardPick::findEntity(const ToolContext& toolContext, const Pointer& pointer) const {
    const std::vector<const Entity*> entities =
        pickEntities(toolContext.level, pointer.ray, toolContext.brush.topLayer(),
                     [&](const Entity& entity) { return acceptsEntity(entity); });
    return entities.empty() ? nullptr : entities.front();
}

ToolPreview BoardPick::createPreview(const ToolContext& toolContext, const Pointer& pointer) const {
    const Level& level = toolContext.level;
    const auto hit = pickSurface(level, pointer.ray, toolContext.brush.topLayer());
    ToolPreview toolPreview = hit ? ToolPreview::on(hit->place) : ToolPreview();
    if (const Entity* const entity = findEntity(toolContext, pointer)) {
        toolPreview.outlined = getCoveredPlaces(level, *entity);
        toolPreview.outlined.resize(std::min(toolPreview.outlined.size(), ToolPreview::mostShown));
        toolPreview.note = getEntityTitle(level, *entity);
    } else if (hit && onPositionPicked) {
        toolPreview.note = toQString(hit->place.toString());
    } else {
        toolPreview.rejected = true;
    }
    return toolPreview;
}

} // namespace escarp
