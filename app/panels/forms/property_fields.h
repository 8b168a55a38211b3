#pragma once

#include "app/panels/forms/value_fields.h"

namespace escarp {

/// The values of one of the owners that are edited together.
struct PropertySample {
    Properties values{};
    Properties inherited{}; ///< Those of its terrain or unit type.
};

using PropertiesChange = std::function<Result<void>(Properties&)>;

/// Adds a field for each of `declarations` and then for each undeclared value, keyed `property.NAME`, and
/// `newProperty`, which adds an undeclared one. `apply` runs the change on each owner's values, in one undo step.
void addPropertyFields(Form::Fields& fields, const ValueContext& context, const PropertyDeclarations& declarations,
                       const std::vector<PropertySample>& samples,
                       const std::function<void(const PropertiesChange&)>& apply);

} // namespace escarp
