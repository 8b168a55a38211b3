#include "core/formats/positions.h"

#include "core/base/cost.h"
#include "core/base/limits.h"
#include "core/formats/csv/query_columns.h"
#include "core/formats/csv/sheet.h"
#include "core/formats/merge_conflict.h"
#include "core/formats/text_lines.h"

#include <fast_float/fast_float.h>

#include <climits>
#include <cmath>
#include <optional>
#include <span>

namespace escarp {
namespace {

/// Whole numbers, and where something other than a comma stood between two of them.
struct NumberLine {
    std::vector<int> numbers{};
    std::vector<std::size_t> breaks{}; ///< Indices of the numbers that follow a break.
};

std::optional<NumberLine> numbersIn(std::string_view text) {
    constexpr std::string_view delimiters = " \t,;|\"()";
    NumberLine line;
    while (true) {
        const std::string_view gap = text.substr(0, text.find_first_not_of(delimiters));
        text.remove_prefix(gap.size());
        if (text.empty()) {
            return line;
        }
        double number = 0; // Spreadsheets write 3.0 and 3E+00.
        const auto [stop, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
        const bool whole = std::abs(number) <= INT_MAX && number == std::trunc(number);
        if (error != std::errc{} || !whole || (gap.empty() && !line.numbers.empty())) {
            return std::nullopt;
        }
        if (!line.numbers.empty() && trimmed(gap) != ",") {
            line.breaks.push_back(line.numbers.size());
        }
        line.numbers.push_back(static_cast<int>(number));
        text.remove_prefix(stop - text.data());
    }
}

std::optional<Place> placeFrom(std::span<const int> numbers) {
    if (numbers.size() != 2 && numbers.size() != 3) {
        return std::nullopt;
    }
    const Place place{numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : 0};
    constexpr CellRect allowed{{-limits::coordinate, -limits::coordinate}, {limits::coordinate, limits::coordinate}};
    const bool withinLimits = allowed.contains(place.cell()) && place.layer >= 0 && place.layer < limits::layers;
    return withinLimits ? std::optional(place) : std::nullopt;
}

/// The positions part at the line's one break. Where all gaps are alike, they part in the middle.
std::optional<Query> queryFrom(const NumberLine& line) {
    const std::span numbers(line.numbers);
    const bool evenlySpaced = line.breaks.empty() || line.breaks.size() == numbers.size() - 1;
    if (line.breaks.size() != 1 && (!evenlySpaced || numbers.size() % 2 != 0)) {
        return std::nullopt;
    }
    const std::size_t split = line.breaks.size() == 1 ? line.breaks.front() : numbers.size() / 2;
    const auto from = placeFrom(numbers.first(split));
    const auto to = placeFrom(numbers.subspan(split));
    return from && to ? std::optional(Query{*from, *to}) : std::nullopt;
}

std::string positionForm() {
    return "X,Y or X,Y,LAYER, with X and Y within ±" + std::to_string(limits::coordinate) + " and LAYER from 0 to " +
           std::to_string(limits::layers - 1);
}

/// `3,0;4,0;10,0;2,0`, as a spreadsheet with decimal commas saves four or six numbers.
std::optional<Query> parseDecimalCommaQuery(std::string_view content) {
    NumberLine line;
    for (const std::string& cell : splitSourceCells(content, separatorOf(content))) {
        if (const auto number = parseCoordinate(trimmed(cell))) {
            line.numbers.push_back(*number);
        } else if (!trimmed(cell).empty()) {
            return std::nullopt;
        }
    }
    return queryFrom(line);
}

/// A comment needs its space, or a spreadsheet's `#N/A` would be one.
bool isComment(std::string_view line) {
    return line == "#" || line.starts_with("# ");
}

/// Whether the line is text, and not a query with a mistake in it: it has fewer than two numbers as words of their own.
bool isTitle(std::string_view line) {
    int numberCount = 0;
    bool hasText = false;
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t,;|\"()"));
        line.remove_prefix(std::min(word.size() + 1, line.size()));
        const bool isNumber = decimalNumber(word).has_value();
        numberCount += isNumber ? 1 : 0;
        hasText = hasText || (!word.empty() && !isNumber);
        if (word.size() > 1 && word.starts_with('#')) {
            return false;
        }
    }
    return hasText && numberCount < 2;
}

Diagnostic describeBadQuery(std::string_view line, int lineNumber) {
    return {"bad-position",
            R"("%1" is not two positions such as "3,4 10,2" (each %2); a comment needs "# " before it)",
            {excerpt(line), positionForm()},
            {.line = lineNumber}};
}

std::optional<Place> parsePositionCells(const SheetRow& row, const QueryColumns::Position& columns) {
    if (columns.combined >= 0) {
        const auto line = numbersIn(row[columns.combined]);
        return line ? placeFrom(line->numbers) : std::nullopt;
    }
    const auto x = parseCoordinate(row[columns.x]);
    const auto y = parseCoordinate(row[columns.y]);
    const auto layer = columns.layer < 0 || row[columns.layer].empty() ? 0 : parseCoordinate(row[columns.layer]);
    return x && y && layer ? placeFrom(std::array{*x, *y, *layer}) : std::nullopt;
}

/// `text` follows the header, which is on `headerLine`.
std::vector<Query> readQueryTable(std::string_view text, int headerLine, const QueryColumns& columns) {
    std::vector<Query> queries;
    forEachSheetRow(std::string(headerLine, '\n').append(text), columns.separator, [&](const SheetRow& row) {
        if (row.size() == 0 || isComment(trimmed(row.source))) {
            return true;
        }
        const auto from = parsePositionCells(row, columns.from);
        const auto to = parsePositionCells(row, columns.to);
        const auto line = columns.isDefaultOrder && !(from && to) ? numbersIn(row.source) : std::nullopt;
        const auto query = from && to ? Query{*from, *to} : line.and_then(queryFrom);
        if (!query || (!line && row.size() > columns.count)) {
            throw FormatError{describeBadQuery(trimmed(row.source), row.line)};
        }
        queries.push_back(*query);
        return true;
    });
    return queries;
}

} // namespace

Result<Place> readPosition(std::string_view text, const std::string& option) {
    const auto line = numbersIn(text);
    if (const auto place = line ? placeFrom(line->numbers) : std::nullopt) {
        return *place;
    }
    return failure("bad-position", "\"%1\" is not a position: %2", {std::string(text), positionForm()},
                   {.field = option});
}

Result<std::vector<Query>> readQueries(std::string_view text) {
    return catchFormatError([&] {
        rejectConflictMarkers(text);
        std::vector<Query> queries;
        std::optional<Diagnostic> titleError;
        std::string_view rest = text;
        for (int number = 1; !rest.empty(); ++number) {
            const std::string_view content = trimmed(takeLine(rest));
            const auto line = numbersIn(content);
            if (isComment(content) || content.starts_with("```") || (line && line->numbers.empty())) {
                continue;
            }
            if (const auto query = line.and_then(queryFrom).or_else([&] { return parseDecimalCommaQuery(content); })) {
                queries.push_back(*query);
                continue;
            }
            // After the first query, skipping a line would shift every later answer.
            if (!queries.empty() || !isTitle(content)) {
                throw FormatError{describeBadQuery(content, number)};
            }
            if (const auto columns = QueryColumns::parseHeader(content)) {
                return readQueryTable(rest, number, *columns);
            }
            titleError = describeBadQuery(content, number);
        }
        if (queries.empty() && titleError) {
            throw FormatError{*titleError};
        }
        return queries;
    });
}

} // namespace escarp
