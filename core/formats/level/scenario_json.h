#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

namespace escarp {

/// Adds `scenario` to the open object, with a line for each event and condition. Adds nothing if it is empty.
void addScenario(JsonWriter& writer, const Scenario& scenario);
/// The caller checks it with `checkSettings`.
Scenario readScenario(const JsonValue& value);

} // namespace escarp
