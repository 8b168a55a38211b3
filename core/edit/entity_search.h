#pragma once

#include "core/model/level.h"

/// Entities by their tiles, through the stores' indexes. Results are copies, so the level may change while they are
/// used.
namespace escarp {

/// Each entity with a place among `places` once, and perhaps others nearby. By store, and then by id.
std::vector<Entity> findEntitiesNearPlaces(const Level& level, std::span<const Place> places);
/// The same for the entities with a position value among `places`.
std::vector<Entity> findEntitiesPointingNearPlaces(const Level& level, std::span<const Place> places);

/// The entities of `references` that exist.
std::vector<Entity> resolveEntities(const Level& level, std::span<const EntityReference> references);

/// The tiles under its footprint, or its ends, stops or area.
std::vector<Place> getCoveredPlaces(const Level& level, const Entity& entity);

/// The entity that holds `object`. Null if it lies on the board, or if its holder does not exist.
const Entity* findHolder(const Level& level, const GameObject& object);
/// The objects that `holder` holds, sorted by id. Valid until the level changes.
std::vector<const Entity*> findHeldObjects(const Level& level, const EntityReference& holder);
/// Whether `object` is open and still holds something, as a chest does that a switch has opened. A unit can use it
/// once more, without its key, to take the contents.
bool hasUnclaimedContents(const Level& level, const GameObject& object);

} // namespace escarp
