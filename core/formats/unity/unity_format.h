#pragma once

#include "core/formats/format.h"

namespace escarp {

/// World units per height step in the tutorial's game.
constexpr double unityStepHeight = 0.25;

/// The `LevelData` asset of The Liquid Fire's Tactics RPG tutorial, as docs/unity.md describes it.
bool isUnityAsset(std::string_view bytes);
Result<LoadedLevel> readUnityAsset(std::string_view bytes, const ReadContext& source = {});
Result<WrittenLevel> writeUnityAsset(const Level& level, const WriteContext& destination);
/// The consecutive lines of the list `tiles`, or all of `bytes` if it has no such list.
std::string_view findUnityTileLines(std::string_view bytes);

} // namespace escarp
