#pragma once

#include "core/formats/format.h"

namespace escarp {

constexpr std::string_view levelFormatName = "escarp-level";
constexpr int levelFormatVersion = 3;
/// Closes the `board` list, so that every entry ends in a comma and a new last one changes no other line.
constexpr std::string_view endOfBoard = "\"end\"";
/// The warning of a level that opened without its shared rules.
constexpr std::string_view rulesFileUnreadable = "rules-file-unreadable";

/// The level file, as docs/level-format.md describes it.
bool isLevelFile(std::string_view bytes);
Result<LoadedLevel> readLevelFile(std::string_view bytes, const ReadContext& source);
Result<WrittenLevel> writeLevelFile(const Level& level, const WriteContext& destination = {});

} // namespace escarp
