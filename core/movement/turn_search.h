#pragma once

#include "core/movement/heuristic.h"
#include "core/movement/path_tie_breaker.h"
#include "core/movement/turns.h"

namespace escarp::movement {

/// Searches by the fewest turns, then the least cost. The best arrival on a place is not always the best path through
/// it, because a more expensive one may have more points left, so each place keeps every arrival that no other
/// dominates. Like `CostSearch`, it can stop, be aimed elsewhere and go on.
class TurnSearch {
public:
    struct Arrival {
        Progress progress{};
        Node node = 0;
        std::uint32_t stage = 0; ///< How many waypoints lie behind it.
        std::uint32_t sibling = none;
        std::uint32_t nextWaiting = none;
        bool dominated = false;
        bool settled = false;
        bool isQueued = false;
    };

    explicit TurnSearch(StepGraph& graph) : m_graph(graph) {}

    void start(const MoveState& state, const Turns& turns, std::span<const Node> waypoints = {});
    /// A further place to start from, with full points. Only before `run`, and not for `findBestPath`.
    void addStart(Place place);
    /// From now until the next `start`, only the places of `steps` are entered.
    void keepTo(std::span<const RouteStep> steps);
    /// From now on `run` finishes when every best path through the waypoints to one of `goals` is known.
    void aim(std::span<const Node> goals);
    /// Settles at most `maxCount` more arrivals. True if it has finished.
    bool run(std::size_t maxCount);

    std::size_t getReachedCount() const { return m_reached.size(); }
    /// The best arrival on each node, in the order in which they were settled.
    NodeArrival getReached(std::size_t index) const {
        const Arrival& arrival = m_arrivals[m_reached[index]];
        return {arrival.node, arrival.progress.total, arrival.progress.turn};
    }
    /// Replaces `steps` with the best path to a goal, once `run` has finished. Empty if there is none.
    void findBestPath(PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps);

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    using Rank = std::pair<int, Cost>; ///< A turn and a total.

    /// A first-in, first-out list of arrivals with the same bound on how a path through them can end.
    struct Waiting {
        Rank bound{};
        std::uint32_t sequence = 0; ///< Orders the lists that have the same bound.
        std::uint32_t first = none;

        bool operator>(const Waiting& other) const {
            return std::tie(bound.first, bound.second.millionths, sequence) >
                   std::tie(other.bound.first, other.bound.second.millionths, other.sequence);
        }
    };
    /// The end of the newest list with a bound.
    struct WaitingTail {
        Rank bound{};
        std::uint32_t last = none;
    };

    std::uint32_t firstAt(Node node) const { return node < m_firstAt.size() ? m_firstAt[node] : none; }
    bool canStop(std::uint32_t arrival) {
        return arrival < m_startCount || m_graph.getFlags(m_arrivals[arrival].node).canStop;
    }
    template <typename Visit>
    void forEachSuccessor(const Arrival& from, bool canStop, Node to, const EdgeCost& edgeCost, const Visit& visit);
    void passWaypoints(Arrival& arrival) const;
    void add(Arrival arrival);
    void enqueue(std::uint32_t arrival);
    void noteIfGoal(std::uint32_t arrival);
    void sortByProgress(std::span<PathPoint> points) const;

    StepGraph& m_graph;
    Turns m_turns;
    std::vector<Node> m_waypoints;
    std::vector<Node> m_only; ///< Sorted. Empty: any node.
    std::vector<Node> m_goals;
    std::vector<std::pair<Heuristic, Cost>> m_legs; ///< By stage: to its stop, and from there to the end.
    std::vector<Arrival> m_arrivals;                ///< The starts come first.
    std::size_t m_startCount = 0;
    std::vector<std::uint32_t> m_firstAt;   ///< By node: the head of a list of the arrivals that nothing dominates.
    std::vector<Waiting> m_queue;           ///< A heap. Few bounds differ.
    std::array<WaitingTail, 128> m_tails{}; ///< By a hash of the bound. After a collision, a new list begins.
    std::uint32_t m_sequence = 0;
    std::vector<Waiting> m_previousQueue; ///< This and the next are scratch space.
    std::vector<PathPoint> m_offers;
    std::vector<std::uint32_t> m_reached;
    std::optional<Rank> m_best;
};

} // namespace escarp::movement
