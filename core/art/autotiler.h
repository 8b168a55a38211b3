#pragma once

#include "core/art/pattern_matcher.h"
#include "core/model/art_library.h"
#include "core/model/level.h"

namespace escarp {

TileShape getTileShape(const Grid& grid);

/// A cell as one terrain set sees it.
struct AutotileCell {
    static constexpr int hole = -1;
    static constexpr int foreign = 0; ///< Its terrain does not use this set.

    int colour = hole;
    int priority = 0;
};

/// Chooses the tiles of one terrain set on one grid. The colour of an edge or corner is a symmetric function of the
/// cells that meet there, so neighbours always agree on it.
class Autotiler {
public:
    struct Piece {
        int tile = -1;
        ArtTransform transform{};
    };

    Autotiler(const Tileset& tileset, const TerrainSet& set, const LevelSettings& settings, bool isIsometric);

    /// The cell across each slot, as an offset. Across a corner of a hex there is none, and the offset is 0,0.
    std::span<const Axial> getNeighbourOffsets() const { return m_offsets; }
    /// `neighbours` has an entry for each of `getNeighbourOffsets`. The tile is -1 if the set has none.
    Piece selectPiece(AutotileCell cell, std::span<const AutotileCell> neighbours, std::uint64_t hash);

private:
    void addCandidates(const Tileset& tileset, const TerrainSet& set, bool isIsometric);
    int mergeColours(std::span<const AutotileCell> cells) const;

    TerrainSet m_layout; ///< The set's type with the grid's shape, and no tiles.
    std::vector<Axial> m_offsets;
    SlotValues m_penalties{};
    int m_backgroundColour = 0; ///< 0 if any tile has a slot without a colour, or else the most frequent colour.
    std::vector<PatternCandidate> m_candidates;
    std::vector<Piece> m_pieces; ///< One for each candidate.
    std::map<std::pair<SlotValues, int>, WeightedChoice> m_choices;
};

} // namespace escarp
