#pragma once

#include "core/formats/csv/grid_layout.h"
#include "core/formats/presets.h"

#include <unordered_map>

namespace escarp {

bool isHeightHole(std::string_view cell);
/// Whether a built-in preset has a terrain of this name.
bool isPresetTerrain(std::string_view name);

/// Distinguishes heights from tile ids as Tiled exports them: -1 for no tile, and flip flags in the high bits.
class TileIdDetector {
public:
    enum class Verdict : std::uint8_t { Heights, ProbablyHeights, Ambiguous, TileIds };

    void addCell(std::string_view cell);
    Verdict classify() const;

private:
    std::vector<char> m_isUsed = std::vector<char>(limits::height + 1); ///< By value.
    bool m_canBeTileIds = true;
    bool m_hasMinusOne = false;
    bool m_hasFlipFlags = false;
};

/// Converts cells to tiles of `level`, and adds a terrain to its rules for each code. A terrain's id is its code as
/// typed. The functions throw a `FormatError` that names the cell.
class TileDecoder {
public:
    /// `hasHeights`: asks for the `step` option.
    TileDecoder(Level& level, GridImport& import, bool hasHeights);

    /// `heightColumn` or `terrainColumn` is -1 if the file has none. `fileCell` is the position for
    /// `GridSource::cellHash`.
    Tile decodeTile(const SheetRow& row, int heightColumn, int terrainColumn, Cell fileCell);
    /// Adds the warnings that name the terrains whose costs were guessed.
    void reportGuessedCosts();
    /// Adds `warning` unless one with its code is there already.
    void warnOnce(Diagnostic warning);

private:
    struct TextHash {
        using is_transparent = void;
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
    };

    std::int16_t decodeHeight(const SheetRow& row, int column) const;
    Tile::TerrainKey decodeTerrain(const SheetRow& row, int column);
    Tile::TerrainKey findOrAddTerrain(const std::string& code, const Location& location);
    void addTerrain(const std::string& code, const Location& location);
    void recordHole(std::string_view cell);

    Level& m_level;
    GridImport& m_import;
    double m_step = 1;
    Tile::TerrainKey m_defaultTerrain = 0;
    std::vector<Preset> m_presets;
    std::map<std::string, TerrainId> m_unusedTerrains; ///< Of the initial rules, by name key.
    std::unordered_map<std::string, Tile::TerrainKey, TextHash, std::equal_to<>> m_keysByCell;
    std::map<std::string, Tile::TerrainKey> m_keysByFoldedCode;
    std::vector<std::uint64_t> m_codeHashes; ///< By terrain key.
    std::optional<bool> m_ignoresCase;
    std::vector<std::string> m_presetCosts;
    std::vector<std::string> m_unknownCodes;
};

} // namespace escarp
