#pragma once

#include "core/model/level.h"

namespace escarp::test {

/// A small level that uses every part of the model, with awkward ids and names. The same for the same seed.
/// With `untidy`, it also has unknown fields, unknown ids, and units and links over holes.
Level randomLevel(unsigned seed, bool untidy);

} // namespace escarp::test
