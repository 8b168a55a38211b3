#pragma once

#include "tests/core/movement/reference_steps.h"

namespace escarp::test {

/// A turn and a total, which compare in that order.
using Score = std::pair<int, Cost>;

struct ReferenceQuery {
    MoveState start{};
    Cost points{};
    int turns = 1;
    Leftover leftover = Leftover::Lost;
    bool zones = true;
    bool teleports = false;
    std::vector<Place> waypoints{};
};

/// The best score of each place after the waypoints. It visits every state, with no estimate and no pruning.
std::map<Place, Score> referenceSearch(ReferenceSteps& steps, const ReferenceQuery& query);

/// Takes the steps of a route one by one. Says what is wrong with the first bad one; empty if there is none.
std::string replay(ReferenceSteps& steps, const ReferenceQuery& query, const Route& route);

} // namespace escarp::test
