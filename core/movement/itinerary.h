#pragma once

#include "core/movement/step_graph.h"
#include "core/movement/turns.h"

namespace escarp::movement {

struct StepSite {
    NodeFlags flags{};
    bool waypoint = false;
};

/// Turns the steps that a search found into those that the unit takes: marks holes, shares the steps among turns where
/// points are kept, and joins a teleporter's drift into jumps. False if the unit could never pay for them.
/// `sites` is scratch space.
bool completeRoute(StepGraph& graph, const MoveState& start, std::span<const Place> waypoints, const Turns& turns,
                   Route& route, std::vector<StepSite>& sites);

} // namespace escarp::movement
