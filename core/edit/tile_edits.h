#pragma once

#include "core/edit/transaction.h"

#include <functional>
#include <span>

/// Changes to tiles that keep a level sound: surfaces of a cell never cut into each other, and nothing is left
/// standing on a tile that is gone. All but `addTile` leave holes alone.
namespace escarp {

/// The heights that a surface with `detail` may have at `place`, between the cell's other surfaces.
/// `max` is below `min` if there is no room.
HeightRange heightRoom(const Board& board, Place place, const TileDetail& detail = {});

/// Fails if a surface would cut into one of the cell's others. `isGone` tells which of those not to count.
Result<void> checkRoom(const Board& board, Place place, int height, const TileDetail& detail,
                       const std::function<bool(Place)>& isGone = {});

/// Stops at the surface above or below, and at the height limit.
void setHeight(Transaction& edit, Place place, int height);
/// Gives each of `places` (sorted) a new height from its old one, in the order that lets stacked surfaces move
/// together.
void setHeights(Transaction& edit, std::span<const Place> places, const std::function<int(int)>& newHeight);
void setTerrain(Transaction& edit, Place place, const TerrainId& terrain);
/// Fails, with nothing changed, if a new ramp or thickness would cut into another surface.
Result<void> changeDetail(Transaction& edit, Place place, const std::function<void(TileDetail&)>& change);
/// Also takes away the neighbour's wall on the same edge and layer, so that an edge has one.
void setWall(Transaction& edit, Place place, Side side, const std::optional<Wall>& wall);

/// Leaves a tile that is already there as it is.
Result<void> addTile(Transaction& edit, Place place, const TerrainId& terrain, int height);
/// Also calls `eraseArt` and `removeEntitiesFromErasedTiles`.
void eraseTiles(Transaction& edit, std::span<const Place> places);

} // namespace escarp
