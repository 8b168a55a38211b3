#pragma once

#include "core/formats/format.h"
#include "core/formats/tiled/tile_pictures.h"

#include <pugixml.hpp>

// The tileset of a map that Escarp exports, and its image.
namespace escarp::tiled {

/// What a tile of that tileset stands for: a terrain, a height or a detail.
using GeneratedTile = std::variant<TerrainId, int, TileDetail>;

/// Adds the properties by which Escarp, and a game that knows nothing of it, read `tile`.
void describeGeneratedTile(pugi::xml_node element, const GeneratedTile& tile, const Level& level);
void drawGeneratedTile(TilePictures& pictures, int id, const GeneratedTile& tile, const Level& level);

/// Distinguishes the image that a map was written with from one that a user has put or painted there.
std::string computeImageFingerprint(std::string_view image);
/// The first name that is free, or whose file is `image` or the one that the existing map was written with.
std::string chooseImageName(const std::string& image, bool isJson, const WriteContext& destination);

} // namespace escarp::tiled
