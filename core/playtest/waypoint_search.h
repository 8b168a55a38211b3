#pragma once

#include "core/playtest/counter_rng.h"
#include "core/playtest/move_graph.h"

namespace escarp::playtest {

struct WaypointRequest {
    Node start = 0;
    Cell targetCell{};      ///< The heuristic measures the distance to it.
    Cost pointsPerTurn{};   ///< No path may cost more than this between two positions on which the unit can stop.
    Cost waypointSpacing{}; ///< The minimum cost between two waypoints.
    CounterRng rng{0};      ///< Breaks ties.
    int weightPercent = 100;
    std::size_t maxSettledCount = 0;
};

struct WaypointResult {
    std::vector<Place> waypoints{}; ///< The goal first. Empty if no path was found.
    bool isExhaustive = false;      ///< The search ran out of positions, so there is no path.
    std::size_t settledCount = 0;
};

/// Weighted A* on an empty board, to the first of `goals` that it settles. On open ground its work is proportional to
/// the length of the path, which need not be the cheapest.
WaypointResult findWaypoints(MoveGraph& graph, const NodeSet& goals, const WaypointRequest& request);

} // namespace escarp::playtest
