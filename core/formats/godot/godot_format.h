#pragma once

#include "core/formats/format.h"

namespace escarp {

/// The level JSON of the Godot tactics tutorial, as docs/formats.md describes it.
bool isGodotLevel(std::string_view bytes);
Result<LoadedLevel> readGodotLevel(std::string_view bytes, const ReadContext& source = {});
Result<WrittenLevel> writeGodotLevel(const Level& level, const WriteContext& destination = {});
/// A hash of the tiles and fields, independent of their order and layout. 0 if `bytes` is not a Godot level.
std::uint64_t readGodotSourceId(std::string_view bytes);

} // namespace escarp
