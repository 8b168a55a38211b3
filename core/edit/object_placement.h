#pragma once

#include "core/model/level.h"

/// How an object snaps to the board.
namespace escarp {

/// The side that faces the bottom of the default view.
Side getDefaultFacing(const Level& level);

/// Whether either of the two tiles that meet at this edge has a wall on it.
bool hasWallOnEdge(const Level& level, Place place, Side side);

/// The side that a door on the tile `place` faces, so that it spans a corridor or a road, or continues a line of walls.
/// `preferredSide` decides between sides that fit equally. `ignoredId` is that of the object that is being placed.
Side chooseBarrierFacing(const Level& level, Place place, Side preferredSide, const ObjectId& ignoredId = {});

/// The two cells of an edge, sorted, on the layer of `place`: the same from either side.
std::array<Place, 2> getEdgePlaces(const Grid& grid, Place place, Side side);

/// Another object of the type of `object` that lies on its edge, or on a tile of its footprint. Null if there is none.
/// Areas, paths and held objects never conflict.
const GameObject* findConflictingObject(const Level& level, const GameObject& object);

/// `object` with the type `type`, and with its id, values and team. Its geometry is converted if the type has another
/// placement.
GameObject changeObjectType(const Level& level, GameObject object, const ObjectType& type);

} // namespace escarp
