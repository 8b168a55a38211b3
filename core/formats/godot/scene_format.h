#pragma once

#include "core/formats/format.h"

/// Godot 4 scenes, as docs/godot.md describes them.
namespace escarp {

/// Also true for a text resource and a binary scene, so that `readGodotScene` can explain why it cannot read them.
bool isGodotScene(std::string_view bytes);
Result<LoadedLevel> readGodotScene(std::string_view bytes, const ReadContext& context);
Result<WrittenLevel> writeGodotScene(const Level& level, const WriteContext& destination);
Result<WrittenLevel> updateGodotScene(const OriginalMap& original, const Level& level, const WriteContext& destination);

} // namespace escarp
