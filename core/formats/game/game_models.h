#pragma once

#include "core/formats/json/json_writing.h"

namespace escarp {

/// Adds `modelRows`, `modelBindings` and `modelPoses` to the open `art` object. `getAssetIndex` numbers a file's path.
void addGameModels(JsonWriter& writer, const Level& level, const std::function<int(const std::string&)>& getAssetIndex);

} // namespace escarp
