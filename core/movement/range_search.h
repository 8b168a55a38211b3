#pragma once

#include "core/movement/cost_search.h"
#include "core/movement/turns.h"

namespace escarp::movement {

/// Dijkstra's search up to a cost, for when the cheapest arrival on a state is also the best: within one turn, or over
/// many where leftovers are kept and there are no zones. It lists what `TurnSearch` would, in the same order.
class RangeSearch {
public:
    struct Arrival {
        Cost total{};
        State state = 0;
    };

    explicit RangeSearch(StepGraph& graph) : m_graph(graph), m_states(graph.rule().alternates()) {}

    /// Begins a search with no start, whose paths cost at most `maxCost` and end at the first zone of control.
    void reset(Cost maxCost);
    /// Only before `run`.
    void addStart(Node node, bool oddDiagonals = false);
    /// Settles at least `minCount` more states, or all. True if it has finished.
    bool run(std::size_t minCount);

    std::size_t getReachedCount() const { return m_reached.size(); }
    /// The best arrival on each node, by rising cost.
    NodeArrival getReached(std::size_t index) const {
        const Arrival& arrival = m_arrivals[m_reached[index]];
        return {m_states.nodeOf(arrival.state), arrival.total};
    }
    /// Only once the search has finished.
    bool hasReached(Node node) const {
        return findArrival(m_states.of(node, false)) != nullptr || findArrival(m_states.of(node, true)) != nullptr;
    }

private:
    const Arrival* findArrival(State state) const {
        const std::uint32_t index = state < m_arrivalIndices.size() ? m_arrivalIndices[state] : UINT32_MAX;
        return index < m_arrivals.size() && m_arrivals[index].state == state ? &m_arrivals[index] : nullptr;
    }
    void addArrival(Arrival arrival);
    void settle(std::uint32_t index);

    StepGraph& m_graph;
    States m_states;
    Cost m_maxCost;
    std::vector<Arrival> m_arrivals;
    /// By state, its cheapest arrival. Never cleared: an index is valid if the arrival there has that state.
    std::vector<std::uint32_t> m_arrivalIndices;
    CostQueue m_queue; ///< Of arrival indices.
    std::vector<std::uint32_t> m_bucket;
    std::vector<std::uint32_t> m_reached;
};

} // namespace escarp::movement
