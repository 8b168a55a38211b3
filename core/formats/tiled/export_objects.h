#pragma once

#include "core/formats/tiled/map_update.h"
#include "core/formats/tiled/property_writer.h"

/// The parts of a map that only Escarp's own exports have: the embedded level, which holds all but the tiles and the
/// entities, and the anchor, an object that shows how far Tiled has moved the content when it resized the map.
namespace escarp::tiled {

/// `map` is a new export with tile layers only. Returns it with the objects, the properties and the embedded level.
std::string addLevelToExport(const std::string& map, const Level& level, const Geometry& geometry,
                             const std::string& directory);

/// The level file in the map's property `escarp`. Empty in a new export, until `updateObjects` has written it.
std::string getEmbeddedText(const Import& import);
/// An empty level if the map is no export.
Level readEmbeddedLevel(const Import& import);
/// The level file of `level` without its board, its entities and what ties it to other files, for a map in `directory`.
std::string formatEmbeddedLevel(Level level, const std::string& directory);
/// Keeps the path of the shared rules valid if the map is written to another directory.
void rebaseRulesPath(MapUpdate& update);

/// Adds the anchor if the map has none, and the level has a position that no object or tile carries.
void ensureAnchor(MapUpdate& update, PropertyWriter& properties, const std::function<int()>& allocateObjectId);
/// How far the anchor has moved on the board. 0,0 if there is none.
Cell findAnchorOffset(const Import& import);
/// Moves the position values, the art layers and the dismissed problems of `level`, but not its tiles or entities.
void translatePositions(Level& level, Cell offset);

/// The map's custom properties, without those that Escarp reserves.
Properties readMapProperties(const Import& import, const PropertyContext& context);

} // namespace escarp::tiled
