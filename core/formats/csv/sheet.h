#pragma once

#include "core/base/diagnostic.h"
#include "core/base/number_parsing.h"

#include <cstdint>
#include <functional>
#include <optional>

// Tables of text, as spreadsheets save and copy them.
namespace escarp {

/// Cells have no blanks at either end, and no apostrophe that `sheetCell` put there.
class SheetRow {
public:
    int line = 0;         ///< Where it starts, from 1.
    int writtenCells = 0; ///< Empty ones at the end too.
    /// The row as written, without its line ending. Points into the text that was parsed.
    std::string_view source{};

    /// Up to the last cell that is not empty.
    int size() const { return static_cast<int>(m_ends.size()); }
    /// Empty beyond `size()`.
    std::string_view operator[](int column) const;
    /// The cells that are not empty.
    int filled() const;
    /// `line 3: column C`
    Location locationOf(int column) const;

    void append(std::string_view cell);
    /// Takes empty cells off the start.
    void dropMargin(int cells);

private:
    std::string m_text;
    std::vector<std::uint32_t> m_ends;
    int m_margin = 0;
};

/// A row for each line that is not blank or a Markdown fence. A line of separators alone gives a row of no cells.
using CsvSheet = std::vector<SheetRow>;

/// Tab, semicolon, bar or comma, by what the lines have; or what a first line such as `sep=;` says.
char separatorOf(std::string_view text);
/// Calls `visit` for each row until it returns false. Throws a `FormatError` for text that is not UTF-8, an unclosed
/// quote, conflict markers or a row of more than 1 MiB.
void forEachSheetRow(std::string_view text, char separator, const std::function<bool(SheetRow&&)>& visit);
/// Collects the rows. Also fails for more rows or columns than the largest grid or cost table has.
Result<CsvSheet> readSheet(std::string_view text, char separator);
/// Takes off the empty rows above and below, and the empty columns on the left.
CsvSheet withoutMargins(CsvSheet sheet);

/// Splits `SheetRow::source` into cells that keep their quotes and padding.
std::vector<std::string> splitSourceCells(std::string_view source, char separator);

/// Prefixes an apostrophe if a spreadsheet would evaluate `text` as a formula.
std::string escapeFormula(std::string_view text);
std::string quoteCell(std::string_view text);
/// `text` as one cell: in quotes if need be, and after an apostrophe if a spreadsheet would take it for a formula.
std::string sheetCell(std::string_view text);

/// Parses an integer in any notation that spreadsheets use: `3`, `3.0`, `3,0` or `3E+00`.
std::optional<int> parseCoordinate(std::string_view cell);

/// Rejects `1,500`, which is one and a half in one country and fifteen hundred in another.
Result<void> checkNumberIsClear(std::string_view cell);
/// With spaces for line breaks and other control characters, and none at either end.
std::string onOneLine(std::string_view name);

} // namespace escarp
