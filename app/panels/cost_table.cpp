#include "app/panels/cost_table.h"

#include "app/localization/localization.h"
#include "app/panels/forms/rule_changes.h"
#include "core/base/cause.h"
#include "core/formats/csv/cost_cells.h"

#include <QCoreApplication>
#include <QSize>

namespace escarp::cost_table {

QSize sizeOf(const Rules& rules) {
    return {static_cast<int>(rules.movementTypes.size()) + 2, static_cast<int>(rules.terrains.size()) + 1};
}

MovementTypeId movementTypeAt(const Rules& rules, int column) {
    return column <= everyoneColumn ? MovementTypeId{} : rules.movementTypes[column - 2].id;
}

QString textAt(const Rules& rules, QPoint cell) {
    if (cell.y() == 0 && cell.x() <= everyoneColumn) {
        return cell.x() == 0 ? QCoreApplication::translate("CostTable", "Terrain")
                             : QCoreApplication::translate("CostTable", "Everyone");
    }
    if (cell.y() == 0) {
        return toQString(rules.movementTypes[cell.x() - 2].name);
    }
    const Terrain& terrain = rules.terrains[cell.y() - 1];
    return cell.x() == 0 ? toQString(terrain.name)
                         : toQString(passageLabel(terrain.traversalRule(movementTypeAt(rules, cell.x()))));
}

std::string copiedCell(const Rules& rules, QPoint cell) {
    if (cell.y() == 0 && cell.x() <= everyoneColumn) {
        return cell.x() == 0 ? "Terrain" : "Everyone"; // As in a file, so that it can be pasted in any language.
    }
    if (cell.x() == 0 || cell.y() == 0) {
        return sheetCell(textAt(rules, cell).toStdString());
    }
    return passageCell(rules.terrains[cell.y() - 1].traversalRule(movementTypeAt(rules, cell.x())));
}

bool isInherited(const Rules& rules, QPoint cell) {
    return cell.y() > 0 && cell.x() > everyoneColumn &&
           rules.terrains[cell.y() - 1].traversal.entry(movementTypeAt(rules, cell.x())).empty();
}

Result<void> enter(Rules& rules, QPoint cell, const QString& text) {
    if (cell.y() == 0 && cell.x() <= everyoneColumn) {
        return {};
    }
    if (cell.y() == 0 || cell.x() == 0) {
        std::string& name = cell.y() == 0 ? rules.movementTypes[cell.x() - 2].name : rules.terrains[cell.y() - 1].name;
        return readName(text).transform([&](const std::string& typed) { name = typed; });
    }
    Terrain& terrain = rules.terrains[cell.y() - 1];
    const Result<void> entry = enterPassageCell(terrain, movementTypeAt(rules, cell.x()), text.toStdString());
    if (!entry) {
        return std::unexpected(
            withCause({"bad-cost", ESCARP_TR("%1 for %2"), {terrain.name, textAt(rules, {cell.x(), 0}).toStdString()}},
                      entry.error()));
    }
    return {};
}

Result<void> enterBlock(Rules& rules, QPoint corner, const CsvSheet& rows) {
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (corner.x() + rows[row].writtenCells > sizeOf(rules).width() || corner.y() + row >= sizeOf(rules).height()) {
            return failure("paste-too-large",
                           ESCARP_TR("%1 rows of %2 cells do not fit from here; add terrains or movement types first"),
                           {std::to_string(rows.size()), std::to_string(rows[row].writtenCells)});
        }
        for (int column = 0; column < rows[row].writtenCells; ++column) {
            if (auto entered = enter(rules, corner + QPoint(column, row), toQString(std::string(rows[row][column])));
                !entered) {
                return entered;
            }
        }
    }
    return {};
}

} // namespace escarp::cost_table
