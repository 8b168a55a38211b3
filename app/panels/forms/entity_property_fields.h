#pragma once

#include "app/panels/forms/entity_editor.h"
#include "app/panels/forms/form.h"

namespace escarp {

/// One property of an `EntityDefinition`, which each of `entities` has under the same key.
struct EntityPropertyContext {
    const Level& level;
    const EntityEditor& editor;
    const std::vector<Entity>& entities;
    const PropertyDefinition& property; ///< That of the first entity.
    const QString& keyPrefix;
};

/// Adds the property's heading, if it has one, and its fields. Geometry has none: it is edited on the board.
void addEntityPropertyFields(Form::Fields& fields, const EntityPropertyContext& context);

} // namespace escarp
