#pragma once

#include "core/formats/format.h"
#include "core/formats/unity/level_asset.h"

namespace escarp {

/// A level's ground as the game sees it: z points north, so rows that run south are negated and never mirrored.
class GroundInUnity {
public:
    explicit GroundInUnity(const Level& level)
        : m_board(level.board), m_rowSign(level.settings.rows == RowDirection::North ? 1 : -1) {}

    /// `cell` is x and z.
    Tile at(Cell cell) const { return m_board.at({cell.x, cell.y * m_rowSign, 0}); }
    /// A list entry for each tile on a cell where `present` has none.
    std::string linesMissingFrom(const Board& present, std::string_view indent, std::string_view lineEnding) const;

private:
    const Board& m_board;
    int m_rowSign;
};

/// `bytes`, which `asset` was read from, with only its tile lines changed. Throws a `FormatError` where another field
/// would fall out of step with the tiles.
WrittenLevel updateAsset(std::string_view bytes, const LevelAsset& asset, const GroundInUnity& ground);

} // namespace escarp
