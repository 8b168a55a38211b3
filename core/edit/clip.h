#pragma once

#include "core/edit/entity_moves.h"

/// A clip is a level that holds a piece of another, so the clipboard and stamps need no format of their own.
namespace escarp {

/// The tiles at `places` (sorted), with the entities that lie wholly on them and their parts of areas.
Level clipOf(const Level& level, std::span<const Place> places);
/// A clip with no tiles, only `entities`.
Level createEntityClip(const Level& level, std::span<const Entity> entities);

/// Every place that has a tile, sorted.
std::vector<Place> placesOf(const Board& board);

/// Rejects a clip of squares for a hex board, and the reverse.
Result<void> checkGrids(const Level& level, const Level& clip);

/// Lays `clip` over the level, and returns the places that it covers, sorted. `RulesImport` matches its rules and
/// teams. Entities get new ids, and references between them follow. A part of an area joins the area that it was copied
/// from. Position values that name one of the clip's tiles follow it. The caller checks the transaction's limits.
Result<std::vector<Place>> pasteClip(Transaction& edit, const Level& clip, TileTransform transform);

/// Adds the entities of a clip with no tiles, and returns them. Each area becomes a new one. Fails if one of them would
/// cover a hole. `transform.isometry` leads from axial coordinates on the clip's grid to those on the level's.
Result<std::vector<EntityReference>> pasteEntities(Transaction& edit, const Level& clip,
                                                   const EntityTransform& transform);

} // namespace escarp
