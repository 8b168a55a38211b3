#pragma once

#include "core/formats/level/art_json.h"

namespace escarp {

/// Appends an object to the open list, with a line for each tile.
void appendTileset(JsonWriter& writer, const Tileset& tileset);
std::vector<Tileset> readTilesets(const JsonValue& list);

} // namespace escarp
