#pragma once

#include "app/panels/forms/form.h"
#include "core/model/entity_definition.h"

namespace escarp {

class ToolManager;

/// What a built-in type shows besides its properties.
struct EntityFormExtras {
    Form::Fields notes{};    ///< Follow the name, or the heading.
    Form::Fields commands{}; ///< Follow the properties, before the custom ones.
};

/// A heading, the id of a single entity, and the fields that all of `entities` have, keyed `keyPrefix` and the
/// property's key. Values that differ show as mixed. Each change is one undo step for all of them, made through `tools`
/// so that symmetry applies. `entities` is not empty.
Form::Fields createEntityFields(ToolManager& tools, const std::vector<Entity>& entities,
                                const EntityFormExtras& extras = {}, const QString& keyPrefix = {});

} // namespace escarp
