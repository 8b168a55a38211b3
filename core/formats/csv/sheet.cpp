#include "core/formats/csv/sheet.h"

#include "core/base/cost.h"
#include "core/base/limits.h"
#include "core/formats/merge_conflict.h"
#include "core/formats/text_lines.h"

#include <csv.h>
#include <utf8cpp/utf8.h>

#include <array>
#include <charconv>
#include <climits>
#include <cmath>
#include <utility>

namespace escarp {
namespace {

/// Room for titles and labels around the largest board or cost table.
constexpr int mostSheetRows = limits::terrains + 64;
constexpr int mostSheetColumns = mostSheetRows;
constexpr std::size_t mostRowBytes = std::size_t{1} << 20U;
/// In order of preference: a comma is the likeliest to be part of a cell.
constexpr std::string_view separators = "\t;|,";

bool looksLikeFormula(std::string_view text) {
    const std::size_t start = text.find_first_not_of("' ");
    return start != std::string_view::npos && std::string_view("=+-@\t\r").contains(text[start]);
}

/// Also removes no-break spaces, which cells pasted from web pages carry.
std::string_view trimCell(std::string_view cell) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    for (cell = trimmed(cell); cell.starts_with(noBreakSpace) || cell.ends_with(noBreakSpace);) {
        cell = trimmed(cell.substr(cell.starts_with(noBreakSpace) ? 2 : 0, cell.size() - 2));
    }
    return cell;
}

/// What a line such as `sep=;` names, or 0.
char statedSeparator(std::string_view line) {
    return line.size() > 4 && line.size() < 8 && lowered(line).starts_with("sep=") ? line[4] : '\0';
}

/// Owns a libcsv parser.
struct CsvParser {
    csv_parser state{};

    explicit CsvParser(char separator) {
        csv_init(&state, 0);
        csv_set_delim(&state, separator);
    }
    ~CsvParser() { csv_free(&state); }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;

    void parse(std::string_view text, void (*onCell)(void*, std::size_t, void*), void (*onRow)(int, void*),
               void* context) {
        if (csv_parse(&state, text.data(), text.size(), onCell, onRow, context) != text.size()) {
            throw std::bad_alloc();
        }
    }
};

class SheetReader {
public:
    explicit SheetReader(char separator) : m_parser(separator) {}

    void read(std::string_view text, const std::function<bool(SheetRow&&)>& visit) {
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = takeLine(text);
            if (number > 1 || statedSeparator(line) == 0) {
                parseLine(line, number);
            }
            if (std::exchange(m_isRowComplete, false) && !visit(std::exchange(m_row, {}))) {
                return;
            }
        }
        if (m_row.line != 0) {
            throwFormatError("open-quote", ESCARP_TR("a quote opens here and is never closed"), {},
                             {.line = m_row.line});
        }
    }

private:
    void parseLine(std::string_view line, int number) {
        const std::string_view content = line.substr(0, line.find_last_not_of("\r\n") + 1);
        if (m_row.line == 0) {
            if (content.find_first_not_of(' ') == std::string_view::npos || line.starts_with("```")) {
                return;
            }
            m_row.line = number;
            m_row.source = content;
        }
        m_row.source = {std::to_address(m_row.source.begin()), std::to_address(content.end())};
        if (line.contains('\0')) {
            throwFormatError("not-text", ESCARP_TR("this is not a table in plain text; save it as \"CSV UTF-8\""));
        }
        if (!utf8::is_valid(line.begin(), line.end())) {
            throwFormatError("not-utf-8", ESCARP_TR("a letter here is not in UTF-8; save the table as \"CSV UTF-8\""),
                             {}, {.line = number});
        }
        if (m_row.source.size() > mostRowBytes) {
            throwFormatError("table-limit", ESCARP_TR("the row is longer than the limit of 1 MiB"), {},
                             {.line = m_row.line});
        }
        m_parser.parse(line, endCell, endRow, this);
        if (content.size() == line.size()) {
            m_parser.parse("\n", endCell, endRow, this);
        }
    }

    static void endCell(void* bytes, std::size_t length, void* reader) {
        std::string_view cell = trimCell({static_cast<const char*>(bytes), length});
        cell.remove_prefix(cell.starts_with('\'') && looksLikeFormula(cell) ? 1 : 0);
        static_cast<SheetReader*>(reader)->m_row.append(cell);
    }

    static void endRow(int /*terminator*/, void* reader) { static_cast<SheetReader*>(reader)->m_isRowComplete = true; }

    CsvParser m_parser;
    SheetRow m_row;
    bool m_isRowComplete = false;
};

} // namespace

std::string_view SheetRow::operator[](int column) const {
    if (column >= size()) {
        return {};
    }
    const std::uint32_t start = column == 0 ? 0 : m_ends[column - 1];
    return std::string_view(m_text).substr(start, m_ends[column] - start);
}

int SheetRow::filled() const {
    int count = 0;
    for (int column = 0; column < size(); ++column) {
        count += (*this)[column].empty() ? 0 : 1;
    }
    return count;
}

Location SheetRow::locationOf(int column) const {
    constexpr int alphabet = 26;
    std::string letters;
    for (int rest = column + m_margin; rest >= 0; rest = rest / alphabet - 1) {
        letters.insert(0, 1, static_cast<char>('A' + rest % alphabet));
    }
    return {.line = line, .field = "column " + letters};
}

void SheetRow::append(std::string_view cell) {
    if (!cell.empty()) {
        m_ends.resize(writtenCells, static_cast<std::uint32_t>(m_text.size()));
        m_ends.push_back(static_cast<std::uint32_t>(m_text.append(cell).size()));
    }
    ++writtenCells;
}

void SheetRow::dropMargin(int cells) {
    m_ends.erase(m_ends.begin(), m_ends.begin() + std::min(cells, size()));
    writtenCells -= cells;
    m_margin += cells;
}

char separatorOf(std::string_view text) {
    constexpr int maxSampledLines = 100;
    struct Usage {
        int lineCount = 0;
        int count = 0;
        int lastLine = -1;
        bool touchesComma = false;
    };
    std::array<Usage, separators.size()> usages{};
    bool quoted = false;
    for (int number = 0; number < maxSampledLines && !text.empty(); ++number) {
        const std::string_view line = takeLine(text).substr(0, mostRowBytes);
        if (number == 0 && statedSeparator(line) != 0) {
            return statedSeparator(line);
        }
        for (std::size_t offset = 0; offset < line.size(); ++offset) {
            quoted = quoted != (line[offset] == '"');
            if (const std::size_t index = separators.find(line[offset]); !quoted && index != std::string_view::npos) {
                Usage& usage = usages[index];
                usage.lineCount += std::exchange(usage.lastLine, number) != number ? 1 : 0;
                ++usage.count;
                usage.touchesComma |=
                    (offset > 0 && line[offset - 1] == ',') || line.substr(offset + 1).starts_with(',');
            }
        }
    }
    const int maxLineCount = std::ranges::max(usages, {}, &Usage::lineCount).lineCount;
    const Usage& commas = usages.back();
    // A character next to commas that outnumber it is part of a cell, as in `a,|,b`.
    const auto* const likeliest = std::ranges::find_if(usages, [&](const Usage& usage) {
        return 2 * usage.lineCount > maxLineCount && (!usage.touchesComma || commas.count <= usage.count);
    });
    return likeliest == usages.end() ? ',' : separators[likeliest - usages.begin()];
}

void forEachSheetRow(std::string_view text, char separator, const std::function<bool(SheetRow&&)>& visit) {
    rejectConflictMarkers(text);
    SheetReader(separator).read(text, visit);
}

Result<CsvSheet> readSheet(std::string_view text, char separator) {
    return catchFormatError([&] {
        CsvSheet sheet;
        forEachSheetRow(text, separator, [&](SheetRow&& row) {
            // A spreadsheet may save any number of empty rows after the last, and they count against no limit.
            if (row.size() > mostSheetColumns || (row.size() > 0 && sheet.size() == mostSheetRows)) {
                throwFormatError(
                    "table-limit", ESCARP_TR("the table has more than %1 rows or columns; a board has at most %2"),
                    {std::to_string(mostSheetRows), std::to_string(limits::boardSide)}, {.line = row.line});
            }
            if (sheet.size() < mostSheetRows) {
                sheet.push_back(std::move(row));
            }
            return true;
        });
        return sheet;
    });
}

CsvSheet withoutMargins(CsvSheet sheet) {
    while (!sheet.empty() && sheet.back().size() == 0) {
        sheet.pop_back();
    }
    sheet.erase(sheet.begin(), std::ranges::find_if(sheet, &SheetRow::size));
    int margin = 0;
    while (!sheet.empty() && std::ranges::all_of(sheet, [&](const SheetRow& row) { return row[margin].empty(); })) {
        ++margin;
    }
    for (SheetRow& row : sheet) {
        row.dropMargin(margin);
    }
    return sheet;
}

std::vector<std::string> splitSourceCells(std::string_view source, char separator) {
    std::vector<std::string> cells(1);
    CsvParser parser(separator);
    // The parser reports a cell when it reaches a separator outside quotes.
    const auto endCell = [](void* /*bytes*/, std::size_t /*length*/, void* context) {
        *static_cast<bool*>(context) = true;
    };
    for (const char& byte : source) {
        bool isCellComplete = false;
        parser.parse({&byte, 1}, endCell, nullptr, &isCellComplete);
        if (isCellComplete) {
            cells.emplace_back();
        } else {
            cells.back() += byte;
        }
    }
    return cells;
}

std::string escapeFormula(std::string_view text) {
    const bool isLiteral = text.size() == 1 || parseInteger(text);
    return (looksLikeFormula(text) && !isLiteral ? "'" : "") + std::string(text);
}

std::string quoteCell(std::string_view text) {
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

std::string sheetCell(std::string_view text) {
    const std::string cell = escapeFormula(text);
    return cell.find_first_of("\t;|,\"\r\n") == std::string::npos ? cell : quoteCell(cell);
}

std::optional<int> parseCoordinate(std::string_view cell) {
    const auto number = decimalNumber(cell);
    const bool isInteger = number && std::abs(*number) <= INT_MAX && *number == std::trunc(*number);
    return isInteger && checkNumberIsClear(cell) ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

Result<void> checkNumberIsClear(std::string_view cell) {
    const std::size_t comma = cell.find(',');
    if (comma == std::string_view::npos || cell.size() != comma + 4 || cell.starts_with('0') ||
        cell.find_first_not_of("-0123456789,") != std::string_view::npos) {
        return {};
    }
    return failure(
        "unclear-number",
        ESCARP_TR(
            "the comma in “%1” may mark decimals or thousands; write a point for decimals, and nothing for thousands"),
        {std::string(cell)});
}

std::string onOneLine(std::string_view name) {
    std::string text(name);
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return std::string(trimmed(text));
}

} // namespace escarp
