#pragma once

#include "core/formats/json/json_writing.h"

namespace escarp {

/// Adds `lanes`, with their routes, and the `nextSteps` fields. Warns of each route that does not reach its exit.
std::vector<Diagnostic> addLanes(JsonWriter& page, const Level& level);

} // namespace escarp
