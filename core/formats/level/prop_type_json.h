#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

/// The prop types in rules, and the field of a tile that names one.
namespace escarp {

/// Adds `propTypes` unless they are the default ones.
void addPropTypes(JsonWriter& writer, const Rules& rules);
void readPropTypes(JsonObject& object, Rules& rules);

/// `noPropName` gives the empty id.
PropTypeId readPropTypeId(const JsonValue& value);
/// For the game export. `prop` is always `none`, `tree`, `rock` or `crate`, because released loaders reject any other
/// value. Any other `id` is written as `propType`, and `prop` is then its base shape.
void addExportedProp(JsonLine& line, const PropTypeId& id, const Rules& rules);

} // namespace escarp
