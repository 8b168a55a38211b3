#pragma once

#include "core/model/level.h"

namespace escarp::cli {

/// Applies each `ID.PROPERTY=VALUE` of `--set` to `level`, as if the designer had entered it: no event fires. An error
/// names the assignment, the cause and what was expected.
Result<void> applyPropertyOverrides(Level& level, const std::vector<std::string>& assignments);

} // namespace escarp::cli
