#pragma once

#include "core/formats/read_context.h"
#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

/// Derives the board from a game's tile map, in any format. A reader
/// 1. calls `applyPresetChoice`, and sets the grid;
/// 2. fills `level.rules.art` and `level.art`, with one art layer per tile layer, on the deck that `chooseDeck` gives;
/// 3. calls `inferBoard` with what the art does not hold;
/// 4. adds its objects, and calls `warnIfNoObstacle`.
/// The inverse, for writers, is in `core/edit/implied_tiles.h`. All functions may throw a `FormatError`.
namespace escarp::inference {

struct TileDescription {
    std::string className{};
    Properties properties{};      ///< Custom properties or custom data.
    Properties classProperties{}; ///< The defaults of its class, or of its tileset. `properties` override them.
    std::string terrainName{};    ///< From a terrain system that `Tileset::terrainSets` does not hold.
    TerrainId terrain{};          ///< Used as it is, whether or not the rules have it. For `isExact`.
    double collisionCoverage = 0; ///< The fraction of the cell inside its collision shapes: `computeCoverage`.
    std::optional<TileDetail> detail{};
    Location location{}; ///< For errors in its properties.
};

struct TilesetDescription {
    /// The file that stores the designer's answers for this tileset, relative to the map: `getAnswersPath`.
    std::string answersPath{};
    std::map<int, TileDescription> tiles{}; ///< By id, used or not. A tile with default values needs no entry.
};

struct LayerDescription {
    std::string path{}; ///< The names of its groups and its own, with `/` between.
    std::string className{};
    Properties properties{}; ///< Its own, over those of its class and its groups.
    int deck = 0;            ///< The default of `chooseDeck`.
    /// False if the game ignores the collision shapes of the tiles on this layer.
    bool usesCollisionShapes = true;
    Location location{};
};

struct MapDescription {
    std::map<TilesetId, TilesetDescription> tilesets{};
    std::vector<LayerDescription> layers{}; ///< One per layer of `level.art`, in the same order.
    /// True for a map that Escarp exported. Its properties are complete, so no heuristic applies.
    bool isExact = false;
    bool hasCollisionObjects = false; ///< Then a layer's name must state collision: `Walls` is not enough.
};

/// Offers the choice `preset`, and gives `level` those rules with no terrain.
void applyPresetChoice(const ReadContext& context, Level& level);
/// The board layer for the tiles of `layer`: the answer to its choice, or else `layer.deck`.
int chooseDeck(const LayerDescription& layer, const ReadContext& context);

/// Fills `level.board`, adds the terrains to the rules, and stores the traits of each tile and layer in the art. It
/// offers the choices `layer:PATH`, `terrain:NAME` and `tile:TILESET#ID`, each with the reason for its default.
/// Visibility, opacity, offsets, images and terrain sets are read from the art.
void inferBoard(const MapDescription& map, const ReadContext& context, Level& level, std::vector<Diagnostic>& warnings);

/// Adds the warning `no-obstacles` if neither a tile nor an entity of `level` blocks movement.
void warnIfNoObstacle(const Level& level, std::vector<Diagnostic>& warnings);

/// Why a layer of objects, or an object, with this name and these properties blocks movement. None if it does not.
std::optional<Diagnostic> findCollisionReason(const std::string& name, const Properties& properties);

/// The value of a flag such as `solid` or `walkable` among `properties`, as whether it blocks. None if there is none.
std::optional<bool> findBlockingFlag(const Properties& properties);

/// Whether a tile property of this name has a meaning in a map with `MapDescription::isExact`.
bool hasExactMeaning(const std::string& name);

/// The fraction of the convex polygon `cell` that lies inside at least one of `shapes`, by sampling.
double computeCoverage(std::span<const PlanPoint> cell, std::span<const std::vector<PlanPoint>> shapes);

/// `tilesetPath` is that of the tileset's file, or of its image if it is embedded in the map.
inline std::string getAnswersPath(const std::string& tilesetPath) {
    return tilesetPath + ".escarp-mapping";
}

} // namespace escarp::inference
