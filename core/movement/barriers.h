#pragma once

#include "core/movement/cost_search.h"

// A barrier is an object that rejects a step which it would allow in another state: a closed door.
namespace escarp::movement {

/// The object whose effect causes `rejection`, or else one that would remove it in another state. Null if there is
/// none.
const GameObject* findRejectingObject(const StepRule& rule, const StepRejection& rejection);

/// The objects that reject steps of `path` in `graph`, in order and each once, up to `maxCount` of them.
std::vector<Barrier> listBarriers(StepGraph& graph, std::span<const RouteStep> path, std::size_t maxCount);

/// The first barrier after the last step of `path` that `search` has reached in `graph`. Earlier ones can be bypassed.
std::optional<Barrier> findDecisiveBarrier(StepGraph& graph, const CostSearch& search, std::span<const RouteStep> path);

} // namespace escarp::movement
