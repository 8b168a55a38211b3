#pragma once

#include "core/model/rules.h"
#include "core/model/tileset.h"

#include <pugixml.hpp>

namespace escarp::tiled {

/// The inverse of `readTilesetElement`: fills the empty `element`, with paths relative to `directory`. A tile that is
/// bound to a terrain of `rules` gets the property `terrain`.
void writeTilesetElement(pugi::xml_node element, const Tileset& tileset, const Rules& rules,
                         const std::string& directory);

/// `#rrggbb`
std::string formatColour(Colour colour);

} // namespace escarp::tiled
