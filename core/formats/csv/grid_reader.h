#pragma once

#include "core/formats/csv/tile_list.h"
#include "core/formats/format.h"

namespace escarp {

/// A CSV file's tiles, and where they are in its text.
struct ParsedGrid {
    LoadedLevel loaded{};
    GridSource source{};
    char separator = ',';
    std::optional<TileListColumns> listColumns{}; ///< Empty for a grid.
    CsvSheet sheet{};                             ///< Of a grid. Its rows point into the text.
    GridArea area{};                              ///< Of a grid.
};

/// Throws a `FormatError`.
ParsedGrid parseGrid(std::string_view text, const ReadContext& context);

} // namespace escarp
