#pragma once

#include "core/movement/cost_search.h"
#include "core/movement/path_tie_breaker.h"

namespace escarp::movement {

/// Why the unit cannot end a move on `place`, however it came there.
StepRejection findStandRejection(StepGraph& graph, Place place);

/// A graph, and the means to find its cheapest paths.
struct PathSearch {
    StepGraph& graph;
    CostSearch& search; ///< Runs along outgoing edges.
    PathTieBreaker& tieBreaker;
};

/// Names what lies between `start` and a `target` that the unit could stand on but cannot reach this turn.
/// `open` is on the same level with every barrier open; none if the level has no objects.
Obstacle findObstacle(const PathSearch& actual, const std::optional<PathSearch>& open, const MoveState& start,
                      Place target);

/// The first barrier that must be opened for a path to `target`. None if there is a path, or none even in `open`.
std::optional<Barrier> findBarrier(const PathSearch& actual, const PathSearch& open, const MoveState& start,
                                   Place target);

} // namespace escarp::movement
