#pragma once

#include "core/model/board.h"

#include <span>

namespace escarp {

using TerrainSymbols = std::vector<std::pair<std::string, Tile::TerrainKey>>;

/// A row as a word per tile, a terrain's symbol and then a height: `gr1 gr2 ... wa-1*40`. Dots are a hole, and `*`
/// repeats a word.
struct TileWords {
    std::string text{};
    TerrainSymbols key{};
};

/// Symbols come from the ids in this row alone, and never from the board's keys.
TileWords wordsFor(const Board& board, std::span<const Tile> tiles);
/// Tiles with no details.
Result<std::vector<Tile>> tilesFrom(std::string_view text, const TerrainSymbols& key);

} // namespace escarp
