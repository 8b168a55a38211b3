#pragma once

/// The metadata that Escarp writes into a scene. docs/godot.md describes each.
namespace escarp::godot::metadata {

constexpr const char* prefix = "metadata/";
constexpr const char* level = "metadata/escarp_level";     ///< Of the root: the level file, without its entities.
constexpr const char* greybox = "metadata/escarp_greybox"; ///< Of the root: the export leaves the art out.
constexpr const char* entity = "metadata/escarp_entity";   ///< The entity's line of the level file.
constexpr const char* id = "metadata/escarp_id";
constexpr const char* layerId = "metadata/escarp_layer";   ///< Of a layer that was added to a game's scene.
constexpr const char* part = "metadata/escarp_part";       ///< Of a layer of an exported scene: a `ScenePart`.
constexpr const char* tileset = "metadata/escarp_tileset"; ///< Of an atlas source. Empty for the tiles of the board.
constexpr const char* columnCount = "metadata/escarp_columns";  ///< Of an atlas source: those of its sheet.
constexpr const char* firstTile = "metadata/escarp_first_tile"; ///< Of an atlas source: the id of its tile 0:0.

} // namespace escarp::godot::metadata
