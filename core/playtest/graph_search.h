#pragma once

#include "core/movement/cost_queue.h"
#include "core/movement/path_tie_breaker.h"
#include "core/playtest/cost_table.h"
#include "core/playtest/move_graph.h"

namespace escarp::playtest {

/// `Reached::band` for a `cost` that a unit of `type` can pay in one turn.
int findBand(const UnitType& type, Cost cost);

/// Dijkstra's search on a `MoveGraph`, within one turn or with no turns. It can be resumed for as long as the graph and
/// the presence map stay as they are.
class GraphSearch {
public:
    struct Options {
        ArcDirection direction = ArcDirection::Outgoing;
        const PresenceMap* presence = nullptr; ///< Null: an empty board.
        Cost maxCost = unreachedCost - Cost{1};
        bool zonesHalt = false;
        /// If set, it is an A* search, whose costs are final only within these cells.
        std::optional<CellRect> goalCells{};
    };

    /// A node and, where diagonals alternate, a lowest bit that is set if the next one costs double.
    using State = std::uint32_t;
    /// A settled state of an outgoing search on an empty board.
    struct Label {
        Node node = 0;
        std::uint32_t costIndex : 28 = 0; ///< In a `CostTable`.
        std::uint32_t band : 2 = 0;       ///< As in `Reached`.
        bool isOdd : 1 = false;           ///< The lowest bit of the state, where diagonals alternate.
        bool isStop : 1 = false;          ///< It is the best state of its node, and the unit starts or can stop there.
    };

    void start(MoveGraph& graph, const Options& options);
    /// Only before `run`. An incoming search ignores a node on which the unit cannot stop.
    void addSource(Node node);
    /// Settles all that costs no more than `goal`, or all within `maxCost` if there is no goal.
    void run(Node goal = invalidNode);
    /// In an incoming search with no presence, no `maxCost` and no `goalCells`. It settles again only the states to
    /// which one of `nodes` was a nearest source.
    void removeSources(std::span<const Node> nodes);
    /// Writes the `getStateCount` settled states to `labels`, by band. Returns how many are in band 0.
    std::size_t saveLabels(const UnitType& type, CostTable& costs, std::span<Label> labels) const;
    /// In place of `addSource` and `run`: takes the labels within `maxCost` of an outgoing search on an empty board,
    /// and calls `visit(Label, Cost, bool isStop)` for each. False if other units may change them; the search is then
    /// as it was after `start`.
    template <typename Visit>
    bool restoreLabels(std::span<const Label> labels, const CostTable& costs, const Visit& visit) {
        const PresenceMap& presenceMap = *m_options.presence;
        for (const Label label : labels) {
            if (const std::uint8_t flags = presenceMap.getFlags(label.node);
                flags != 0 && isObstacle(label.node, flags, costs.getCost(label.costIndex))) {
                return false;
            }
        }
        reserveStates();
        m_settled.resize(labels.size());
        std::ranges::transform(labels, m_settled.begin(), [&, parityBits = m_parityBits](Label label) {
            const State state = label.node << parityBits | static_cast<State>(label.isOdd);
            const Cost cost = costs.getCost(label.costIndex);
            m_costs[state] = cost;
            m_statuses[state] = Status::Expanded;
            visit(label, cost, (presenceMap.getFlags(label.node) & presence::occupied) == 0 && label.isStop);
            return state;
        });
        return true;
    }
    /// Settles all that costs at most `cost`. True if nothing is left to settle.
    bool runUpTo(Cost cost);

    /// The least found so far. Along incoming arcs, it is for a unit whose next diagonal is the cheaper one.
    Cost getCost(Node node) const {
        const State state = node << m_parityBits;
        if (state >= m_costs.size()) {
            return unreachedCost;
        }
        return m_options.direction == ArcDirection::Incoming ? m_costs[state]
                                                             : std::min(m_costs[state], m_costs[state | m_parityBits]);
    }
    /// Whether the ground and the other units let the unit end a move on `node`.
    bool canStop(Node node) const {
        return (getFlags(node) & presence::occupied) == 0 && m_graph->canStop(m_options.direction, node);
    }
    /// Calls `visit(Node, Cost)` once for each settled node, a source first.
    template <typename Visit>
    void forEachSettled(const Visit& visit) const {
        for (const State state : m_settled) {
            const Node node = state >> m_parityBits;
            if (m_parityBits == 0 || isBestState(state)) {
                visit(node, m_costs[state]);
            }
        }
    }
    /// The steps of `Navigator::route` to the settled node `target`, after an outgoing search from one source.
    Route traceRoute(Node target);
    /// Of the states that this search has settled.
    std::size_t getStateCount() const { return m_settled.size(); }
    /// Since it was constructed.
    std::size_t getSettledCount() const { return m_settledCount; }

private:
    enum class Status : std::uint8_t { Open, Settled, Expanded };

    std::uint8_t getFlags(Node node) const {
        return m_options.presence != nullptr ? m_options.presence->getFlags(node) : 0;
    }
    /// Whether the `presence` bits `flags` end every path that enters `node`.
    bool endsPaths(Node node, std::uint8_t flags) const {
        return ((flags & presence::inZone) != 0 && m_options.zonesHalt && !m_graph->teleports()) ||
               !m_graph->canEnter(flags, m_graph->canStop(m_options.direction, node));
    }
    /// Whether a node with the `presence` bits `flags`, reached at `cost`, loses any of its steps.
    bool isObstacle(Node node, std::uint8_t flags, Cost cost) const;
    void clearSettled();
    bool isBestState(State state) const;
    void reserveStates() {
        if (m_graph->getPlaces().size() << m_parityBits > m_costs.size()) [[unlikely]] {
            growStates();
        }
    }
    [[gnu::noinline]] void growStates();
    Cost estimateRemainder(State state) const {
        return m_graph->getMinCost(m_graph->getPlaces().getPlace(state >> m_parityBits).cell(), *m_options.goalCells);
    }
    void settleBucket();
    template <ArcDirection direction, bool alternates>
    void expandBucket();

    MoveGraph* m_graph = nullptr;
    Options m_options;
    State m_parityBits = 0;
    std::vector<Cost> m_costs;      ///< By state.
    std::vector<Status> m_statuses; ///< By state.
    std::vector<State> m_settled;
    std::vector<State> m_bucket;
    std::vector<State> m_improved;
    movement::CostQueue m_queue;
    movement::PathTieBreaker m_tieBreaker;
    std::size_t m_settledCount = 0;
};

} // namespace escarp::playtest
