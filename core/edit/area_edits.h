#pragma once

#include "core/edit/transaction.h"

#include <span>

/// Finding and changing whole areas.
namespace escarp {

class ArtGrid;

enum class MatchMode : std::uint8_t { Terrain, Height };

/// The places joined to `start` that are like it, sorted. From a hole, the holes joined to it inside the board's
/// rectangle. `within` limits the search.
std::vector<Place> floodFrom(const Level& level, Place start, MatchMode matchMode, CellRect within);
/// The tiles of `start`'s layer that have its terrain, joined to it or not, sorted.
std::vector<Place> tilesLike(const Level& level, Place start, CellRect within);
/// The places that have the same tile on `layer` as `start`, in any orientation, sorted: those that are joined to it,
/// or all. An area without tiles keeps to the board's rectangle, and to its holes or its surfaces.
std::vector<Place> findArtArea(const Level& level, const ArtGrid& layer, Place start, bool isJoined, CellRect within);

/// Makes `bounds` the board's rectangle: erases what is outside, stops of paths too, and gives each cell that it gains
/// ground of `terrain`, as high as the old edge. With no `terrain` it is the edge's, and the rules must have one.
/// Nothing is renumbered.
Result<void> resizeBoard(Transaction& edit, CellRect bounds, const TerrainId& terrain);

} // namespace escarp
