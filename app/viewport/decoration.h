#pragma once

#include "app/tools/tool.h"
#include "app/viewport/mesh_builder.h"

namespace escarp {

/// Saplings on woods and cottages on villages. They are small and keep to the tile's rim, so that they are not taken
/// for props, which block, and leave room for a unit.
void addDecoration(MeshBuilder& builder, const Level& level, Place place);

/// The part of a region's marking that lies in `cells` of `layer`. A deployment zone has a solid border and corner
/// marks on each tile, an objective a solid border and a flag, and an area a dashed border.
void addRegionMarks(MeshBuilder& builder, const Level& level, const Region& region, CellRect cells, int layer);

/// The same for an object's area: a solid border, and a diamond on each tile. `places` is sorted.
void addAreaMarks(MeshBuilder& builder, const Level& level, std::span<const Place> places, CellRect cells, int layer,
                  Colour colour);

Colour regionColour(const Level& level, const Region& region);
/// Where its flag and its name stand. The region has places.
Place regionPost(const Region& region);

} // namespace escarp
