#pragma once

#include "core/model/board.h"

#include <functional>
#include <set>
#include <span>

namespace escarp {

/// Fills `tiles` with those from `first` on towards +x, holes too.
void copyRow(const Board& board, Place first, std::span<Tile> tiles);

/// Calls `visit` for each row that has tiles, by layer and then y, with the tiles from its first to its last.
void forEachRow(const Board& board, const std::function<void(Place first, std::span<const Tile> tiles)>& visit);

/// Fills a board from a file's rows, and checks the limits before it takes memory for them.
class RowPlacer {
public:
    explicit RowPlacer(Board& board) : m_board(board) {}

    Result<Tile::TerrainKey> terrainKey(const TerrainId& id);
    /// Fails if this row was placed before, or would take the board past its limits.
    Result<void> place(Place first, std::span<const Tile> tiles);

private:
    Board& m_board;
    CellRect m_extent;
    std::set<Place> m_rows;
};

} // namespace escarp
