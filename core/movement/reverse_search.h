#pragma once

#include "core/movement/cost_search.h"

namespace escarp::movement {

/// Searches back from a set of targets as far as whoever asks. While the targets and the graph stay the same, it goes
/// on from where it stopped.
class ReverseSearch {
public:
    explicit ReverseSearch(StepGraph& graph) : m_graph(graph), m_search(graph, SearchDirection::In) {}

    /// See `Navigator::costsTowards`.
    std::vector<std::optional<Cost>> costs(Place start, std::span<const Place> targets,
                                           std::span<const Reached> places);

private:
    StepGraph& m_graph;
    CostSearch m_search;
    std::vector<Place> m_targets;
    std::uint64_t m_revision = 0;
};

} // namespace escarp::movement
