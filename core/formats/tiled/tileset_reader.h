#pragma once

#include "core/formats/tiled/tiled_file.h"
#include "core/model/tileset.h"

namespace escarp::tiled {

/// The tileset of `element`, in a map or in a file of its own, with absolute paths and no id. Throws a `FormatError`.
Tileset readTilesetElement(Element element, const ReadContext& context);

/// The terrain sets of a tileset, in the form of any version of Tiled.
std::vector<TerrainSet> readTerrainSets(Element tileset);

/// The colour of `#rrggbb`, `#aarrggbb` or `rrggbb` as 0xAARRGGBB. None for any other text.
std::optional<std::uint32_t> parseArgbColour(std::string_view text);

} // namespace escarp::tiled
