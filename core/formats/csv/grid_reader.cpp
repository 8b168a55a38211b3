#include "core/formats/csv/grid_reader.h"

#include "core/formats/cell_layout.h"
#include "core/formats/csv/cost_csv.h"
#include "core/formats/csv/grid_format.h"
#include "core/formats/csv/tile_decoder.h"
#include "core/formats/format_error.h"

namespace escarp {
namespace {

void readGridTiles(ParsedGrid& grid, GridImport& import) {
    if (std::ranges::none_of(grid.sheet, &SheetRow::size)) {
        throwFormatError("empty-file", ESCARP_TR("the file is empty"));
    }
    const GridArea& area = grid.area = findGridArea(grid.sheet, import);
    import.source.columnCount = area.columnCount;
    import.source.rowCount = static_cast<int>(area.rowIndices.size());
    const CellLayout layout(import.context, import.source.columnCount, import.source.rowCount);
    Level& level = grid.loaded.level = layout.emptyLevel();
    const bool hasTerrain = import.source.hasTerrain();
    TileDecoder decoder(level, import, !hasTerrain);
    std::vector<Tile> tiles(area.columnCount);
    for (int line = 0; line < import.source.rowCount; ++line) {
        const SheetRow& row = grid.sheet[area.rowIndices[line]];
        for (int x = 0; x < area.columnCount; ++x) {
            const int column = area.firstColumn + x;
            tiles[x] = decoder.decodeTile(row, hasTerrain ? -1 : column, hasTerrain ? column : -1, {x, line});
        }
        level.board.setRow(layout.placeOf(0, line), tiles);
    }
    const CellRect bounds = level.board.bounds();
    import.source.keepsSize = !import.source.holeMarker.empty() || bounds.width() != import.source.columnCount ||
                              bounds.height() != import.source.rowCount;
    decoder.reportGuessedCosts();
}

void readListedTiles(std::string_view text, ParsedGrid& grid, GridImport& import) {
    const TileListColumns& columns = *grid.listColumns;
    Level& level = grid.loaded.level = CellLayout(import.context, 1, 1).emptyLevel();
    TileDecoder decoder(level, import, columns.height >= 0);
    CellRect extent;
    forEachListedTile(text, grid.separator, columns, [&](const SheetRow& row, Cell cell) {
        const Place place = Place::at(cell, 0);
        if (level.board.at(place).exists()) {
            throwFormatError("duplicate-cell", ESCARP_TR("cell %1 is listed twice"), {place.toString()},
                             {.line = row.line});
        }
        extent = extent.including(cell);
        if (auto fits = checkExtent(extent); !fits) {
            fits.error().location.line = row.line;
            valueOrThrow(fits);
        }
        const bool hasTerrain = columns.terrain >= 0 && !row[columns.terrain].empty();
        int heightColumn = columns.height;
        if (hasTerrain && heightColumn >= 0 && row[heightColumn].empty()) {
            decoder.warnOnce({"height-missing",
                              ESCARP_TR("rows with no height were read at height 0; this is the first"),
                              {},
                              row.locationOf(heightColumn)});
            heightColumn = -1;
        }
        const Tile tile = decoder.decodeTile(row, heightColumn, columns.terrain, cell);
        if (!tile.exists()) {
            decoder.warnOnce({"row-without-tile",
                              ESCARP_TR("rows that lack their terrain or height were read as holes; this is the first"),
                              {},
                              {.line = row.line}});
        }
        level.board.set(place, tile);
    });
    if (level.board.tileCount() == 0) {
        throwFormatError("no-tiles", ESCARP_TR("the list has no tiles below its header"), {},
                         {.line = columns.headerLine});
    }
    decoder.reportGuessedCosts();
}

/// The last line that has content, if `bytes` has a separator.
std::string_view findLastRow(std::string_view bytes) {
    bytes = bytes.substr(0, bytes.find_last_not_of(",;|\t\r\n ") + 1);
    return bytes.find_first_of(",;|\t") != std::string_view::npos ? bytes.substr(bytes.find_last_of("\r\n") + 1)
                                                                  : std::string_view();
}

} // namespace

bool isHeightGrid(std::string_view bytes) {
    const std::string_view row = findLastRow(bytes);
    return !row.empty() && !isCostTableCsv(bytes) &&
           row.find_first_not_of(std::string("0123456789.\" ,;|\t-").append(gridHole)) == std::string_view::npos &&
           (row.find_first_of("0123456789") != std::string_view::npos || row.contains(gridHole));
}

bool isTerrainGrid(std::string_view bytes) {
    const auto isCodeCharacter = [](unsigned char character) {
        return character == '\t' ||
               (character >= ' ' && !std::string_view("<>[]{}:").contains(static_cast<char>(character)));
    };
    const std::string_view row = findLastRow(bytes);
    return row.find_first_of(",;|\t") != std::string_view::npos && !row.contains(", ") &&
           std::ranges::all_of(row, isCodeCharacter) && !isCostTableCsv(bytes);
}

ParsedGrid parseGrid(std::string_view text, const ReadContext& context) {
    if (isCostTableCsv(text)) {
        throwFormatError("not-a-level", ESCARP_TR("this is a cost table, not a level; import it into a level's rules"));
    }
    GridImport import{context};
    ParsedGrid grid{.separator = separatorOf(text)};
    grid.listColumns = findTileListColumns(text, grid.separator, import);
    if (grid.listColumns) {
        readListedTiles(text, grid, import);
    } else {
        grid.sheet = valueOrThrow(readSheet(text, grid.separator));
        readGridTiles(grid, import);
    }
    grid.source = std::move(import.source);
    grid.loaded.warnings = std::move(import.warnings);
    storeGridSource(grid.loaded.level.settings, grid.source);
    return grid;
}

Result<LoadedLevel> readCsvGrid(std::string_view bytes, const ReadContext& source) {
    return catchFormatError([&] { return parseGrid(bytes, source).loaded; });
}

bool isFromHeightGrid(const Level& level) {
    const auto source = findGridSource(level.settings);
    return source && !source->hasTerrain();
}

bool isFromTerrainGrid(const Level& level) {
    const auto source = findGridSource(level.settings);
    return source && source->hasTerrain();
}

} // namespace escarp
