#pragma once

#include "core/edit/transaction.h"

/// Adding and removing entity types and prop types.
namespace escarp {

/// Each appends a copy of `model` that is named `name`, and returns the id that it made from the name.
ObjectTypeId addObjectType(Rules& rules, const std::string& name, ObjectType model = {});
PropTypeId addPropType(Rules& rules, const std::string& name, PropType model = {});

/// Gives the rules the default entity type `id` as it is built in, in place of any type with that id. Stored values
/// stay as they are.
void restoreObjectType(Transaction& edit, const ObjectTypeId& id);

/// Gives each object of `type` the type `replacement`. The objects keep their placement and their stored values.
/// An empty `replacement` deletes them.
void replaceObjectType(Transaction& edit, const ObjectTypeId& type, const ObjectTypeId& replacement);
/// The same, and also removes the definition. An empty `replacement` is not recorded, so other levels that
/// share the rules keep their objects, and report the missing type.
void removeObjectType(Transaction& edit, const ObjectTypeId& type, const ObjectTypeId& replacement);

/// An empty `replacement` removes the props from their tiles.
void replacePropType(Transaction& edit, const PropTypeId& type, const PropTypeId& replacement);
void removePropType(Transaction& edit, const PropTypeId& type, const PropTypeId& replacement);

} // namespace escarp
