#pragma once

#include <optional>
#include <string_view>

namespace escarp {

/// Where a table of path queries has its two positions. An index is -1 where there is no such column.
struct QueryColumns {
    /// In one `combined` column, such as `3,4`, or in one column for each coordinate.
    struct Position {
        int combined = -1;
        int x = -1;
        int y = -1;
        int layer = -1;
    };

    Position from{};
    Position to{};
    char separator = ',';
    int count = 0; ///< Of all columns.
    /// The header names only the positions, in the order that a list without a header has.
    bool isDefaultOrder = false;

    /// Accepts headings such as `from,to`, `x1,y1,x2,y2` and `Start Row;Start Column;Goal Row;Goal Column`. Empty if
    /// `line` does not name both positions.
    static std::optional<QueryColumns> parseHeader(std::string_view line);
};

} // namespace escarp
