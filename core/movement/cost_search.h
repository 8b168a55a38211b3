#pragma once

#include "core/movement/cost_queue.h"
#include "core/movement/heuristic.h"
#include "core/movement/landmarks.h"

namespace escarp::movement {

/// A node and, where diagonals alternate, whether the next one costs double.
using State = std::uint32_t;

/// Numbers states densely.
class States {
public:
    constexpr explicit States(bool alternates) : m_bits(alternates ? 1 : 0) {}

    State perNode() const { return m_bits + 1; }
    State of(Node node, bool odd) const { return node << m_bits | (odd ? m_bits : 0); }
    Node nodeOf(State state) const { return state >> m_bits; }
    bool isOdd(State state) const { return (state & m_bits) != 0; }

    /// The state at the other end of an arc of `state`, and what the step costs.
    template <SearchDirection searchDirection>
    std::pair<State, Cost> across(State state, const Arc& arc) const {
        if (m_bits == 0) {
            return {arc.other, arc.edgeCost.cost};
        }
        const bool oddThere = isOdd(state) != arc.edgeCost.alternates();
        return {of(arc.other, oddThere),
                arc.edgeCost.paid(searchDirection == SearchDirection::Out ? isOdd(state) : oddThere)};
    }

private:
    State m_bits;
};

/// The cheapest costs from a place (`SearchDirection::Out`) or to some (`SearchDirection::In`), whatever the turns:
/// Dijkstra's search, or A* once it is aimed. It can stop, be aimed elsewhere and go on, for as long as the graph's
/// revision stays.
///
/// It settles a bucket of states at a time. No step is as cheap as a bucket is wide, so Dijkstra's search settles each
/// state once; A* can find a state cheaper within its bucket, and then settles it again.
class CostSearch {
public:
    static constexpr Cost unreached = StepPage::noStep;

    CostSearch(StepGraph& graph, SearchDirection searchDirection)
        : m_graph(graph), m_direction(searchDirection), m_states(graph.rule().alternates()) {}

    const States& states() const { return m_states; }

    /// Makes room for a search of about `tileCount` tiles.
    void reserve(std::size_t tileCount) { m_labels.reserve((tileCount + tileCount / 8) * m_states.perNode()); }
    void startFrom(State start);
    void startTowards(std::span<const Node> targets);
    /// From now on the search finishes when every state on a cheapest path to the nearest goal is settled.
    /// Landmarks need a single goal.
    void aim(const Heuristic& heuristic, std::span<const Node> goals, const Landmarks* landmarks = nullptr);

    bool finished() const { return m_queue.empty() || m_queue.floor() > std::min(costToGoal(), horizon); }
    /// Settles the next bucket of a search that has not finished, and returns its states.
    std::span<State> advance();
    /// Advances until it has settled `count` more states or has finished. True if it has finished.
    bool run(std::size_t count);

    /// The least found so far, which is final for a settled state.
    Cost costOf(State state) const {
        const std::size_t page = m_states.nodeOf(state) / StepPage::area;
        return page < m_pages.size() && m_pages[page].cleared == m_search ? settledCost(state) : unreached;
    }
    Cost settledCost(State state) const { return {m_labels[state] >> costShift}; }
    /// The lowest heading of the walks on its layer that give a settled state its cost, or else `noHeading`.
    Heading headingOf(State state) const { return static_cast<Heading>(m_labels[state] & headingBits); }
    /// The least found so far, or `unreached`.
    Cost costToGoal() const;
    /// No path to a goal that is yet to be found costs less. Only for a search that has not finished.
    Cost minUnexploredCost() const { return m_queue.floor(); }

private:
    /// A cost, then a bit that is set until the state is settled, then a heading. The lesser label is the better one.
    using Label = std::int64_t;
    static constexpr Label headingBits = 15;
    static constexpr Label openBit = 16;
    static constexpr int costShift = 5;
    static constexpr Cost horizon{unreached.millionths / 2}; ///< No sum from below it can overflow a label.

    static constexpr Label openLabel(Cost cost, Heading heading) {
        return cost.millionths << costShift | openBit | heading;
    }

    /// Labels are never cleared all at once: a page's are when a search first comes next to it.
    struct PageUse {
        std::uint64_t cleared = 0;
        std::uint64_t entered = 0;
        const StepPage* page = nullptr;
    };

    void restart();
    void addSource(State state);
    void clearPageOf(Node node);
    const StepPage& enter(Node node);
    void enqueue(std::span<const State> states);
    template <SearchDirection searchDirection, bool alternates>
    void expandBucket();

    StepGraph& m_graph;
    SearchDirection m_direction;
    States m_states;
    std::uint64_t m_search = 0;
    std::vector<PageUse> m_pages;
    std::vector<Label> m_labels; ///< By state.
    CostQueue m_queue;
    std::vector<State> m_bucket;
    std::optional<Heuristic> m_heuristic;
    const Landmarks* m_landmarks = nullptr;
    std::vector<State> m_goals;
};

} // namespace escarp::movement
