#pragma once

#include "core/formats/csv/sheet.h"
#include "core/model/rules.h"

#include <QPoint>
#include <QString>

/// The rules as a table of text. Row 0 names the movement types and column 0 the terrains; column 1 is what everyone
/// pays unless their own column says otherwise. A cell is a point whose x is its column.
namespace escarp::cost_table {

constexpr int everyoneColumn = 1;

QSize sizeOf(const Rules& rules);
/// Empty for the first two columns.
MovementTypeId movementTypeAt(const Rules& rules, int column);
QString textAt(const Rules& rules, QPoint cell);
/// As a spreadsheet is to get it.
std::string copiedCell(const Rules& rules, QPoint cell);
/// The cell has no value of its own, and shows the one that it follows.
bool isInherited(const Rules& rules, QPoint cell);
/// Takes a name, or a cost as `enterPassageCell` does.
Result<void> enter(Rules& rules, QPoint cell, const QString& text);
Result<void> enterBlock(Rules& rules, QPoint corner, const CsvSheet& rows);

} // namespace escarp::cost_table
