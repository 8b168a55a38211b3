#pragma once

#include "core/formats/json/json_writing.h"

namespace escarp {

/// Adds `art`, with the resolved tile of each cell, if the level has any art. Asset paths are relative to `directory`.
/// Returns a warning for each tileset that lacks a tile in use.
std::vector<Diagnostic> addGameArt(JsonWriter& writer, const Level& level, const std::string& directory);

} // namespace escarp
