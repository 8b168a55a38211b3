#pragma once

#include "core/analysis/connectivity_graph.h"
#include "core/analysis/endpoints.h"
#include "core/analysis/place_map.h"

namespace escarp {

/// The fewest tiles which, if closed, would leave a unit type no path from one endpoint to another. They lie in
/// neither.
struct Chokepoint {
    static constexpr int maxTileCount = 128;
    static constexpr std::size_t maxAlternativeCount = 8;

    enum class Outcome : std::uint8_t {
        Found,
        AlreadyCut, ///< There is no path even now.
        Open,       ///< No cut of at most `maxTileCount` tiles exists.
        Unknown,    ///< The search used up its budget before it found a cut, or proved that there is none.
    };

    Outcome outcome = Outcome::Open;
    /// Sorted. They always block every path. Of equally small cuts, this one lies where the passage is narrowest.
    std::vector<Place> tiles{};
    /// False if `tiles` is an upper bound, or the outcome is `Unknown`.
    bool isExact = true;
    /// Other cuts of the same size, best first. Each has a tile that no earlier one has.
    std::vector<std::vector<Place>> alternatives{};
    bool hasUnlistedAlternatives = false; ///< `maxAlternativeCount` was reached.
};

/// What a chokepoint depends on, where a maximum flow alone gave it: these, and which of them reach each other.
struct FlowCertificate {
    PlaceMap<bool> carriesFlow{};
    std::vector<Place> candidates{}; ///< The tiles of all minimum cuts, which were ranked by the width of the passage.
};

/// Finds the chokepoints of one unit type on one level, on a graph that all queries share.
///
/// A maximum flow is exact where closing a tile only removes its node. It gives an upper bound for a large unit, and
/// where a path depends on the cost of one move or on the tiles beside a diagonal; a `CutSearch` then goes on from it.
class ChokepointFinder {
public:
    static constexpr std::int64_t defaultBudget = 100'000; ///< For `CutSearch`.

    /// The arguments must outlive the finder.
    ChokepointFinder(const Level& level, const UnitType& type, const WorkProgress& progress);
    ChokepointFinder(const ChokepointFinder&) = delete;
    ChokepointFinder& operator=(const ChokepointFinder&) = delete;

    Chokepoint find(const AnalysisEndpoint& from, const AnalysisEndpoint& to, std::int64_t budget = defaultBudget);
    /// Of the last `find`. None if any other flow might have given another answer.
    std::optional<FlowCertificate> takeCertificate() { return std::exchange(m_certificate, std::nullopt); }

private:
    /// Whether the unit can take `path`, a path of `m_graph`, for as long as the tiles under it stay open.
    bool isIndependentPath(std::span<const ConnectivityGraph::Node> path);
    /// Null if `ConnectivityGraph::joinStretches` exceeds its limit.
    const ConnectivityGraph* findStopGraph();

    const Level& m_level;
    const UnitType& m_type;
    const WorkProgress& m_progress;
    PlaceNumbers m_numbers;
    Navigator m_navigator;
    ConnectivityGraph m_graph; ///< Of single steps.
    bool m_hasStretches;
    std::optional<ConnectivityGraph> m_stopGraph;
    bool m_hasTriedStopGraph = false;
    std::optional<FlowCertificate> m_certificate;
};

inline Chokepoint findChokepoint(const Level& level, const UnitType& type, const AnalysisEndpoint& from,
                                 const AnalysisEndpoint& to, const WorkProgress& progress = {}) {
    return ChokepointFinder(level, type, progress).find(from, to);
}

} // namespace escarp
