#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

/// The entity types and the declared properties in rules.
namespace escarp {

JsonLine writeObjectTypeLine(const ObjectType& type);

/// Adds `entityTypes` unless they are the default ones, and each list of declarations that is not empty.
void addObjectTypeFields(JsonWriter& writer, const Rules& rules);
void readObjectTypeFields(JsonObject& object, Rules& rules);

} // namespace escarp
