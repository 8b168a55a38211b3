#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// The first unit or object on a tile or an edge under `pointer` that is neither hidden nor locked. Null if there is
/// none.
const Entity* pickSolidEntity(const ToolContext& toolContext, const Pointer& pointer);

/// Outlines `entity` and names it.
ToolPreview createHoverPreview(const Level& level, const Entity& entity);

/// Moves the selected entities over the tiles if `grabbed` is one of them, and otherwise selects and moves `grabbed`
/// alone. A release before the pointer has moved selects `clicked`, or `grabbed` if that is empty.
std::unique_ptr<Drag> dragEntities(const ToolContext& toolContext, const Entity& grabbed, const Pointer& press,
                                   const EntityReference& clicked = {});

} // namespace escarp
