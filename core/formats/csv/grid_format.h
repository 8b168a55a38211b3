#pragma once

#include "core/formats/format.h"

// The ground of a board as a CSV grid with north at the top, as docs/spreadsheets.md describes it.
namespace escarp {

/// Stands for a hole where an empty cell would make a row look like an empty one or a title.
constexpr std::string_view gridHole = "(none)";
/// The code of the warnings that name terrains whose costs the reader chose.
constexpr std::string_view guessedCostWarning = "cost-guessed";

bool isHeightGrid(std::string_view bytes);
bool isTerrainGrid(std::string_view bytes);
/// Reads either kind, as a grid or as a list of tiles.
Result<LoadedLevel> readCsvGrid(std::string_view bytes, const ReadContext& source = {});

/// Whether `level` was imported from a file of that kind.
bool isFromHeightGrid(const Level& level);
bool isFromTerrainGrid(const Level& level);

/// If the existing file is the one that `level` was imported from, these replace only the cells that changed.
Result<WrittenLevel> writeHeightGrid(const Level& level, const WriteContext& destination = {});
Result<WrittenLevel> writeTerrainGrid(const Level& level, const WriteContext& destination = {});

} // namespace escarp
