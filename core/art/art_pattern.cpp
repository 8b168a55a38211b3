#include "core/art/art_pattern.h"

namespace escarp {

CellRect ArtPattern::getExtent(Cell anchor, RowDirection rows) const {
    const int south = rows == RowDirection::South ? 1 : -1;
    const Cell northWest{anchor.x - (width - 1) / 2, anchor.y - south * ((getHeight() - 1) / 2)};
    return CellRect::between(northWest, {northWest.x + width - 1, northWest.y + south * (getHeight() - 1)});
}

const ArtTile& ArtPattern::getTile(Cell cell, Cell anchor, RowDirection rows) const {
    const auto wrapIndex = [](int offset, int length) {
        return ((offset + (length - 1) / 2) % length + length) % length;
    };
    const int row = wrapIndex(rows == RowDirection::South ? cell.y - anchor.y : anchor.y - cell.y, getHeight());
    return tiles[row * width + wrapIndex(cell.x - anchor.x, width)];
}

ArtPattern ArtPattern::transform(ArtTransform transform) const {
    const ArtTransform normalized = transform.normalize();
    const int quarterTurns = normalized.rotation % 90 == 0 ? normalized.rotation / 90 : 0;
    ArtPattern result{quarterTurns % 2 == 0 ? width : getHeight(), tiles};
    for (int index = 0; index < std::ssize(tiles); ++index) {
        Cell cell{normalized.flipX ? width - 1 - index % width : index % width, index / width};
        for (int turn = 0; turn < quarterTurns; ++turn) {
            cell = {(turn % 2 == 0 ? getHeight() : width) - 1 - cell.y, cell.x};
        }
        ArtTile& tile = result.tiles[cell.y * result.width + cell.x] = tiles[index];
        tile.transform = tile.empty() ? ArtTransform{} : tile.transform.then(transform);
    }
    return result;
}

WeightedChoice ArtPattern::getVariants(const ArtLibrary& library) const {
    WeightedChoice variants;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        if (const Tileset* const tileset = library.findTileset(tiles[index].tileset)) {
            variants.addItem(index, tileset->getDefinition(tiles[index].tile).probability);
        }
    }
    return variants;
}

} // namespace escarp
