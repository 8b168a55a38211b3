#pragma once

#include "core/model/level.h"

namespace escarp::test {

/// Adds random entity types, prop types, declarations, objects, unit stats, alliances and a scenario to `level`, on
/// `places`. With `isUntidy` it also adds unknown fields, dangling ids and values of the wrong type.
void addRandomEntities(Level& level, const std::vector<Place>& places, unsigned seed, bool isUntidy);

} // namespace escarp::test
