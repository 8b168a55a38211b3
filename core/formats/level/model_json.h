#pragma once

#include "core/formats/level/rules_json.h"
#include "core/model/art_enum_names.h"
#include "core/model/model_art.h"

namespace escarp {

/// Adds `models` and `modelBindings`, where there are any, to the open `art` object.
void addModelArt(JsonWriter& writer, const ModelArt& art);
ModelArt readModelArt(JsonObject& artObject);

} // namespace escarp
