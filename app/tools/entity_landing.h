#pragma once

#include "app/tools/tool.h"
#include "core/edit/entity_moves.h"
#include "core/movement/occupancy.h"

/// Whether entities can be where a tool or a command would put them, and how that is shown.
namespace escarp {

/// Fails if one of `entities` would cover a hole, an object would overlap another of its type, or a unit could not stop
/// where it is. They replace the entities of `level` that have their ids.
Result<void> checkEntityLanding(const Level& level, std::span<const Entity> entities);

/// The ghosts and outlines of `entities`, or of as many as are worth drawing for each pointer event.
ToolPreview createGhostPreview(const Level& level, std::span<const Entity> entities);

/// `pasteEntities`, followed by `checkEntityLanding`. The result selects the copies.
Result<EditResult> pasteCheckedEntities(Transaction& edit, const Level& clip, const EntityTransform& transform);

/// The units that can overlap a unit whose place is in `cells`. Much cheaper than an `Occupancy` of a crowded level.
Occupancy createLocalOccupancy(const Level& level, CellRect cells);

} // namespace escarp
