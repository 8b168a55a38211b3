#pragma once

#include "core/analysis/fairness.h"

namespace escarp {

/// Fills in `TurnTable::deferred` of each table. It does nothing unless a table lacks an arrival and the level has
/// objects or events that could open a route.
void addDeferredArrivals(const Level& level, std::span<TurnTable> tables, const WorkProgress& progress = {});

/// `after opening "gate", "portcullis"`, or `after the event "bridge"`, or both.
Diagnostic describeRequirements(const DeferredArrival& deferred);

/// `level` with every object open that can ever be, and with no objects. None if it has no progression.
std::optional<Level> createOpenedLevel(const Level& level, const WorkProgress& progress = {});

} // namespace escarp
