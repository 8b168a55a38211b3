#pragma once

#include "core/formats/godot/cell_records.h"
#include "core/formats/godot/tile_geometry.h"
#include "core/formats/inference/map_inference.h"

#include <set>

namespace escarp::godot {

/// The tiles of one `TileSet`, in Escarp's terms.
struct TileCatalogue {
    /// By a key with no transform flags. The transform of a value is that of the alternative tile.
    std::map<TileKey, ArtTile> tiles{};
    std::multimap<std::pair<TilesetId, int>, TileKey> keysByTile{};
    std::set<TileKey> navigableTiles{};
    /// In an exported scene: the custom data of the tiles of the board, and the sources that were added in Godot.
    std::map<TileKey, Properties> boardTiles{};
    std::set<int> foreignSourceIds{};

    /// Empty if the `TileSet` has no such tile. `key` may have transform flags.
    ArtTile findTile(TileKey key) const;
    /// Prefers an alternative tile to transform flags. None if the `TileSet` has no such tile.
    std::optional<TileKey> findKey(const ArtTile& tile) const;
};

/// Converts the `TileSet` resources of a scene. An atlas becomes a sheet. Tiles that no sheet can hold, such as large
/// ones, alternatives and scenes, go into one collection per `TileSet`.
class TileSetReader {
public:
    /// With `isExported`, a source that has Escarp's metadata stands for a tileset that the level has already.
    TileSetReader(ResourceLoader& loader, bool isExported) : m_loader(loader), m_isExported(isExported) {}

    /// Valid as long as this reader.
    const TileCatalogue& read(const Section& tileSet);

    std::vector<Tileset> tilesets;
    std::map<TilesetId, inference::TilesetDescription> descriptions;

private:
    class Converter;

    ResourceLoader& m_loader;
    bool m_isExported;
    std::map<const Section*, TileCatalogue> m_catalogues;
};

} // namespace escarp::godot
