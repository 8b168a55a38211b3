#pragma once

#include "core/model/level.h"

namespace escarp::test {

/// Gives `level` art that uses every field of the 2D art model. The same for the same seed.
void addRandomArt(Level& level, unsigned seed, const UnknownFields& unknownFields);

} // namespace escarp::test
