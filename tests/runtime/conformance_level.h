#pragma once

#include "core/model/level.h"

namespace escarp::test {

/// A random level of `side` by `side` cells that can be exported. Successive values of `index` cycle through the grids
/// and the rules for diagonals. No id or text value contains a space.
Level createConformanceLevel(unsigned index, int side);

/// Has what random boards seldom have: every other row from 0 is a corridor from x = 0 to 5 with one obstacle.
Level createCorridorLevel(Diagonals diagonals);

} // namespace escarp::test
