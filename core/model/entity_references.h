#pragma once

#include "core/model/entity_definition.h"
#include "core/model/level.h"

#include <functional>

/// Resolving and remapping the ids that reference properties hold.
namespace escarp {

/// Whether `level` has `id` in `target`.
bool hasReferenceTarget(const Level& level, const ReferenceTarget& target, const std::string& id);

/// Returns the id that replaces `id`, or an empty one to remove the reference.
using ReferenceMapping = std::function<std::string(const ReferenceTarget& target, const std::string& id)>;

/// `mapping` must outlive the result.
EntityMapping toEntityMapping(const ReferenceMapping& mapping);

/// `entity` with `mapping` applied to every non-empty reference. Lists keep each id once.
Entity remapReferences(Entity entity, const ReferenceMapping& mapping);

/// The entities that `entity` refers to, sorted and unique. Some may not exist.
std::vector<EntityReference> getReferencedEntities(const Entity& entity);
/// The entities of `level` that refer to `target`, by store and then by id. Valid until the next modification.
std::vector<const Entity*> findReferrers(const Level& level, const EntityReference& target);

/// Returns the position that replaces the given one.
using PositionMapping = std::function<Place(Place)>;

/// Applies `mapping` to `value` if it is a position, or to the positions among its items.
void remapPositionValues(PropertyValue& value, const PositionMapping& mapping);
void remapPositionValues(Properties& properties, const PositionMapping& mapping);
/// The same for the entity's custom properties. Its geometry is not a value.
Entity remapPositionValues(Entity entity, const PositionMapping& mapping);
PlaceList getPositionValues(const Entity& entity);

/// The entity with `id` in the first store that has one, or null.
const Entity* findEntityById(const Level& level, std::string_view id);

/// An id that no entity of any store in `level` has: the store's id and five characters, as in `unit-7k2qd`. They are a
/// hash of the entity's values, so the same edits give the same file, two branches that add different entities do not
/// collide, and the id says nothing that a later edit could make false.
std::string generateEntityId(const Level& level, const Entity& entity);

/// The same for the struct of a built-in type.
template <typename Value>
decltype(Value::id) generateEntityId(const Level& level, const Value& value) {
    return {generateEntityId(level, Entity::from(value))};
}

} // namespace escarp
