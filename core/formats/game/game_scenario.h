#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

/// The scenario in the game export: as in the level file, but every entry has every field.
namespace escarp {

/// Adds nothing for a scenario without conditions, events or waves.
void addGameScenario(JsonWriter& writer, const Scenario& scenario);
Scenario readGameScenario(const JsonValue& value);

} // namespace escarp
