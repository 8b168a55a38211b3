#include "core/model/tileset.h"

#include <ranges>

namespace escarp {
namespace {

/// As in Tiled, the margin is needed only before the first tile.
int countSheetTiles(const Tileset& tileset, int imageLength, int tileLength) {
    if (tileset.kind != TilesetKind::Sheet || tileLength <= 0 || tileset.spacing < 0) {
        return 0;
    }
    return std::max((imageLength - tileset.margin + tileset.spacing) / (tileLength + tileset.spacing), 0);
}

} // namespace

int Tileset::getColumnCount() const {
    return countSheetTiles(*this, imageSize.width, tileSize.width);
}

int Tileset::getRowCount() const {
    return countSheetTiles(*this, imageSize.height, tileSize.height);
}

bool Tileset::hasTile(int tile) const {
    return kind == TilesetKind::Sheet ? tile >= 0 && tile < getColumnCount() * getRowCount() : tiles.contains(tile);
}

std::vector<int> Tileset::getTileIds() const {
    if (kind == TilesetKind::Sheet) {
        return std::views::iota(0, getColumnCount() * getRowCount()) | std::ranges::to<std::vector>();
    }
    return tiles | std::views::keys | std::ranges::to<std::vector>();
}

const TileDefinition& Tileset::getDefinition(int tile) const {
    static const TileDefinition defaultDefinition;
    const auto found = tiles.find(tile);
    return found != tiles.end() ? found->second : defaultDefinition;
}

const std::string& Tileset::getTilePath(int tile) const {
    static const std::string noPath;
    if (kind == TilesetKind::Sheet) {
        return hasTile(tile) ? path : noPath;
    }
    return getDefinition(tile).path;
}

PixelRect Tileset::getTileRect(int tile) const {
    const int columnCount = getColumnCount();
    if (columnCount == 0 || !hasTile(tile)) {
        return getDefinition(tile).rect;
    }
    return {{margin + tile % columnCount * (tileSize.width + spacing),
             margin + tile / columnCount * (tileSize.height + spacing)},
            tileSize};
}

} // namespace escarp
