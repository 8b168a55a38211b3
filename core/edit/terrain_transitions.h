#pragma once

#include "core/edit/transaction.h"

namespace escarp {

/// The board's `places` have just received tiles of one colour of a terrain set, on the layer `layerIndex`. Gives their
/// neighbours the tiles of that set that join them, wherever such a tile implies the same as the one that it replaces.
/// Only for corner and mixed sets on a square board whose rows run south.
void paintTransitions(Transaction& edit, std::size_t layerIndex, std::span<const Place> places);

} // namespace escarp
