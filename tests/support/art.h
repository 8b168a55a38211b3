#pragma once

#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

namespace escarp::test {

/// A sheet of 16-pixel tiles at `/art/ID.png`.
inline Tileset createSheet(const std::string& id, int columnCount = 8, int rowCount = 8) {
    return {.id = {id},
            .name = id,
            .path = "/art/" + id + ".png",
            .tileSize = {16, 16},
            .imageSize = {16 * columnCount, 16 * rowCount}};
}

/// Adds a layer on top, with `tiles`.
inline void addArtLayer(Level& level, const std::string& id, const std::map<Place, ArtTile>& tiles = {}) {
    ArtLayer layer{{id}, {.name = id}};
    for (const auto& [place, tile] : tiles) {
        layer.tiles.setTile(place, tile);
    }
    level.art.detach().layers.push_back(std::move(layer));
}

inline std::map<Place, ArtTile> listArtTiles(const Level& level, std::size_t layerIndex = 0) {
    std::map<Place, ArtTile> tiles;
    const ArtGrid& grid = level.art->layers.at(layerIndex).tiles;
    grid.forEachTile([&](Place place, PackedArtTile tile) { tiles[place] = grid.unpack(tile); });
    return tiles;
}

} // namespace escarp::test
