#pragma once

#include "core/analysis/connectivity_graph.h"

#include <functional>
#include <map>

namespace escarp {

/// Which paths a cut must block, and which tiles it may close.
struct CutProblem {
    std::vector<PlaceNumbers::Number> sources{}; ///< Sorted. The unit can stop on each.
    std::vector<PlaceNumbers::Number> sinks{};   ///< Likewise.
    std::function<bool(Place)> isClosable{};
};

/// Finds a minimum cut under any rules, as an implicit hitting set problem: each path that the step rule allows yields
/// a set of tiles of which a cut must close one. The general problem is NP-hard, so the search has a work budget.
class CutSearch {
public:
    using Tiles = std::vector<Place>;

    struct Answer {
        std::optional<Tiles> cut{}; ///< Sorted. Empty if there is no path even with nothing closed.
        bool isExact = false;       ///< No smaller cut exists, or with no `cut`, none up to the maximum size.
    };

    /// `budget` is in search states. Whether there is any path at all is decided whatever it costs. The arguments must
    /// outlive the search.
    CutSearch(const Level& level, const UnitType& type, const PlaceNumbers& numbers, const CutProblem& problem,
              std::int64_t budget, const WorkProgress& progress);
    CutSearch(const CutSearch&) = delete;
    CutSearch& operator=(const CutSearch&) = delete;

    /// `path` must be one that the unit can take, and use no step that depends on a tile beside it.
    void addKnownPath(std::span<const PlaceNumbers::Number> path);
    /// `knownCut`, if given, must block every path.
    Answer minimize(std::optional<Tiles> knownCut, std::size_t maxSize);

private:
    struct Label;

    bool isExhausted() const { return m_budget <= 0 || m_progress.cancelled(); }
    void setClosed(const Tiles& closed);
    void addCoveredTiles(Place position, Tiles& tiles) const;
    Tiles collectDependencies(std::span<const Label> labels) const;
    /// The open, closable tiles on which some path depends while `closed` are closed, in order from its source. Nothing
    /// if there is no path, or `isExhausted`.
    std::optional<Tiles> findPath(const Tiles& closed);
    /// As `findPath`, and adds the result as a constraint.
    std::optional<Tiles> addPath(const Tiles& closed);
    void addConstraint(const Tiles& tiles);
    std::optional<Tiles> findGreedyCut(std::size_t maxSize);
    void removeRedundantTiles(Tiles& cut);
    std::optional<Tiles> findHittingSet(std::size_t maxSize);

    Level m_original; ///< The effects of objects are on its tiles, so that closing a tile overrides them.
    Level m_level;    ///< With `m_closed` closed.
    Navigator m_navigator;
    const PlaceNumbers& m_numbers;
    const CutProblem& m_problem;
    const WorkProgress& m_progress;
    std::int64_t m_budget;
    int m_footprint;
    CellRect m_sinkBounds;
    Tiles m_closed;                           ///< Sorted.
    std::vector<std::uint32_t> m_bestLabels;  ///< By node and diagonal parity. Stale entries are detected on use.
    std::map<Place, std::uint32_t> m_tileIds; ///< Indices into `m_tiles`.
    Tiles m_tiles;
    std::vector<std::vector<std::uint32_t>> m_constraints; ///< Of tile ids, shortest first.
};

} // namespace escarp
