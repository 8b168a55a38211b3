#pragma once

#include "core/formats/csv/sheet.h"

#include <span>

namespace escarp {

/// Row or column labels that count up or down: `1,2,3`, `A,B,C` or `col0,col1,col2`.
struct LabelSequence {
    enum class Style : std::uint8_t { Number, UpperCase, LowerCase };

    std::string prefix{};
    Style style = Style::Number;
    int first = 0; ///< The letter A is 1.
    int step = 1;  ///< 1 or -1.

    /// Empty unless the `count` cells, at least two, form a sequence.
    static std::optional<LabelSequence> find(int count, const std::function<std::string_view(int)>& getCell);

    bool isNumeric() const { return style == Style::Number && prefix.empty(); }
    std::string getLabel(int index) const;
    /// The sequence for `count` rows or columns in place of `oldCount`. A descending one keeps its last label.
    LabelSequence resize(int oldCount, int count) const;
};

/// The part of a sheet that holds tiles, and the labels around it.
struct GridArea {
    /// A row above or below the tiles.
    struct ColumnLabels {
        int rowIndex = 0;
        int firstColumn = 0; ///< Less than the area's if the row has no corner cell.
        LabelSequence sequence{};
    };
    /// A column to the left or right of the tiles.
    struct RowLabels {
        int column = 0;
        LabelSequence sequence{};
    };

    std::vector<int> rowIndices{}; ///< Into the sheet, ascending.
    int firstColumn = 0;
    int columnCount = 0;
    std::vector<ColumnLabels> columnLabels{};
    std::vector<RowLabels> rowLabels{};
};

struct LabelMatch {
    enum class Confidence : std::uint8_t {
        Unlikely,  ///< Probably tiles, such as a slope along one edge of a height grid.
        Ambiguous, ///< The user must decide.
        Certain,
    };

    GridArea area{}; ///< Without the labels.
    Confidence confidence = Confidence::Certain;
};

/// Looks for labels along the four edges of `area`, whose rows are not empty. `isNumeric`: the tiles are numbers.
std::optional<LabelMatch> findLabels(const CsvSheet& sheet, const GridArea& area, bool isNumeric);

} // namespace escarp
