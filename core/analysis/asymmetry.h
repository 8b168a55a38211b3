#pragma once

#include "core/analysis/level_tracker.h"
#include "core/analysis/overlay.h"
#include "core/edit/symmetry.h"

namespace escarp {

/// Each value is also its tint in the overlay.
enum class Difference : Overlay::Tint {
    None,
    Entities, ///< Units, links, deployment zones or objectives, whoever's they are.
    Ground,   ///< The tile itself, or its walls.
};

struct Asymmetry {
    SymmetryKind kind = SymmetryKind::None; ///< None if the board's outline has no symmetry.
    PlaceMap<Overlay::Tint> differences{};  ///< A `Difference` on both a tile and its image. The one may be a hole.
    std::size_t tiles = 0;                  ///< That exist and differ.
};

/// Where successive versions of a level differ from their images under one symmetry.
class SymmetryComparison {
public:
    SymmetryComparison(const Level& level, Symmetry symmetry);

    const Symmetry& getSymmetry() const { return m_symmetry; }
    /// `level` is the level after `changes`, which are no reset.
    void invalidate(const Level& level, const LevelChanges& changes);
    /// Returns the count of tiles that it has compared. If `progress` is cancelled, the next call resumes the work.
    std::size_t update(const Level& level, const WorkProgress& progress);
    std::size_t getTileCount() const { return m_tileCount; }
    Asymmetry getAsymmetry() const { return {m_symmetry.kind, m_differences, m_tileCount}; }

private:
    Difference getDifference(Place place) const { return static_cast<Difference>(m_differences.at(place)); }
    void setDifference(const Level& level, Place place, Difference difference);
    void compareGround(const Level& level, Place place, Tile tile);
    void compareEntities(const Level& level);

    Symmetry m_symmetry;
    std::vector<Place> m_staleKeys;   ///< Of the chunks that have never been compared.
    std::vector<Place> m_stalePlaces; ///< With all their images. Their marks have been cleared.
    PlaceMap<Overlay::Tint> m_differences;
    PlaceMap<bool> m_isCounted; ///< It differs, and is no hole.
    std::size_t m_tileCount = 0;
    std::vector<Place> m_entityPlaces; ///< Sorted.
    bool m_hasStaleEntities = true;
};

/// `leastAsymmetry` for successive versions of a level.
class AsymmetryTracker {
public:
    Asymmetry update(const Level& level, const WorkProgress& progress);
    std::size_t getWorkCount() const { return m_tracker.getWorkCount(); }

private:
    LevelTracker m_tracker;
    SymmetryCache m_symmetries;
    std::vector<SymmetryComparison> m_comparisons;
};

/// Where a level differs from its images under one symmetry.
Asymmetry asymmetryUnder(const Level& level, const Symmetry& symmetry);
/// Under the symmetry of its outline that it comes nearest to.
inline Asymmetry leastAsymmetry(const Level& level, const WorkProgress& progress = {}) {
    return AsymmetryTracker().update(level, progress);
}

} // namespace escarp
