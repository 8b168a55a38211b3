#include "core/formats/csv/tile_list.h"

#include "core/formats/format_error.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/text/name_matching.h"

#include <set>
#include <utility>

namespace escarp {
namespace {

/// More than the side of a board, so that a sample spans at least two of its rows.
constexpr std::size_t maxSampledListRows = std::size_t{2} * limits::boardSide;

/// The first rows that are not empty. Stops at a row that is too wide for a list.
CsvSheet sampleRows(std::string_view text, char separator) {
    constexpr int maxListColumns = 64;
    CsvSheet rows;
    forEachSheetRow(text, separator, [&](SheetRow&& row) {
        const int size = row.size();
        if (size > 0) {
            rows.push_back(std::move(row));
        }
        return size <= maxListColumns && rows.size() < maxSampledListRows;
    });
    return rows;
}

/// The column with the first of `headings` that the header has, or -1.
int findColumn(const SheetRow& header, std::span<const std::string_view> headings) {
    int bestColumn = -1;
    for (int column = 0; column < header.size(); ++column) {
        if (const auto match = std::ranges::find(headings, lowered(makeNameKey(header[column])));
            match != headings.end()) {
            bestColumn = column;
            headings = {headings.begin(), match};
        }
    }
    return bestColumn;
}

/// The bounds of the positions in two columns. Empty if one is not a position or is repeated.
std::optional<CellRect> findUniquePositions(std::span<const SheetRow> rows, int xColumn, int yColumn) {
    std::set<std::pair<int, int>> positions;
    CellRect bounds;
    for (const SheetRow& row : rows) {
        const auto x = parseCoordinate(row[xColumn]);
        const auto y = parseCoordinate(row[yColumn]);
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > limits::coordinate ||
            !positions.emplace(*x, *y).second) {
            return std::nullopt;
        }
        bounds = bounds.including({*x, *y});
    }
    return bounds;
}

/// Assigns a column that has no known heading by its first value.
void assignValueColumn(TileListColumns& columns, const SheetRow& firstRow, int column, GridImport& import) {
    const ImportOption option{"cells",
                              ESCARP_TR("The cells are"),
                              {{"heights", ESCARP_TR("Heights")}, {"terrain", ESCARP_TR("Terrain")}},
                              decimalNumber(firstRow[column]) ? "heights" : "terrain"};
    (import.source.choose(import.context, option) == "heights" ? columns.height : columns.terrain) = column;
}

/// Decides which of `y` and `z` is the row number and which the height. No position may be listed twice.
void assignAxes(TileListColumns& columns, int zColumn, std::span<const SheetRow> rows, GridImport& import) {
    const bool canBeYUp = findUniquePositions(rows, columns.x, zColumn).has_value();
    const bool canBeZUp = findUniquePositions(rows, columns.x, columns.y).has_value();
    const ImportOption option{"axes",
                              ESCARP_TR("The height is in"),
                              {{"xyz", ESCARP_TR("Column z")}, {"xzy", ESCARP_TR("Column y")}},
                              !canBeYUp  ? "xyz"
                              : canBeZUp ? ""
                                         : "xzy"};
    columns.height =
        import.source.choose(import.context, option) == "xyz" ? zColumn : std::exchange(columns.y, zColumn);
}

std::optional<TileListColumns> parseListHeader(const SheetRow& header, std::span<const SheetRow> rows,
                                               GridImport& import) {
    TileListColumns columns{header.line, findColumn(header, wordList("x", "col", "column", "pos-x")),
                            findColumn(header, wordList("y", "row", "pos-y"))};
    const int zColumn = findColumn(header, wordList("z", "pos-z"));
    columns.y = columns.y < 0 ? zColumn : columns.y;
    if (columns.x < 0 || columns.y < 0) {
        return std::nullopt;
    }
    // In a grid, `x` and `y` may be terrain codes. One invalid row must not make a list into a grid.
    const auto hasPosition = [&](const SheetRow& row) {
        return decimalNumber(row[columns.x]) && decimalNumber(row[columns.y]);
    };
    if (findColumn(header, wordList("height", "terrain")) < 0 &&
        2 * std::ranges::count_if(rows, hasPosition) <= std::ssize(rows)) {
        return std::nullopt;
    }
    const ImportOption option{
        "layout",
        ESCARP_TR("Each row is"),
        {{"list", ESCARP_TR("One tile, with its x and y")}, {"grid", ESCARP_TR("A row of tiles")}},
        "list"};
    if (import.source.choose(import.context, option) == "grid") {
        return std::nullopt;
    }
    columns.height = findColumn(header, wordList("height", "h", "elevation", "altitude", "level"));
    columns.terrain = findColumn(header, wordList("terrain", "terrain-type", "type", "tile", "code"));
    if (columns.height < 0 && zColumn >= 0 && zColumn != columns.y) {
        assignAxes(columns, zColumn, rows, import);
    }
    std::vector<int> otherColumns;
    std::vector<std::string> otherHeadings;
    for (int column = 0; column < header.size(); ++column) {
        if (!header[column].empty() &&
            !std::ranges::contains(std::array{columns.x, columns.y, columns.height, columns.terrain}, column)) {
            otherColumns.push_back(column);
            otherHeadings.push_back(excerpt(header[column]));
        }
    }
    if (columns.height < 0 && columns.terrain < 0 && otherColumns.size() == 1 && otherColumns[0] > columns.x) {
        assignValueColumn(columns, rows.front(), otherColumns[0], import);
    } else if (!otherColumns.empty()) {
        import.warnings.push_back({"columns-skipped",
                                   ESCARP_TR("these columns were not imported: %1"),
                                   {commaList(otherHeadings)},
                                   {.line = header.line}});
    }
    return columns;
}

/// Rows of `x,y,value` or `x,y,height,terrain` with no header, whose positions fill most of a rectangle.
std::optional<TileListColumns> detectHeadlessList(const CsvSheet& rows, GridImport& import) {
    const int width = rows.front().size();
    if ((width != 3 && (width != 4 || decimalNumber(rows.front()[3]))) ||
        std::ranges::any_of(rows, [&](const SheetRow& row) { return row.size() > width; })) {
        return std::nullopt;
    }
    const auto bounds = findUniquePositions(rows, 0, 1);
    const bool isDense = bounds && bounds->width() > 1 && bounds->height() > 1 && rows.size() >= 4 &&
                         std::int64_t{3} * bounds->width() * bounds->height() <= 4 * std::ssize(rows);
    const bool isTallerThanAGrid = bounds && std::ssize(rows) > limits::boardSide;
    const ImportOption option{
        "layout",
        ESCARP_TR("Each row is"),
        {{"list", ESCARP_TR("One tile, with its x and y")}, {"grid", ESCARP_TR("A row of tiles")}}};
    if ((!isDense && !isTallerThanAGrid && !import.context.mapping.contains(option.key)) ||
        import.source.choose(import.context, option) == "grid") {
        return std::nullopt;
    }
    TileListColumns columns{.x = 0, .y = 1};
    if (width == 3) {
        assignValueColumn(columns, rows.front(), 2, import);
    } else {
        columns.height = 2;
        columns.terrain = 3;
    }
    return columns;
}

} // namespace

std::optional<TileListColumns> findTileListColumns(std::string_view text, char separator, GridImport& import) {
    constexpr std::size_t maxTitleRows = 32;
    const CsvSheet rows = sampleRows(text, separator);
    std::optional<TileListColumns> columns;
    for (std::size_t index = 0; !columns && index < maxTitleRows && index < rows.size(); ++index) {
        columns = parseListHeader(rows[index], std::span(rows).subspan(index + 1), import);
    }
    if (!columns && !rows.empty()) {
        columns = detectHeadlessList(rows, import);
    }
    if (columns) {
        import.source.options["cells"] = columns->terrain >= 0 ? "terrain" : "heights";
    }
    return columns;
}

void forEachListedTile(std::string_view text, char separator, const TileListColumns& columns,
                       const std::function<void(const SheetRow&, Cell)>& visit) {
    forEachSheetRow(text, separator, [&](const SheetRow& row) {
        const auto readCoordinate = [&](int column) {
            const auto value = parseCoordinate(row[column]);
            if (!value || std::abs(*value) > limits::coordinate) {
                throwFormatError("bad-position", ESCARP_TR("“%1” is not a coordinate; expected an integer within ±%2"),
                                 {excerpt(row[column]), std::to_string(limits::coordinate)}, row.locationOf(column));
            }
            return *value;
        };
        if (row.line > columns.headerLine && row.size() > 0) {
            visit(row, {readCoordinate(columns.x), readCoordinate(columns.y)});
        }
        return true;
    });
}

} // namespace escarp
