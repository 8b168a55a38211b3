#pragma once

#include "core/model/validator.h"

namespace escarp {

/// Checks the counts, ids and numbers of `scenario`. A reference to something that the level lacks is no error here:
/// the problem list reports it.
void validateScenario(Validator& validator, const Scenario& scenario);

} // namespace escarp
