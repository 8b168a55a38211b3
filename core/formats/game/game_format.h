#pragma once

#include "core/formats/format.h"

namespace escarp {

constexpr std::string_view gameFormatName = "escarp-game";
constexpr int gameFormatVersion = 1;
/// Stands for a hole among a row's kinds, and for no limit on a climb or drop. Unity's JsonUtility has no null.
constexpr int gameNone = -1;

/// The game export, as docs/game-export.md and resources/schemas describe it.
bool isGameExport(std::string_view bytes);
Result<LoadedLevel> readGameExport(std::string_view bytes, const ReadContext& source = {});
Result<WrittenLevel> writeGameExport(const Level& level, const WriteContext& destination = {});
/// The same, with each unit type's step graph and expected ranges.
Result<WrittenLevel> writeCheckedGameExport(const Level& level, const WriteContext& destination = {});
/// Whether `existing` equals the newly `written` export, apart from rule fields that its writer did not have yet.
bool isSameGameExport(std::string_view existing, std::string written);

} // namespace escarp
