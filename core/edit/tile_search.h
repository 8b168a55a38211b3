#pragma once

#include "core/edit/cell_state.h"

namespace escarp {

/// The values that a cell is to have. An unset one must stay as the art implies it.
struct CellGoal {
    std::optional<TerrainId> terrain{}; ///< Empty: a hole.
    std::optional<int> height{};
    std::optional<bool> isClosed{};
    std::optional<Cost> cost{};

    auto operator<=>(const CellGoal&) const = default;
};

/// The inverse of `readImpliedTile`: finds the smallest change to the tiles of a cell that implies a goal. It prefers
/// the tiles that each layer already uses, of which it samples a fixed number.
class TileSearch {
public:
    struct Change {
        std::size_t layerIndex = 0;
        ArtTile tile{}; ///< Empty: erase.
    };
    struct Solution {
        std::vector<Change> changes{};
        CellGoal remainder{};        ///< The values that the changes do not achieve.
        bool hasSideEffects = false; ///< The changes may also imply values that the goal does not name.
    };

    /// `level` must outlive it, and keep its tilesets and its layers. The sample includes the tiles near `samplePlace`.
    TileSearch(const Level& level, Place samplePlace);

    /// Valid until the search is destroyed.
    const Solution& solve(Place place, const CellGoal& goal);

private:
    struct Candidate {
        ArtTile tile{};
        std::size_t effectKey = 0; ///< 0: no tile.
        TerrainId fallbackTerrain{};
        int penalty = 0;
    };
    struct Layer {
        std::size_t index = 0;
        std::map<std::pair<std::uint16_t, std::uint32_t>, Candidate> usedTiles{}; ///< By tileset key and tile id.
        std::vector<Candidate> candidates{};                                      ///< The best for each effect.
    };
    using Stack = std::vector<const Candidate*>; ///< An entry per layer.

    Candidate createCandidate(std::size_t layerIndex, const ArtTile& tile, int penalty);
    const Candidate& getUsedTile(Layer& layer, PackedArtTile tile);
    void collectCandidates(Layer& layer, Place samplePlace);
    /// The candidates of `layer`, and a tile whose fallback terrain is `terrain`.
    std::vector<Candidate> listCandidates(const Layer& layer, const TerrainId& terrain);
    ImpliedTile evaluate(const Stack& stack, Place place) const;
    Solution search(const Stack& initial, Place place, const CellGoal& goal);
    void fillStackedLayers(const Stack& initial, Stack& stack) const;

    const Level& m_level;
    bool m_hasWalkableLayer;
    Candidate m_noTile;
    std::vector<Layer> m_layers;
    InternTable<std::optional<TileEffect>> m_effects;
    std::vector<ArtTile> m_distinctTiles; ///< One for each effect that a tileset offers.
    std::map<TerrainId, ArtTile> m_fallbackTiles;
    /// By goal, and then by the effect key of each layer and whether the cell is on board layer 0.
    std::map<CellGoal, std::map<std::vector<std::size_t>, Solution>> m_solutions;
};

} // namespace escarp
