#pragma once

#include "core/formats/csv/grid_layout.h"

// A table with a row for each tile, such as `x,y,height`.
namespace escarp {

/// Column indices are -1 where the list has no such column.
struct TileListColumns {
    int headerLine = 0; ///< 0 if there is no header.
    int x = -1;
    int y = -1;
    int height = -1;
    int terrain = -1;
};

/// Empty if `text` is a grid. Throws a `FormatError` if it could be either and no import option decides.
std::optional<TileListColumns> findTileListColumns(std::string_view text, char separator, GridImport& import);

/// Calls `visit` for each row below the header that is not empty. Throws a `FormatError` for an invalid coordinate.
void forEachListedTile(std::string_view text, char separator, const TileListColumns& columns,
                       const std::function<void(const SheetRow& row, Cell cell)>& visit);

} // namespace escarp
