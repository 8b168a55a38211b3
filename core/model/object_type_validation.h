#pragma once

#include "core/model/validator.h"

namespace escarp {

/// Checks the entity types of `rules`, and every property that they declare.
void validateObjectTypes(Validator& validator, const Rules& rules);

} // namespace escarp
