#pragma once

#include "core/movement/cheapest_path_nodes.h"
#include "core/movement/cost_search.h"
#include "core/movement/path_tie_breaker.h"

// Each function replaces `steps` with the cheapest path that the tie-break chooses, with no turns marked, or empties
// it.
namespace escarp::movement {

/// From a finished search that began at `start`, to one of `goals`.
void traceSearchedPath(StepGraph& graph, const CostSearch& search, State start, std::span<const Node> goals,
                       PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps);
/// Through `nodes`, whose paths cost `total`.
void tracePathThrough(StepGraph& graph, const CheapestPathNodes& nodes, Node start, Node goal, Cost total,
                      PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps);
/// The path that costs no more than open ground would, if there is one. Across open ground this needs no search.
void traceUnobstructedPath(StepGraph& graph, Node start, Node goal, PathTieBreaker& tieBreaker,
                           std::vector<RouteStep>& steps);

} // namespace escarp::movement
