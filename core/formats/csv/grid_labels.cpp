#include "core/formats/csv/grid_labels.h"

#include "core/formats/names.h"
#include "core/formats/text_lines.h"

#include <set>

namespace escarp {
namespace {

using Confidence = LabelMatch::Confidence;

constexpr int alphabetSize = 26;

/// A sequence that starts at `cell`. Other prefixes are not accepted, because `h_1,h_2,h_3` are terrain codes.
std::optional<LabelSequence> parseLabel(std::string_view cell) {
    if (const auto number = parseCoordinate(cell)) {
        return std::abs(*number) <= limits::coordinate ? std::optional(LabelSequence{.first = *number}) : std::nullopt;
    }
    for (const char base : {'A', 'a'}) {
        const auto isLetter = [&](char character) { return character >= base && character < base + alphabetSize; };
        if (!cell.empty() && cell.size() <= 2 && std::ranges::all_of(cell, isLetter)) {
            return LabelSequence{{},
                                 base == 'A' ? LabelSequence::Style::UpperCase : LabelSequence::Style::LowerCase,
                                 (cell.size() == 2 ? (cell[0] - base + 1) * alphabetSize : 0) + cell.back() - base + 1};
        }
    }
    constexpr auto prefixes = wordList("c", "col", "column", "field", "line", "r", "row", "v", "x", "y");
    const std::string_view prefix = cell.substr(0, cell.find_last_not_of("0123456789") + 1);
    const auto number = parseInteger(cell.substr(prefix.size()));
    const std::string word = lowered(prefix.substr(0, prefix.find_last_not_of(" _=") + 1));
    if (number && *number <= limits::coordinate && std::ranges::contains(prefixes, word)) {
        return LabelSequence{.prefix = std::string(prefix), .first = static_cast<int>(*number)};
    }
    return std::nullopt;
}

struct LabelledEdges {
    bool top = false;
    bool left = false;
    bool bottom = false;
    bool right = false;
};

/// Tests the hypothesis that certain edges of an area are labels.
class LabelHypothesis {
public:
    LabelHypothesis(const CsvSheet& sheet, const GridArea& area, LabelledEdges edges)
        : m_sheet(sheet), m_outer(area), m_edges(edges) {}

    std::optional<LabelMatch> evaluate(bool isNumeric) {
        const int rowCount = static_cast<int>(m_outer.rowIndices.size()) - int{m_edges.top} - int{m_edges.bottom};
        m_area.firstColumn = m_outer.firstColumn + int{m_edges.left};
        m_area.columnCount = m_outer.columnCount - int{m_edges.left} - int{m_edges.right};
        if (rowCount < 1 || m_area.columnCount < 1) {
            return std::nullopt;
        }
        m_area.rowIndices.assign(m_outer.rowIndices.begin() + int{m_edges.top},
                                 m_outer.rowIndices.end() - int{m_edges.bottom});
        if ((m_edges.top && !addColumnLabels(m_outer.rowIndices.front())) ||
            (m_edges.bottom && !addColumnLabels(m_outer.rowIndices.back())) ||
            (m_edges.left && !addRowLabels(m_outer.firstColumn)) ||
            (m_edges.right && !addRowLabels(m_area.firstColumn + m_area.columnCount))) {
            return std::nullopt;
        }
        const auto confidence = isNumeric ? rateAmongNumbers() : rateAmongCodes();
        return confidence.transform([&](Confidence value) { return LabelMatch{m_area, value}; });
    }

private:
    struct Edge {
        LabelSequence sequence;
        int length = 0;

        int getMinimum() const { return sequence.step > 0 ? sequence.first : sequence.first - length + 1; }
    };

    bool addColumnLabels(int rowIndex) {
        const SheetRow& row = m_sheet[rowIndex];
        // R writes a header with no corner cell.
        const bool lacksCorner = m_edges.left && row.writtenCells == m_area.firstColumn + m_area.columnCount - 1;
        const int firstColumn = m_area.firstColumn - int{lacksCorner};
        const auto sequence =
            LabelSequence::find(m_area.columnCount, [&](int index) { return row[firstColumn + index]; });
        if (sequence) {
            m_area.columnLabels.push_back({rowIndex, firstColumn, *sequence});
            m_found.push_back({*sequence, m_area.columnCount});
            if (m_edges.left && !lacksCorner) {
                m_corners.push_back(row[m_outer.firstColumn]);
            }
            if (m_edges.right) {
                m_corners.push_back(row[firstColumn + m_area.columnCount]);
            }
        }
        return sequence.has_value();
    }

    bool addRowLabels(int column) {
        const auto rowCount = static_cast<int>(m_area.rowIndices.size());
        const auto sequence =
            LabelSequence::find(rowCount, [&](int index) { return m_sheet[m_area.rowIndices[index]][column]; });
        if (sequence) {
            m_area.rowLabels.push_back({column, *sequence});
            m_found.push_back({*sequence, rowCount});
        }
        return sequence.has_value();
    }

    bool labelsBothAxes() const { return !m_area.columnLabels.empty() && !m_area.rowLabels.empty(); }

    std::optional<Confidence> rateAmongNumbers() const {
        const auto numericCount =
            std::ranges::count_if(m_found, [](const Edge& edge) { return edge.sequence.isNumeric(); });
        if (numericCount == 0) {
            return Confidence::Certain;
        }
        if (labelsBothAxes()) {
            if (std::ranges::any_of(m_corners,
                                    [](std::string_view cell) { return parseCoordinate(cell).has_value(); })) {
                return std::nullopt;
            }
            if (numericCount == std::ssize(m_found)) {
                const bool hasHeading =
                    std::ranges::any_of(m_corners, [](std::string_view cell) { return cell.size() > 1; });
                return hasHeading ? Confidence::Certain : Confidence::Ambiguous;
            }
            // Under `A,B,C` with a filled corner, a column that counts from another number is a slope.
            const bool countsFromOrigin =
                std::ranges::all_of(m_found, [](const Edge& edge) { return edge.getMinimum() <= 1; });
            return countsFromOrigin || m_corners.empty() || m_corners.front().size() != 1
                       ? std::optional(Confidence::Certain)
                       : std::nullopt;
        }
        const Edge& edge = m_found.front();
        const bool isSuspect = m_found.size() == 1 && (m_edges.top || m_edges.left) && edge.length >= 4 &&
                               edge.sequence.step > 0 && (edge.sequence.first == 0 || edge.sequence.first == 1);
        return isSuspect ? std::optional(Confidence::Unlikely) : std::nullopt;
    }

    std::optional<Confidence> rateAmongCodes() const {
        // Labels that have the form of the codes could be codes.
        std::set<std::string_view> codes;
        for (const int rowIndex : m_area.rowIndices) {
            for (int column = 0; column < m_area.columnCount; ++column) {
                codes.insert(m_sheet[rowIndex][m_area.firstColumn + column]);
            }
        }
        bool isAmbiguous = false;
        for (const Edge& edge : m_found) {
            if (!edge.sequence.isNumeric() && edge.getMinimum() > 1) {
                return std::nullopt;
            }
            const bool resemblesCodes = std::ranges::any_of(codes, [&](std::string_view code) {
                const auto label = parseLabel(code);
                return label && code != "-1" && label->style == edge.sequence.style &&
                       label->prefix == edge.sequence.prefix;
            });
            const bool isLetters = edge.sequence.style != LabelSequence::Style::Number;
            if (!labelsBothAxes() && (resemblesCodes || isLetters) && edge.length < 3) {
                return std::nullopt;
            }
            if (!labelsBothAxes() && resemblesCodes &&
                (m_edges.bottom || m_edges.right || codes.contains(edge.sequence.getLabel(0)))) {
                return std::nullopt;
            }
            if (labelsBothAxes()) {
                isAmbiguous = (&edge == m_found.data() || isAmbiguous) && resemblesCodes;
            } else {
                // Labels along one axis are usually above or to the left, and `c_1` or `r1` is as likely a code.
                const bool hasShortPrefix = !edge.sequence.prefix.empty() && edge.sequence.prefix.size() < 3;
                isAmbiguous =
                    resemblesCodes || hasShortPrefix || edge.getMinimum() > 1 || (!m_edges.top && !m_edges.left);
            }
        }
        return isAmbiguous ? Confidence::Ambiguous : Confidence::Certain;
    }

    const CsvSheet& m_sheet;
    const GridArea& m_outer;
    LabelledEdges m_edges;
    GridArea m_area;
    std::vector<Edge> m_found;
    std::vector<std::string_view> m_corners;
};

/// An empty top left cell with a sequence along only one of its edges. The other edge may hold names, or labels with a
/// mistake in them.
std::optional<LabelMatch> findIrregularLabels(const CsvSheet& sheet, const GridArea& area, bool isNumeric) {
    const SheetRow& top = sheet[area.rowIndices.front()];
    if (area.rowIndices.size() < 2 || area.columnCount < 2 || !top[area.firstColumn].empty() ||
        (isNumeric && (top[area.firstColumn + 1].empty() || parseCoordinate(top[area.firstColumn + 1])))) {
        return std::nullopt;
    }
    GridArea inner{{area.rowIndices.begin() + 1, area.rowIndices.end()}, area.firstColumn + 1, area.columnCount - 1};
    const auto isLabelling = [](const std::optional<LabelSequence>& sequence, int length) {
        return sequence && sequence->step > 0 && sequence->first <= 1 &&
               (length > 2 || sequence->style != LabelSequence::Style::LowerCase);
    };
    const auto rowCount = static_cast<int>(inner.rowIndices.size());
    const auto columnLabels =
        LabelSequence::find(inner.columnCount, [&](int index) { return top[inner.firstColumn + index]; });
    const auto rowLabels =
        LabelSequence::find(rowCount, [&](int index) { return sheet[inner.rowIndices[index]][area.firstColumn]; });
    if (isLabelling(rowLabels, rowCount)) {
        inner.rowLabels.push_back({area.firstColumn, *rowLabels});
    } else if (isLabelling(columnLabels, inner.columnCount)) {
        inner.columnLabels.push_back({area.rowIndices.front(), inner.firstColumn, *columnLabels});
    } else {
        return std::nullopt;
    }
    return LabelMatch{std::move(inner), Confidence::Ambiguous};
}

} // namespace

std::optional<LabelSequence> LabelSequence::find(int count, const std::function<std::string_view(int)>& getCell) {
    auto sequence = count >= 2 ? parseLabel(getCell(0)) : std::nullopt;
    if (!sequence) {
        return std::nullopt;
    }
    for (const int direction : {1, -1}) {
        sequence->step = direction;
        int index = 1;
        while (index < count &&
               (sequence->isNumeric() ? parseCoordinate(getCell(index)) == sequence->first + index * direction
                                      : !getCell(index).empty() && getCell(index) == sequence->getLabel(index))) {
            ++index;
        }
        if (index == count) {
            return sequence;
        }
    }
    return std::nullopt;
}

std::string LabelSequence::getLabel(int index) const {
    const int number = first + index * step;
    if (style == Style::Number) {
        return prefix + std::to_string(number);
    }
    std::string letters;
    for (int rest = number - 1; rest >= 0; rest = rest / alphabetSize - 1) {
        letters.insert(0, 1, static_cast<char>((style == Style::UpperCase ? 'A' : 'a') + rest % alphabetSize));
    }
    return letters;
}

LabelSequence LabelSequence::resize(int oldCount, int count) const {
    return {prefix, style, step > 0 ? first : first + count - oldCount, step};
}

std::optional<LabelMatch> findLabels(const CsvSheet& sheet, const GridArea& area, bool isNumeric) {
    // Bit masks of top, left, bottom and right, with more edges before fewer.
    for (const unsigned mask : {15U, 7U, 11U, 3U, 6U, 9U, 5U, 10U, 1U, 2U, 4U, 8U}) {
        const LabelledEdges edges{(mask & 1U) != 0, (mask & 2U) != 0, (mask & 4U) != 0, (mask & 8U) != 0};
        if (auto match = LabelHypothesis(sheet, area, edges).evaluate(isNumeric)) {
            return match;
        }
    }
    return findIrregularLabels(sheet, area, isNumeric);
}

} // namespace escarp
