#pragma once

#include "core/formats/json/json_writing.h"

namespace escarp {

/// Appends to the open list an object per unit type: every step that it can take, and ranges to test a game against.
/// Gives a warning for each type that has ranges left out. Throws a `FormatError` if the file grows past the limits.
std::vector<Diagnostic> appendStepGraphs(JsonWriter& page, const Level& level);

} // namespace escarp
