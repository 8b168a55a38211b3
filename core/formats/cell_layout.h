#pragma once

#include "core/formats/read_context.h"
#include "core/model/level.h"

namespace escarp {

/// Places a bare rectangle of cells, such as a picture or a table, whose top is north.
class CellLayout {
public:
    /// Asks for the grid and for the direction of the rows. Throws a `FormatError` for a size past the limit.
    CellLayout(const ReadContext& source, int columns, int lines);

    /// With no tiles, and the `classic` rules.
    Level emptyLevel() const;
    /// `line` counts from the top.
    Place placeOf(int column, int line) const {
        return {column, m_settings.rows == RowDirection::South ? line : m_lines - 1 - line};
    }

private:
    LevelSettings m_settings;
    int m_lines;
};

} // namespace escarp
