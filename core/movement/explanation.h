#pragma once

#include "core/movement/occupancy_filter.h"

namespace escarp::movement {

/// A rejection as a short lower-case fragment, in the names that the designer gave.
Diagnostic explain(const StepRule& rule, const OccupancyFilter& occupancyFilter, const StepRejection& rejection);

Diagnostic explainCost(Cost cost, Cost left, bool atLeast);
Diagnostic explainGap(int cells, int limit);

} // namespace escarp::movement
