#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Carries selected tiles, and selects them where they land.
Result<EditResult> moveSelection(Transaction& edit, const Selection& moved, TileTransform transform,
                                 const std::optional<ArtLayerId>& artLayer);
/// Raises `places` (sorted) by `rise` steps.
AreaEdit tileLift(const UndoLabel& label, const std::vector<Place>& places, int rise);

/// Carries the brush's terrain in from the palette: onto a tile, which keeps its height, or into an empty cell.
std::unique_ptr<Drag> dragNewTile(const ToolContext& toolContext);

/// Carries the selected tiles, held by `grabbed`. A single tile settles at the height of the ground that it
/// replaces, unless Shift is held.
std::unique_ptr<Drag> dragSelectedTiles(const ToolContext& toolContext, const Hit& grabbed);

/// Raises or lowers the selected tiles together. `steps` tells how far the handle has been pulled.
std::unique_ptr<Drag> dragHeightHandle(const ToolContext& toolContext, std::function<int()> steps);

} // namespace escarp
