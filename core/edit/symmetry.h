#pragma once

#include "core/edit/tile_transform.h"

namespace escarp {

enum class SymmetryKind : std::uint8_t { None, MirrorX, MirrorY, HalfTurn, QuarterTurns, SixthTurns };

/// A turn or flip and its repeats. Its middle stays where it was found, however the board grows afterwards.
struct Symmetry {
    SymmetryKind kind = SymmetryKind::None;
    std::vector<Isometry> images{}; ///< All but the identity.

    /// `place`, then each of its images that is another place.
    std::vector<Place> orbit(const Grid& grid, Place place) const;
    /// Whose copy `images[image]` is. The first two teams swap; with a team for every image, they take turns.
    TeamId teamOfCopy(const LevelSettings& settings, const TeamId& team, std::size_t image) const;

    bool operator==(const Symmetry&) const = default;
};

/// The symmetries that are exact for this board: they take its rectangle of cells, or else its own outline, to itself.
std::vector<Symmetry> symmetriesOf(const Level& level);

/// Keeps the result of `symmetriesOf` until the grid or the set of tiles changes.
class SymmetryCache {
public:
    const std::vector<Symmetry>& getSymmetries(const Level& level);

private:
    using ChunkMasks = std::pair<Place, decltype(Chunk::rowMasks)>;

    Grid m_grid;
    std::vector<ChunkMasks> m_tileMasks;
    std::vector<Symmetry> m_symmetries;
};

/// Repeats what `edit` has changed so far on each image. Only what changed is copied, so painting terrain copies no
/// heights, and an image that the edit has changed itself is left alone.
void mirrorEdit(Transaction& edit, const Symmetry& symmetry);

} // namespace escarp
