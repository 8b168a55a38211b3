#include "core/formats/csv/query_columns.h"

#include "core/formats/csv/sheet.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/text/name_matching.h"

namespace escarp {
namespace {

using QueryPosition = QueryColumns::Position;

struct QueryHeading {
    std::string endpoint{}; ///< The heading without its coordinate: `from`, `1`, or empty.
    int QueryPosition::* coordinate = &QueryPosition::combined;
};

QueryHeading parseQueryHeading(std::string_view cell) {
    constexpr std::array<std::pair<std::string_view, int QueryPosition::*>, 6> coordinates{
        {{"layer", &QueryPosition::layer},
         {"column", &QueryPosition::x},
         {"col", &QueryPosition::x},
         {"row", &QueryPosition::y},
         {"x", &QueryPosition::x},
         {"y", &QueryPosition::y}}};
    std::string heading = lowered(foldName(cell));
    std::erase_if(heading, [](char character) { return std::string_view(" _-.").contains(character); });
    for (const auto& [word, coordinate] : coordinates) {
        if (heading.ends_with(word) || heading.starts_with(word)) {
            return {heading.erase(heading.starts_with(word) ? 0 : heading.size() - word.size(), word.size()),
                    coordinate};
        }
    }
    return {heading};
}

} // namespace

std::optional<QueryColumns> QueryColumns::parseHeader(std::string_view line) {
    constexpr auto fromWords = wordList("from", "start", "source", "src", "origin", "s");
    constexpr auto toWords = wordList("to", "goal", "end", "target", "destination", "dest", "dst", "g");
    const char separator = line.find_first_of("\t;|,") == std::string_view::npos ? ' ' : separatorOf(line);
    const auto sheet = readSheet(line, separator);
    if (!sheet || sheet->empty()) {
        return std::nullopt;
    }
    const SheetRow& header = sheet->front();
    QueryColumns columns{.separator = separator, .count = header.size()};
    std::vector<QueryHeading> headings;
    headings.reserve(header.size());
    for (int column = 0; column < header.size(); ++column) {
        headings.push_back(parseQueryHeading(header[column]));
    }
    const std::string_view firstNumber = std::ranges::contains(headings, "0", &QueryHeading::endpoint) ? "0" : "1";
    for (int column = 0; column < header.size(); ++column) {
        const auto& [endpoint, coordinate] = headings[column];
        const bool isCoordinate = coordinate != &Position::combined;
        if (std::ranges::contains(fromWords, endpoint) ||
            (isCoordinate && (endpoint.empty() || endpoint == firstNumber) && columns.from.*coordinate < 0)) {
            columns.from.*coordinate = column;
        } else if (std::ranges::contains(toWords, endpoint) ||
                   (isCoordinate && (endpoint.empty() || endpoint == "1" || endpoint == "2"))) {
            columns.to.*coordinate = column;
        }
    }
    std::vector<int> order;
    for (const Position& position : {columns.from, columns.to}) {
        if (position.combined < 0 && (position.x < 0 || position.y < 0)) {
            return std::nullopt;
        }
        order.insert(order.end(), {position.combined, position.x, position.y, position.layer});
    }
    std::erase(order, -1);
    columns.isDefaultOrder = std::ranges::is_sorted(order) && std::ssize(order) == header.filled();
    return columns;
}

} // namespace escarp
