#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

// The field `conflicts` of a level or of rules. `directory` is the one that asset paths are relative to, or empty.
namespace escarp {

/// Adds nothing if there are no conflicts.
void addConflicts(JsonWriter& page, const SharedArt<MergeConflicts>& conflicts, const std::string& directory = {});
SharedArt<MergeConflicts> readConflicts(JsonObject& owner, const std::string& directory = {});

} // namespace escarp
