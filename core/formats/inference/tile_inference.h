#pragma once

#include "core/formats/inference/property_reading.h"
#include "core/formats/inference/terrain_table.h"
#include "core/formats/inference/tile_appearance.h"

namespace escarp::inference {

/// The source of a tile's terrain, in ascending precedence.
enum class TerrainSource : std::uint8_t { None, Class, TerrainSet, Property, Answer };

struct InferredTile {
    PropertyReading reading{};
    TerrainId terrain{};
    TerrainSource terrainSource = TerrainSource::None;
    std::optional<Diagnostic> terrainReason{};
    bool isClosedByShape = false;
    TileAppearance appearance{};
    std::size_t useCount = 0;
};

using InferredTiles = std::map<ArtTile, InferredTile>;

/// Reads the properties, classes, collision shapes and terrain sets of all tiles, used or not.
InferredTiles inferTiles(const MapDescription& map, const ArtLibrary& library, TerrainTable& terrains);

/// Sets `Tileset::transparentTiles` and the appearance of `tiles`, whose `useCount` must be set. It samples all of a
/// sheet that is in use, so that the editor knows its transparent tiles, and the used tiles of a collection.
void sampleImages(InferredTiles& tiles, Level& level, const ReadContext& context, std::vector<Diagnostic>& warnings);

/// `Desert 12`
inline std::string getTileName(const Tileset& tileset, int tile) {
    return tileset.name + ' ' + std::to_string(tile);
}

} // namespace escarp::inference
