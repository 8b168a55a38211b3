#pragma once

#include "core/formats/board_rows.h"
#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

namespace escarp {

void addDetail(JsonLine& line, const TileDetail& detail, const Grid& grid);
TileDetail readDetail(JsonObject& object, const Grid& grid);

/// One row of a level file. It carries its own start, key and details, so no other line depends on what it holds.
JsonLine rowLine(const Level& level, Place first, std::span<const Tile> tiles);
void readRow(JsonObject& row, Level& level, RowPlacer& placer);

} // namespace escarp
