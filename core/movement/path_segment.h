#pragma once

#include "core/movement/step_page.h"

namespace escarp::movement {

/// A straight part of a cheapest path. One with no steps marks the start of a far arc.
struct PathSegment {
    Node first = 0;
    Cost cost{}; ///< From the start of the path to `first`.
    Heading heading = noHeading;
    int stepCount = 0;
};

} // namespace escarp::movement
