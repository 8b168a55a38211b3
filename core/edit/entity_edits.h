#pragma once

#include "core/edit/entity_kinds.h"
#include "core/edit/transaction.h"
#include "core/model/entity_references.h"

/// Changes to entities of any type, as their definitions prescribe.
namespace escarp {

/// Adds `entity` under a new id.
EntityReference addEntity(Transaction& edit, Entity entity);
/// The same for the struct of a built-in type.
template <typename Value>
decltype(Value::id) addEntity(Transaction& edit, Value value) {
    return {addEntity(edit, Entity::from(std::move(value))).id};
}

/// Removes the entity and every reference to it.
void deleteEntity(Transaction& edit, const EntityReference& reference);
void deleteEntities(Transaction& edit, std::span<const EntityReference> references);

/// Gives an existing entity the id `newId`, which every reference to it follows. Fails if another entity of any store
/// has that id, or if it is empty, too long, or has an ASCII character other than a letter, a digit, `-` or `_`.
Result<EntityReference> renameEntity(Transaction& edit, const EntityReference& reference, const std::string& newId);

/// Makes every reference to `id` in `target` refer to `replacement`, or removes it if `replacement` is empty.
void replaceReferences(Transaction& edit, const ReferenceTarget& target, const std::string& id,
                       const std::string& replacement);

/// Adds `places` to the area of an existing entity, or removes them from it. Holes are never added.
void markArea(Transaction& edit, const EntityReference& reference, PlaceList places, bool inside);

/// After the tiles at `places` have been erased: removes them from areas, and removes each entity that had a position
/// on one, or whose path has lost all of its tiles. Any other path keeps its stops, for the problem list to report. An
/// object is also removed with the last tile of its area, and stays as long as its holder does.
void removeEntitiesFromErasedTiles(Transaction& edit, std::span<const Place> places);

/// Removes the stops outside `bounds` from every path, and each entity that is left with no stop.
void cropPaths(Transaction& edit, CellRect bounds);

/// Fails if `edit` has moved or removed an entity of a locked kind. A held object may follow its holder.
Result<void> checkLockedEntities(const Transaction& edit, const EntityKindFilter& filter);
/// Removes from `places` the tiles that an entity of a locked kind has a place on.
void removeLockedPlaces(const Level& level, const EntityKindFilter& filter, std::vector<Place>& places);

} // namespace escarp
