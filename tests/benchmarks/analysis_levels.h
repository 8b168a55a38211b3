#pragma once

#include "tests/benchmarks/generated_level.h"

namespace escarp::test {

/// Rooms of 3 by 3 tiles, with a gap in each wall. With `hasDoors`, each gap has a door whose key lies in the room
/// before it.
Level createDungeon(int side, bool hasDoors);

/// Prints the rows whose names contain `filter`.
void printGrowthRows(std::string_view filter);

} // namespace escarp::test
