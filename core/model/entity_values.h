#pragma once

#include "core/model/entity_definition.h"
#include "core/model/level.h"

/// The properties of any entity by key, as events, `--set` and the game see them: those that the rules declare, the
/// designer's undeclared ones, and the simple fields of its definition, such as a unit's `orders`.
namespace escarp {

/// A declaration of the type that `value` has. That of a list is the type of its first item.
PropertyDeclaration describeStoredValue(const std::string& key, const PropertyValue& value);

/// The declarations that apply to the entity's `properties`. Empty for a link, a region or a lane.
const PropertyDeclarations& getDeclarations(const Level& level, const Entity& entity);
/// Those, then one for each simple field that they do not hide, then one for each other stored value.
PropertyDeclarations describeEntityProperties(const Level& level, const Entity& entity);

/// A value for each of `describeEntityProperties`. A unit inherits the values of its type.
Properties resolveEntityProperties(const Level& level, const Entity& entity);
/// Fails, with `entity` unchanged, if it has no property `key`, or if that does not accept `value`.
Result<void> setEntityProperty(const Level& level, Entity& entity, const std::string& key, PropertyValue value);

} // namespace escarp
