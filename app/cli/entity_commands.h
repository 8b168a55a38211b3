#pragma once

#include "app/cli/console.h"
#include "app/cli/level_input.h"

namespace escarp::cli {

/// Lists the entities of every store, with their defaults resolved.
ExitStatus runEntities(const LevelInput& input, bool json);

} // namespace escarp::cli
