#pragma once

#include "core/movement/cost_search.h"
#include "core/movement/itinerary.h"
#include "core/movement/turn_search.h"

namespace escarp::movement {

class JumpSearch;

/// Finds routes. While the mover and the level stay the same, as they do from one hover to the next, each search goes
/// on from where the last one stopped. That never changes an answer.
class Router {
public:
    explicit Router(StepGraph& graph);
    ~Router();
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    /// `start` has a tile, and there is at least one stop. False if there is no route; `route` is then unspecified.
    bool findRoute(const MoveState& start, std::span<const Place> stops, RouteOptions options, Route& route);
    std::optional<RouteSummary> findSummary(const MoveState& start, Place target, RouteOptions options);
    std::vector<Explored> explored(const MoveState& start, Place target, std::size_t maxCount);

private:
    /// What a search was started with.
    struct Origin {
        MoveState start{};
        Turns turns{};
        std::vector<Node> waypoints{};
        std::uint64_t revision = 0;

        bool operator==(const Origin&) const = default;
    };

    Turns everyTurn() const;
    /// Valid until the next call.
    std::span<const Node> findGoals(Place start, Place target, bool approach);
    /// The cost of the cheapest path, whatever the turns. `steps` holds that path if `needsSteps`.
    std::optional<Cost> searchByCost(const MoveState& start, std::span<const Node> goals, bool needsSteps,
                                     std::vector<RouteStep>& steps);
    /// Whether the jump point search is likely to be the faster one. Both give the same answer.
    bool prefersJumps(const Origin& origin, Node start, Node goal);
    std::optional<Cost> searchWithJumps(Node start, Node goal, const Heuristic& heuristic, bool needsSteps,
                                        std::vector<RouteStep>& steps);
    void searchByTurns(const Origin& origin, std::span<const Node> goals, std::vector<RouteStep>& steps);
    /// True if `steps` is the answer, which may be that there is no path.
    bool searchAlongCheapestPath(const Origin& origin, std::span<const Node> goals, std::vector<RouteStep>& steps);
    template <typename Search>
    bool finish(Search& search, Node start, std::span<const Node> goals);

    StepGraph& m_graph;
    CostSearch m_byCost;
    Origin m_costOrigin;
    TurnSearch m_byTurns;
    Origin m_turnsOrigin;
    TurnSearch m_thisTurn;
    CostSearch m_probe;
    Landmarks m_landmarks;
    PathTieBreaker m_tieBreaker;
    std::unique_ptr<JumpSearch> m_jumpSearch; ///< Created when it is first preferred.
    Origin m_previousOrigin;                  ///< Of the last search by cost, of either kind.
    std::size_t m_settledCount = 0;           ///< By `m_byCost`, in all queries.

    // Scratch space.
    Origin m_origin;
    std::vector<Node> m_goals;
    std::vector<StepSite> m_sites;
    Route m_summarizedRoute;
    Route m_directRoute;
};

} // namespace escarp::movement
