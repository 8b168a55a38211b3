#pragma once

#include "core/movement/cheapest_path_nodes.h"
#include "core/movement/cost_queue.h"
#include "core/movement/heuristic.h"
#include "core/movement/jump_graph.h"
#include "core/movement/landmarks.h"
#include "core/movement/path_tie_breaker.h"
#include "core/movement/swap_tie_breaker.h"

namespace escarp::movement {

/// Jump point search between two passable nodes, where diagonals do not alternate: A* over a `JumpGraph`.
class JumpSearch {
public:
    enum class Ties : std::uint8_t { Ignored, Kept };

    explicit JumpSearch(StepGraph& graph);

    /// Whether pruning pays around these two nodes, and paid in recent searches. If it did not, it is tried again once
    /// `plainSettledCount`, the states that plain searches have settled so far, has grown enough to dwarf the trial.
    bool isEffective(Node start, Node goal, std::size_t plainSettledCount);
    /// `landmarks` may be null.
    void start(Node start, Node goal, const Heuristic& heuristic, const Landmarks* landmarks, Ties ties);
    /// Expands about `count` more vertices. True if it has finished.
    bool run(std::size_t count);
    /// Once it has finished. `StepPage::noStep` if there is no path.
    Cost costToGoal() const { return m_costToGoal; }
    /// Replaces `steps` with the path that the tie-break chooses, once a search with `Ties::Kept` has found one.
    void tracePath(PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps);

private:
    using VertexId = JumpGraph::VertexId;
    static constexpr std::uint32_t noArrival = UINT32_MAX;

    struct Label {
        Cost cost{};
        Cost estimate{}; ///< A lower bound on the cost to the goal.
        std::uint64_t searchNumber = 0;
        std::uint32_t lastArrival = noArrival; ///< The head of the list of the arrivals with that cost.
        std::uint16_t successors = 0;          ///< The headings that any of them leaves unpruned.
        std::uint16_t pending = 0;             ///< Those that are not expanded yet.
    };
    struct Arrival {
        VertexId source = 0;
        Heading heading = noHeading; ///< Of the ray that leaves `source`, or `noHeading` for a far arc.
        std::uint32_t previous = noArrival;
    };
    /// A linear function of an axial offset.
    struct Coordinate {
        int perQ = 0;
        int perR = 0;

        int evaluate(Axial offset) const { return perQ * offset.q + perR * offset.r; }
    };
    /// The coordinates of an offset in steps with one heading, and then with the adjacent heading `branch`.
    struct Basis {
        Coordinate along{};
        Coordinate across{};
        Heading branch = 0;
    };
    /// The step counts of a canonical path: with the heading of its ray, and then with `branch`.
    struct Legs {
        int length = 0; ///< At most 0 if no path on the ray has the offset.
        int branchLength = 0;
        Heading branch = 0;
    };

    bool canImprove(Cost bound) const {
        return bound < m_costToGoal || (m_ties == Ties::Kept && bound == m_costToGoal);
    }
    Axial getOffset(VertexId source, VertexId target) const;
    Legs splitOffset(Heading heading, Axial offset) const;
    Node getNodeAlong(VertexId source, Heading heading, int stepCount);
    Cost getStepCost(Node node, Heading heading);
    void addArrival(const JumpGraph::Edge& edge, Cost sourceCost, Arrival arrival);
    /// An arrival at the start, by a far arc or at the goal, whose successors are not pruned.
    void addUnprunedArrival(Node node, Cost cost, Arrival arrival);
    /// Adds an arrival at the goal if the path with `legs`, which stays on its ray, is canonical.
    void tryGoal(Arrival arrival, Legs legs);
    void expand(VertexId vertex);
    /// Fills `m_segments` with the canonical cheapest paths.
    void collectSegments();

    StepGraph& m_graph;
    JumpTables m_tables;
    JumpGraph m_jumpGraph;
    std::array<std::array<Basis, 2>, maxHeadings> m_bases{};
    std::optional<Heuristic> m_heuristic;
    const Landmarks* m_landmarks = nullptr;
    Ties m_ties = Ties::Ignored;
    VertexId m_start = 0;
    VertexId m_goal = 0;
    Cost m_costToGoal;
    std::vector<Label> m_labels; ///< By vertex.
    std::vector<Arrival> m_arrivals;
    CostQueue m_queue;
    std::vector<VertexId> m_worklist;
    std::vector<PathSegment> m_segments;
    SwapTieBreaker m_swapTieBreaker;
    CheapestPathNodes m_pathNodes;

    std::uint64_t m_searchNumber = 0;
    std::vector<std::uint64_t> m_pageSearchNumbers; ///< By page: the last search that expanded a node there.
    std::size_t m_sampledExpansionCount = 0;        ///< This and the next are sums over recent searches.
    std::size_t m_sampledPageCount = 0;
    std::size_t m_retrySettledCount = 0;
};

} // namespace escarp::movement
