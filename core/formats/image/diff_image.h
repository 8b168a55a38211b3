#pragma once

#include "core/analysis/overlay.h"
#include "core/formats/format.h"

namespace escarp {

/// A PNG of both levels from above, side by side. The cells that `overlay` tints are outlined, and all others faded.
/// `captions` go below them, one a line.
Result<std::string> writeDiffImage(const Level& before, const Level& after, const Overlay& overlay,
                                   std::span<const std::string> captions, const WriteContext& context);

} // namespace escarp
