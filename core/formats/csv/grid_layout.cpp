#include "core/formats/csv/grid_layout.h"

#include "core/formats/csv/tile_decoder.h"
#include "core/formats/format_error.h"
#include "core/formats/text_lines.h"

#include <limits>
#include <numeric>

namespace escarp {
namespace {

struct CellCounts {
    int numbers = 0;
    int words = 0;
};

CellCounts countCellKinds(const SheetRow& row) {
    CellCounts counts;
    for (int column = 0; column < row.size(); ++column) {
        if (!isHeightHole(row[column])) {
            ++(decimalNumber(row[column]) ? counts.numbers : counts.words);
        }
    }
    return counts;
}

int findFirstFilledColumn(const SheetRow& row) {
    int column = 0;
    while (column < row.size() && row[column].empty()) {
        ++column;
    }
    return column;
}

/// Whether the row is a sequence of column labels, with or without corner cells.
bool isLabelRow(const SheetRow& row) {
    const int first = findFirstFilledColumn(row);
    return std::ranges::any_of(std::array{first, first + 1}, [&](int start) {
        return LabelSequence::find(row.size() - start, [&](int index) { return row[start + index]; }).has_value();
    });
}

class GridAreaFinder {
public:
    GridAreaFinder(const CsvSheet& sheet, GridImport& import) : m_sheet(sheet), m_import(import) {
        m_end = static_cast<int>(sheet.size());
        skipEmptyRows();
        m_width = std::ranges::max_element(sheet, {}, &SheetRow::size)->size();
        for (const SheetRow& row : getRows()) {
            m_margin = row.size() > 0 ? std::min(m_margin, findFirstFilledColumn(row)) : m_margin;
        }
        std::map<int, int> cellTotals; // By `SheetRow::writtenCells`.
        for (const SheetRow& row : getRows()) {
            cellTotals[row.writtenCells] += row.filled();
        }
        m_usualCellCount =
            std::ranges::max_element(cellTotals, {}, [](const auto& entry) { return entry.second; })->first;
        m_isNumeric = isMostlyNumeric();
    }

    GridArea find() {
        skipTitles();
        skipNotes();
        GridArea area = findBounds();
        skipLabels(area);
        addEmptyRows(area);
        chooseCellKind(area);
        checkShape(area);
        return area;
    }

private:
    std::span<const SheetRow> getRows() const { return std::span(m_sheet).subspan(m_begin, m_end - m_begin); }

    void skipEmptyRows() {
        while (m_begin < m_end && m_sheet[m_begin].size() == 0) {
            ++m_begin;
        }
        while (m_begin < m_end && m_sheet[m_end - 1].size() == 0) {
            --m_end;
        }
    }

    /// Samples the lower half, where no title is, and discounts what may be labels or notes.
    bool isMostlyNumeric() const {
        constexpr std::size_t maxSampledRows = 16;
        int balance = 0;
        int labelBalance = 0;
        for (const SheetRow& row : getRows().last(std::min(maxSampledRows, (getRows().size() + 1) / 2))) {
            const auto [numbers, words] = countCellKinds(row);
            if (isLabelRow(row)) {
                labelBalance += numbers - words;
            } else if (numbers + words > 1 || m_width - m_margin == 1) {
                const bool startsWithNumber = decimalNumber(row[m_margin]).has_value();
                balance += numbers - words - (words > 0 && startsWithNumber ? 1 : 0);
                balance += words == 1 && numbers > 1 && !startsWithNumber ? 1 : 0;
            } else {
                labelBalance += numbers;
            }
        }
        return (balance != 0 ? balance : labelBalance) > 0;
    }

    /// Whether a blank line or an empty row separates the row at `index` from the next.
    bool hasGapAfter(int index) const {
        const SheetRow& next = m_sheet[index + 1];
        return next.size() == 0 || m_sheet[index].size() == 0 || next.line > m_sheet[index].line + 1;
    }

    /// Whether no cell of the row at `index` occurs in another row, or names a terrain of a preset.
    bool hasOnlyUniqueText(int index) const {
        const SheetRow& row = m_sheet[index];
        for (int column = 0; column < row.size(); ++column) {
            const auto containsCell = [&](const SheetRow& other) {
                for (int otherColumn = 0; &other != &row && otherColumn < other.size(); ++otherColumn) {
                    if (other[otherColumn] == row[column]) {
                        return true;
                    }
                }
                return false;
            };
            if (!row[column].empty() &&
                (std::ranges::any_of(getRows(), containsCell) || isPresetTerrain(row[column]))) {
                return false;
            }
        }
        return true;
    }

    /// Whether the row at `index` has an empty corner cell with a sequence below it, and so holds column headings.
    bool isAboveRowLabels(int index) const {
        const auto sequence =
            LabelSequence::find(m_end - index - 1, [&](int offset) { return m_sheet[index + 1 + offset][m_margin]; });
        return m_sheet[index][m_margin].empty() && sequence && sequence->step > 0 && sequence->first <= 1;
    }

    /// Whether the row at `index` is a title or a note. `isDetached`: a gap separates it from the grid.
    bool isCaption(int index, bool isTitle, bool isDetached) const {
        const SheetRow& row = m_sheet[index];
        const bool isProse = row[findFirstFilledColumn(row)].find_first_of(" :") != std::string_view::npos;
        if (m_isNumeric) {
            const auto [numbers, words] = countCellKinds(row);
            return words > 0 && !isLabelRow(row) && !isAboveRowLabels(index) &&
                   (numbers == 0 || isDetached || (isProse && row.size() < m_width));
        }
        const bool isSingleCell = row.size() == m_margin + 1 && m_usualCellCount > row.size();
        const bool isIrregular = row.writtenCells != m_usualCellCount || 2 * row.filled() <= m_usualCellCount;
        return ((isSingleCell && isTitle) || ((isSingleCell || isIrregular) && (isProse || isDetached))) &&
               hasOnlyUniqueText(index);
    }

    void hashRows(int begin, int end) {
        for (int index = begin; index < end; ++index) {
            m_import.source.titleHash =
                hashText(m_sheet[index][findFirstFilledColumn(m_sheet[index])], m_import.source.titleHash + 1);
        }
    }

    int chooseRowCount(const char* key, const char* label, int defaultCount) {
        return static_cast<int>(m_import.source.chooseNumber(
            m_import.context, {key, label, {}, std::to_string(defaultCount)}, 0, m_end - m_begin - 1));
    }

    void skipTitles() {
        int count = 0;
        for (int index = m_begin; count < maxCaptionRows && index + 1 < m_end; ++index, ++count) {
            if (m_sheet[index].size() != 0 && !isCaption(index, true, hasGapAfter(index))) {
                break;
            }
        }
        count = chooseRowCount("titles", ESCARP_TR("Rows above the grid"), count);
        hashRows(m_begin, m_begin + count);
        m_begin += count;
        skipEmptyRows();
        if (count > 0) {
            m_import.warnings.push_back({"title-skipped",
                                         ESCARP_TR("the grid starts here; what is above it was taken for a title"),
                                         {},
                                         {.line = m_sheet[m_begin].line}});
        }
    }

    void skipNotes() {
        int count = 0;
        for (int index = m_end - 1; count < maxCaptionRows && index > m_begin; --index, ++count) {
            if (m_sheet[index].size() != 0 && !isCaption(index, false, hasGapAfter(index - 1))) {
                break;
            }
        }
        if (count == 0 && !m_import.context.mapping.contains("notes")) {
            return;
        }
        count = chooseRowCount("notes", ESCARP_TR("Rows below the grid"), count);
        hashRows(m_end - count, m_end);
        m_end -= count;
        skipEmptyRows();
        if (count > 0) {
            m_import.warnings.push_back({"notes-skipped",
                                         ESCARP_TR("the grid ends here; the rows below it were read as notes"),
                                         {},
                                         {.line = m_sheet[m_end - 1].line}});
        }
    }

    GridArea findBounds() const {
        GridArea area{.firstColumn = m_width};
        int endColumn = 0;
        for (int index = m_begin; index < m_end; ++index) {
            if (const SheetRow& row = m_sheet[index]; row.size() > 0) {
                area.rowIndices.push_back(index);
                area.firstColumn = std::min(area.firstColumn, findFirstFilledColumn(row));
                endColumn = std::max(endColumn, row.size());
            }
        }
        area.columnCount = endColumn - area.firstColumn;
        return area;
    }

    void skipLabels(GridArea& area) {
        using enum LabelMatch::Confidence;
        auto match = findLabels(m_sheet, area, m_isNumeric);
        if (!match) {
            return;
        }
        const ImportOption option{
            "numbering",
            ESCARP_TR("The cells along the edge form a sequence"),
            {{"skip", ESCARP_TR("They number the cells")}, {"tiles", ESCARP_TR("They are tiles")}},
            match->confidence == Certain    ? "skip"
            : match->confidence == Unlikely ? "tiles"
                                            : ""};
        if (m_import.source.choose(m_import.context, option) == "skip") {
            area = std::move(match->area);
            if ((area.rowLabels.empty() || area.columnLabels.empty()) &&
                !m_import.context.mapping.contains(option.key)) {
                m_import.warnings.push_back(
                    {"labels-skipped", ESCARP_TR("a row or column that counts was skipped as labels; if it holds "
                                                 "tiles, set \"numbering\" to \"tiles\"")});
            }
        } else if (!m_import.context.mapping.contains(option.key)) {
            m_import.warnings.push_back({"numbering-kept",
                                         ESCARP_TR("the first row or column counts up, and was read as tiles; if it "
                                                   "holds labels, set \"numbering\" to \"skip\""),
                                         {},
                                         {.line = m_sheet[area.rowIndices.front()].line}});
        }
    }

    void addEmptyRows(GridArea& area) {
        const int span = area.rowIndices.back() - area.rowIndices.front() + 1;
        const ImportOption option{"empty-rows",
                                  ESCARP_TR("Empty rows inside the grid"),
                                  {{"holes", ESCARP_TR("A gap in the board")}, {"skip", ESCARP_TR("Only spacing")}}};
        if (span > std::ssize(area.rowIndices) && area.rowLabels.empty() &&
            m_import.source.choose(m_import.context, option) == "holes") {
            area.rowIndices.resize(span);
            std::ranges::iota(area.rowIndices, area.rowIndices.front());
        }
    }

    void chooseCellKind(const GridArea& area) {
        TileIdDetector detector;
        for (std::size_t index = 0; m_isNumeric && index < area.rowIndices.size(); ++index) {
            const SheetRow& row = m_sheet[area.rowIndices[index]];
            for (int column = 0; column < area.columnCount; ++column) {
                detector.addCell(row[area.firstColumn + column]);
            }
        }
        using enum TileIdDetector::Verdict;
        const auto result = m_isNumeric ? detector.classify() : TileIds;
        const ImportOption option{"cells",
                                  ESCARP_TR("The cells are"),
                                  {{"heights", ESCARP_TR("Heights")}, {"terrain", ESCARP_TR("Terrain")}},
                                  result == TileIds     ? "terrain"
                                  : result == Ambiguous ? ""
                                                        : "heights"};
        const auto answer = catchFormatError([&] { return m_import.source.choose(m_import.context, option); });
        if (!answer && answer.error().code == choiceNeeded) {
            throwFormatError(answer.error().code,
                             ESCARP_TR("the numbers may be heights, or tile ids with -1 for no tile as Tiled exports "
                                       "them; this file needs a choice of \"cells\": %1"),
                             {listOfAlternatives(option)});
        }
        valueOrThrow(answer);
        if (result == ProbablyHeights && !m_import.context.mapping.contains(option.key)) {
            m_import.warnings.push_back(
                {"heights-assumed", ESCARP_TR("the numbers were read as heights; if they are tile ids, as Tiled "
                                              "exports them, set \"cells\" to \"terrain\"")});
        }
    }

    void checkShape(const GridArea& area) {
        const SheetRow& last = m_sheet[area.rowIndices.back()];
        if (area.columnCount == 1 && last[area.firstColumn].contains(' ') && !isPresetTerrain(last[area.firstColumn])) {
            throwFormatError("no-separator",
                             ESCARP_TR("“%1” is one cell; put commas, semicolons or tabs between cells"),
                             {excerpt(last[area.firstColumn])}, {.line = last.line});
        }
        for (const int index : area.rowIndices) {
            if (const int cellCount = m_sheet[index].writtenCells - area.firstColumn; cellCount < area.columnCount) {
                m_import.warnings.push_back(
                    {"short-row",
                     ESCARP_TR("this row has %1 cells and the longest has %2; what is missing became holes"),
                     {std::to_string(std::max(cellCount, 0)), std::to_string(area.columnCount)},
                     {.line = m_sheet[index].line}});
                return;
            }
        }
    }

    static constexpr int maxCaptionRows = 32;

    const CsvSheet& m_sheet;
    GridImport& m_import;
    int m_begin = 0; ///< With `m_end`, the rows that may still hold tiles.
    int m_end = 0;
    int m_width = 0;
    int m_usualCellCount = 0; ///< `SheetRow::writtenCells` of the rows that hold most of the content.
    int m_margin = std::numeric_limits<int>::max(); ///< Empty columns on the left.
    bool m_isNumeric = false;
};

} // namespace

GridArea findGridArea(const CsvSheet& sheet, GridImport& import) {
    return GridAreaFinder(sheet, import).find();
}

} // namespace escarp
