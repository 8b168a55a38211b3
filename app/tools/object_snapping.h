#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// An object of the brush's type with default values, no id and no place. None if the rules have no entity type.
std::optional<GameObject> createBrushObject(const ToolContext& toolContext);

/// `object`, which lies on a tile or an edge, where `pointer` puts it: on the wall under the pointer if it fits walls,
/// with the unit or container under it as its holder if it can be held, and otherwise centred on the tile. With Shift,
/// it takes the nearest edge though that has no wall, and takes no holder. None if the pointer is off the board.
std::optional<GameObject> snapObject(const ToolContext& toolContext, GameObject object, const Pointer& pointer);

/// The ghost of `object` with a note on where it goes, or on why that position is invalid.
ToolPreview createObjectPreview(const Level& level, const GameObject& object);

} // namespace escarp
