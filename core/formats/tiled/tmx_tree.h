#pragma once

#include "core/formats/tiled/geometry.h"
#include "core/model/level.h"

#include <pugixml.hpp>

// The parts of the map that Escarp writes.
namespace escarp::tiled {

/// Adds a child with whole numbers for attributes.
pugi::xml_node addElement(pugi::xml_node parent, const char* tag,
                          std::initializer_list<std::pair<const char*, int>> numbers);
void addProperty(pugi::xml_node owner, const std::string& name, const PropertyValue& value);
/// Moves from `properties` to `owner` those that come back from Tiled unchanged and whose names are not taken.
void moveProperties(Properties& properties, pugi::xml_node owner, bool (*isTaken)(const std::string& name));
/// Adds a layer with the map's next id.
pugi::xml_node addLayer(pugi::xml_node map, const char* tag, const std::string& name);

/// Adds the tileset and the tile layers. Gives the bytes of the image, which the caller names.
std::string addBoard(pugi::xml_node map, const Level& level, const Geometry& geometry);

} // namespace escarp::tiled
