#pragma once

#include "core/art/image.h"
#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

namespace escarp::test {

/// A sheet of one row, in which each tile has one colour and touches the next.
inline Image createColourSheet(const std::vector<Colour>& colours, PixelSize tileSize) {
    Image sheet{tileSize.width * static_cast<int>(colours.size()), tileSize.height};
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            const Colour colour = colours[x / tileSize.width];
            sheet.at(x, y) = {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
                              static_cast<std::uint8_t>(colour), 255};
        }
    }
    return sheet;
}

/// Adds a tileset for such a sheet at `path`.
inline void addSheetTileset(Level& level, const std::string& id, const std::string& path, PixelSize tileSize,
                            int tileCount) {
    level.rules.art.detach().tilesets.push_back({.id = {id},
                                                 .name = id,
                                                 .path = path,
                                                 .tileSize = tileSize,
                                                 .imageSize = {tileSize.width * tileCount, tileSize.height}});
}

/// The reference is valid until the level's art is copied or gets another layer.
inline ArtLayer& appendArtLayer(Level& level) {
    std::vector<ArtLayer>& layers = level.art.detach().layers;
    const std::string id = "layer-" + std::to_string(layers.size());
    return layers.emplace_back(ArtLayer{{id}, {.name = id}});
}

} // namespace escarp::test
