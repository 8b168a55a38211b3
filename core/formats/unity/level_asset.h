#pragma once

#include "core/formats/unity/asset_outline.h"
#include "core/model/board.h"

namespace escarp {

/// An entry of the tile list, truncated as the game does it.
struct AssetTile {
    Cell cell{};
    int height = 0;
    int line = 0;
    const VectorLine* source = nullptr; ///< Null if the entry is not in Unity's one-line form.
};

/// How a game means the entries of its tile list.
enum class TileLayout : std::uint8_t {
    YUp,     ///< The tutorial's: x and z are the cell.
    ZUp,     ///< x and y are the cell.
    Stacked, ///< As `YUp`, with an entry for each block of a column, and y in world units.
    Records, ///< A `point` with x and y, and a `height`.
};

/// A `LevelData` asset: which of its fields holds the tiles, and what they are.
class LevelAsset {
public:
    static constexpr std::string_view usualListName = "tiles";

    /// `bytes` must outlive the asset. Throws a `FormatError` for an asset that is not a level, or that the tutorial's
    /// game could not load.
    explicit LevelAsset(std::string_view bytes, TileLayout layout = TileLayout::YUp);

    /// Null if the script has no fields yet.
    const AssetNode* list() const { return m_list; }
    /// The script's fields other than the list.
    const std::vector<const AssetNode*>& otherFields() const { return m_otherFields; }
    std::string scriptGuid() const;
    /// In the order of the file.
    const std::vector<AssetTile>& tiles() const { return m_tiles; }
    /// The tiles, all with the board's one terrain.
    const Board& board() const { return m_board; }
    /// The line of the first tile that had a fraction, or 0.
    int firstFractionLine() const { return m_firstFractionLine; }

private:
    void findFields();
    void readTiles();
    void addTile(Vector3 value, int line, const VectorLine* source);
    void placeTiles();
    [[noreturn]] void rejectDuplicate(const AssetTile& tile) const;

    AssetOutline m_outline;
    TileLayout m_layout;
    const AssetNode* m_list = nullptr;
    std::vector<const AssetNode*> m_otherFields;
    std::vector<AssetTile> m_tiles;
    Board m_board;
    int m_firstFractionLine = 0;
};

} // namespace escarp
