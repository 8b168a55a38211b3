#pragma once

#include "core/formats/format.h"

// PNG in and out, as docs/formats.md describes it.
namespace escarp {

/// A pixel is a tile: black is lowest, white highest, and a clear pixel is a hole.
Result<LoadedLevel> readHeightMap(std::string_view bytes, const ReadContext& source = {});
/// The level from above, with a legend.
Result<WrittenLevel> writePlanPicture(const Level& level, const WriteContext& destination = {});

} // namespace escarp
