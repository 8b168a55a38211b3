#pragma once

#include "core/formats/godot/scene_model.h"

namespace escarp::godot {

/// Builds the `TileSet` of an exported scene: an atlas source for each sheet and for each image of a collection, and
/// one with a plain tile for each distinct tile of the board.
class TileSetWriter {
public:
    explicit TileSetWriter(SceneModel& model);

    /// None if the rules lack the tile.
    std::optional<TileKey> addArtTile(const ArtTile& tile);
    /// Its custom data and collision polygon describe how `tile` plays.
    TileKey addBoardTile(Tile tile);
    /// Adds the resources to the model, and returns the reference to the `TileSet`.
    std::string finish();

private:
    struct Source {
        const Tileset* tileset = nullptr; ///< Null for the board.
        int firstTile = 0;
        PixelRect region{}; ///< Of tile 0:0.
        std::map<TileKey, PropertyTexts> tiles{};
    };

    int allocateSourceId();
    void addTileset(const Tileset& tileset);
    TileKey defineTile(int sourceId, int tile, unsigned flags);
    void addTerrainSets(const Tileset& tileset);
    std::string addSource(int id, const Source& source);
    std::string addCellTexture(int sourceId);

    SceneModel& m_model;
    const Level& m_level;
    TileGeometry m_geometry;
    int m_nextSourceId = 0;
    std::map<int, Source> m_sources;
    std::map<std::pair<TilesetId, int>, int> m_sourceIds; ///< By tileset, and tile of a collection.
    std::map<Properties, TileKey> m_boardKeys;
    TileKey m_lastBoardKey;
    PropertyTexts m_terrainSettings;
    int m_terrainSetCount = 0;
};

/// The part of its image that `tile` shows, also where the tileset leaves its size open.
PixelRect resolveTileRect(const Tileset& tileset, int tile, const AssetSource& assets);

} // namespace escarp::godot
