#include "core/formats/board_rows.h"
#include "core/formats/csv/grid_format.h"
#include "core/formats/csv/grid_update.h"
#include "core/formats/csv/sheet.h"
#include "core/formats/format_error.h"
#include "core/formats/losses.h"
#include "core/formats/names.h"

namespace escarp {
namespace {

/// The layout of the hexes once `corner` is the first cell of the first line, and the lines run south.
GridShape shapeInCsv(const Level& level, Cell corner) {
    const Grid& grid = level.grid();
    const bool even = grid.shape() == GridShape::HexFlatEven || grid.shape() == GridShape::HexPointyEven;
    if (grid.isFlatHex()) {
        const bool swapped = (corner.x % 2 != 0) != (level.settings.rows == RowDirection::North);
        return even != swapped ? GridShape::HexFlatEven : GridShape::HexFlatOdd;
    }
    return even != (corner.y % 2 != 0) ? GridShape::HexPointyEven : GridShape::HexPointyOdd;
}

void warnOfLayout(std::vector<Diagnostic>& warnings, const Level& level, Cell corner) {
    if (level.settings.rows == RowDirection::North) {
        warnings.push_back({"origin-not-written",
                            ESCARP_TR("north is at the top, so the first cell is %1 and row numbers fall from there"),
                            {Place::at(corner, 0).toString()}});
    } else if (corner != Cell{}) {
        warnings.push_back({"origin-not-written",
                            ESCARP_TR("coordinates are left out; the first cell is %1"),
                            {Place::at(corner, 0).toString()}});
    }
    if (level.grid().isHex()) {
        warnings.push_back({"hexes-not-written",
                            ESCARP_TR("the file does not say that the cells are hexes; its grid is %1"),
                            {std::string(nameOf(shapeInCsv(level, corner)))}});
    }
}

/// The cells that the grid covers.
CellRect findGridBounds(const Level& level, const std::optional<GridSource>& source) {
    CellRect bounds;
    level.board.forEachTile(
        [&](Place place, Tile) { bounds = place.layer == 0 ? bounds.including(place.cell()) : bounds; });
    if (bounds.empty()) {
        throwFormatError("no-tiles", ESCARP_TR("the level has no ground to write"));
    }
    if (source && source->keepsSize) {
        const CellRect padded = bounds.including({0, 0}).including({source->columnCount - 1, source->rowCount - 1});
        return checkExtent(padded) ? padded : bounds;
    }
    return bounds;
}

std::string formatGrid(const Level& level, CellRect bounds, bool hasTerrain, const std::string& holeMarker) {
    std::vector<std::string> codes(hasTerrain ? level.board.terrainKeyCount() : 0);
    for (std::size_t key = 1; key < codes.size(); ++key) {
        codes[key] = sheetCell(level.board.terrainId(static_cast<Tile::TerrainKey>(key)).text);
    }
    std::string text;
    std::vector<Tile> row(bounds.width());
    for (int line = 0; line < bounds.height(); ++line) {
        const int y = level.settings.rows == RowDirection::South ? bounds.min.y + line : bounds.max.y - line;
        copyRow(level.board, {bounds.min.x, y}, row);
        const bool isSparse = std::ranges::count_if(row, &Tile::exists) < getMinTilesPerRow(hasTerrain);
        const std::string hole = isSparse && holeMarker.empty() ? std::string(gridHole) : sheetCell(holeMarker);
        for (const Tile tile : row) {
            if (!tile.exists()) {
                text += hole;
            } else if (hasTerrain) {
                text += codes[tile.terrain];
            } else {
                text += std::to_string(tile.height);
            }
            text += ',';
        }
        text.back() = '\n';
    }
    return text;
}

WrittenLevel writeGroundGrid(const Level& level, const WriteContext& destination, bool hasTerrain) {
    std::optional<GridSource> source = findGridSource(level.settings);
    if (source && source->hasTerrain() != hasTerrain) {
        source.reset();
    }
    const CellRect bounds = findGridBounds(level, source);
    const std::string existing = source ? valueOrThrow(destination.readExisting()) : std::string();
    auto update = existing.empty() ? std::nullopt : updateGridFile(existing, level, *source, bounds);

    std::vector<Part> writtenParts{hasTerrain ? Part::Terrain : Part::Heights};
    if (update && update->writesHeights) {
        writtenParts.push_back(Part::Heights);
    }
    WrittenLevel written{
        update ? std::move(update->bytes)
               : formatGrid(level, bounds, hasTerrain, source && hasTerrain ? source->holeMarker : std::string()),
        partsLeftOut(level, writtenParts)};
    if (!update || !source->isList()) {
        warnOfLayout(written.warnings, level,
                     {bounds.min.x, level.settings.rows == RowDirection::South ? bounds.min.y : bounds.max.y});
    }
    written.sourceId = source ? source->cellHash : 0;
    written.updatesInPlace = update && update->isLossless;
    if (!existing.empty() && !written.updatesInPlace) {
        written.updateError = Diagnostic{std::string(update ? sourceMismatch : "layout-mismatch"),
                                         ESCARP_TR("its cells are not those that the level was imported from")};
    }
    return written;
}

} // namespace

Result<WrittenLevel> writeHeightGrid(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] { return writeGroundGrid(level, destination, false); });
}

Result<WrittenLevel> writeTerrainGrid(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] { return writeGroundGrid(level, destination, true); });
}

} // namespace escarp
