#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"
#include "core/model/map_link.h"

// The fields `map` and `mapBase` of a level file. `directory` is that of the file.
namespace escarp {

/// None if `root` has no field `map`.
std::optional<MapLink> readMapLink(JsonObject& root, const std::string& directory);
void addMapLink(JsonWriter& writer, const MapLink& link, const std::string& directory);
void addMapBase(JsonWriter& writer, const MapBaseRecord& base);

} // namespace escarp
