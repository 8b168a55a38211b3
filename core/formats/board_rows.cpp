#include "core/formats/board_rows.h"

namespace escarp {
namespace {

/// The indices of the first tile and of the one after the last. Equal if there are only holes.
std::pair<int, int> occupiedPart(std::span<const Tile> tiles) {
    int begin = 0;
    auto end = static_cast<int>(tiles.size());
    while (begin < end && !tiles[begin].exists()) {
        ++begin;
    }
    while (begin < end && !tiles[end - 1].exists()) {
        --end;
    }
    return {begin, end};
}

} // namespace

void copyRow(const Board& board, Place first, std::span<Tile> tiles) {
    Chunk::forEachPartOfRow(first, tiles, [&](Place start, std::span<Tile> part) {
        if (const Chunk* const chunk = board.chunk(Chunk::keyOf(start))) {
            std::copy_n(&chunk->tiles[Chunk::indexOf(start.cell())], part.size(), part.begin());
        } else {
            std::ranges::fill(part, Tile{});
        }
    });
}

void forEachRow(const Board& board, const std::function<void(Place, std::span<const Tile>)>& visit) {
    const std::vector<Place> keys = board.chunkKeys();
    std::vector<Tile> tiles;
    for (auto band = keys.begin(); band != keys.end();) {
        const auto bandEnd =
            std::find_if(band, keys.end(), [&](Place key) { return key.y != band->y || key.layer != band->layer; });
        const Cell origin = Chunk::originOf(*band);
        tiles.resize(static_cast<std::size_t>((bandEnd - 1)->x - band->x + 1) * Chunk::side);
        for (int row = 0; row < Chunk::side; ++row) {
            copyRow(board, {origin.x, origin.y + row, band->layer}, tiles);
            if (const auto [begin, end] = occupiedPart(tiles); begin < end) {
                visit({origin.x + begin, origin.y + row, band->layer}, std::span(tiles).subspan(begin, end - begin));
            }
        }
        band = bandEnd;
    }
}

Result<Tile::TerrainKey> RowPlacer::terrainKey(const TerrainId& id) {
    if (id.empty()) {
        return failure("empty-id", ESCARP_TR("a terrain id cannot be empty"));
    }
    const Tile::TerrainKey key = m_board.terrainKey(id);
    if (key > limits::terrains) {
        return failure("count-limit", ESCARP_TR("the board has more than %1 terrains"),
                       {std::to_string(limits::terrains)});
    }
    return key;
}

Result<void> RowPlacer::place(Place first, std::span<const Tile> tiles) {
    if (!m_rows.insert({0, first.y, first.layer}).second) {
        return failure("duplicate-row", ESCARP_TR("row %1 of layer %2 is listed twice"),
                       {std::to_string(first.y), std::to_string(first.layer)});
    }
    const auto [begin, end] = occupiedPart(tiles);
    if (begin < end) {
        m_extent = m_extent.including({first.x + begin, first.y}).including({first.x + end - 1, first.y});
    }
    if (auto fits = checkExtent(m_extent); !fits) {
        return fits;
    }
    m_board.setRow({first.x + begin, first.y, first.layer}, tiles.subspan(begin, end - begin));
    return {};
}

} // namespace escarp
