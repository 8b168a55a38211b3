#pragma once

#include "core/analysis/unavoidable.h"

namespace escarp {

/// The tiles that every path from `from` to `to` depends on, for a unit of several cells that goes step by step. One
/// closed tile takes several of its positions at once, so each tile along a shortest path is tried, but only in the few
/// layers of a breadth-first search that it affects. Both lists are sorted. Only tiles that are `isClosable` are
/// listed.
UnavoidablePlaces findUnavoidableTiles(const Level& level, Navigator& navigator, Place from, Place to,
                                       const std::function<bool(Place)>& isClosable, const WorkProgress& progress);

} // namespace escarp
