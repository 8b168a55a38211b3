#pragma once

#include "core/art/model_geometry.h"
#include "core/art/pattern_matcher.h"
#include "core/model/level.h"

#include <unordered_map>

namespace escarp {

/// A model of a terrain in one orientation.
struct KitPiece {
    int assetIndex = 0; ///< In `ModelArt::assets`.
    int turnCount = 0;  ///< Sides by which it is turned anticlockwise from facing side 0 of the grid.
    /// The connection at each side of the grid, then from index 6 at each corner. 0 is plain ground.
    SlotValues connections{};
};

/// Chooses and turns the pieces of each terrain. A choice depends on the tile, the cells that touch it and the seed.
/// It keeps no reference to its arguments, and is not thread-safe.
class KitAutotiler {
public:
    KitAutotiler(const ModelArt& art, const LevelSettings& settings);

    /// Whether the tile's terrain has a model for its surface.
    bool coversTile(const Board& board, Tile tile) const;
    /// The top or ramp at `place`. Null if there is none.
    const KitPiece* chooseSurface(const Level& level, Place place) const;
    const KitPiece* chooseColumn(const Level& level, Place place) const;
    /// The object that stands on the terrain.
    const KitPiece* chooseScenery(const Level& level, Place place) const;
    /// The least thickness of the pieces that can cover `tile`; infinite if columns continue below them.
    double getCoveredDepth(const Board& board, Tile tile) const;

private:
    struct PieceSet {
        std::vector<KitPiece> pieces{};
        std::vector<PatternCandidate> candidates{}; ///< One for each piece.
        double minThickness = 0;
        mutable std::map<SlotValues, WeightedChoice> choices{}; ///< By the required connections.
    };
    struct TerrainPieces {
        PieceSet tops{};
        std::array<PieceSet, Grid::maxSides> ramps{}; ///< By the high side.
        PieceSet columns{};
        PieceSet scenery{};
        std::uint8_t connection = 0;
        std::vector<std::uint8_t> offeredConnections{};
        std::vector<TerrainId> joins{};
    };

    std::uint8_t internConnection(const std::string& name);
    void addPieces(TerrainPieces& terrain, const ModelAsset& asset, int assetIndex);
    const TerrainPieces* findTerrain(const Board& board, Tile tile) const;
    const PieceSet* findSurfaceSet(const Board& board, Tile tile) const;
    std::uint8_t findSharedConnection(const Board& board, std::span<const Tile> tiles) const;
    SlotValues findRequiredConnections(const Board& board, Place place) const;
    const KitPiece* choosePiece(const Level& level, Place place, const PieceSet& set, std::uint32_t stream) const;

    Grid m_grid;
    RowDirection m_rows;
    std::vector<std::string> m_connectionNames{""};
    std::unordered_map<std::string, TerrainPieces> m_terrains;
};

} // namespace escarp
