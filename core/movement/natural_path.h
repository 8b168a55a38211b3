#pragma once

#include "core/movement/step_graph.h"

namespace escarp::movement {

/// Every step from `from`, allowed or rejected, with links and with the rejections that other units cause.
std::vector<Step> listStepsAmongUnits(StepGraph& graph, Place from);

/// The path from `start` to `target` that a player would try, rejected steps included. It goes round what is plain to
/// see, such as walls, holes and units, unless that is far, and straight into limits of height and zones of control.
/// Empty if a search of fixed size does not find it.
std::vector<Step> findNaturalPath(StepGraph& graph, Place start, Place target);

} // namespace escarp::movement
