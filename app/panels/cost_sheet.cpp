#include "app/panels/cost_sheet.h"

#include "app/files/file_filters.h"
#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/panels/cost_table.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"
#include "core/formats/csv/cost_csv.h"

#include <QClipboard>
#include <QFontMetrics>
#include <QGuiApplication>

namespace escarp {
namespace {

enum SheetRole { TextRole = Qt::UserRole, HeaderRole, InheritedRole, SelectedRole, SwatchRole };

} // namespace

CostSheet::CostSheet(DocumentManager& documents) : m_documents(documents) {
    connect(&documents, &DocumentManager::stateChanged, this, &CostSheet::reload);
    reload();
    measureColumns();
}

void CostSheet::reload() {
    const Rules& rules = m_documents.level().rules;
    if (rules == m_rules) {
        return;
    }
    if (cost_table::sizeOf(rules) != cost_table::sizeOf(m_rules)) {
        beginResetModel();
        m_rules = rules;
        measureColumns();
        endResetModel();
        select(m_current, false);
    } else {
        m_rules = rules;
        measureColumns();
        select(m_current, true);
    }
}

void CostSheet::measureColumns() {
    constexpr int minWidth = 48;
    constexpr int maxWidth = 280;
    QFont font; // As in CostSheetView.qml, where the headings are the widest.
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(font);
    QList<int> edges{0};
    for (int column = 0; column < columnCount(); ++column) {
        const int padding = column == 0 ? 38 : 19; // The first column has swatches.
        int width = minWidth;
        for (int row = 0; row < rowCount(); ++row) {
            const QString text = toSingleLine(cost_table::textAt(m_rules, {column, row}));
            if (constexpr int alwaysFits = 2; text.size() > alwaysFits || column == 0) {
                width = std::max(width, metrics.horizontalAdvance(text) + padding);
            }
        }
        edges << edges.back() + std::min(width, maxWidth);
    }
    if (std::exchange(m_columnEdges, edges) != edges) {
        emit columnsChanged();
    }
}

int CostSheet::findColumn(double x) const {
    const auto next = std::upper_bound(m_columnEdges.begin() + 1, m_columnEdges.end() - 1, x);
    return static_cast<int>(next - m_columnEdges.begin()) - 1;
}

void CostSheet::retranslate() {
    measureColumns();
    select(m_current, true);
}

QStringList CostSheet::headings() const {
    QStringList texts;
    for (int column = 0; column < columnCount(); ++column) {
        texts << cost_table::textAt(m_rules, {column, 0});
    }
    return toSingleLines(std::move(texts));
}

void CostSheet::select(QPoint cell, bool extend) {
    m_current = {std::clamp(cell.x(), 0, columnCount() - 1), std::clamp(cell.y(), 0, rowCount() - 1)};
    m_anchor = extend ? m_anchor : m_current;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit cursorMoved();
}

bool CostSheet::wantsKey(int key, int modifiers) const {
    if ((modifiers & Qt::ControlModifier) != 0) {
        return key == Qt::Key_A || key == Qt::Key_C || key == Qt::Key_V;
    }
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab) { // At a row's end, these leave the sheet.
        return key == Qt::Key_Tab ? m_current.x() < columnCount() - 1 : m_current.x() > 0;
    }
    const bool isFunctionKey = key >= Qt::Key_F1 && key <= Qt::Key_F35 && key != Qt::Key_F2;
    return key != Qt::Key_Escape && !isFunctionKey && (modifiers & Qt::AltModifier) == 0;
}

bool CostSheet::endsTyping(int key) {
    return QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab,   Qt::Key_Backtab,
                      Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Escape}
        .contains(key);
}

void CostSheet::pressKey(int key, int modifiers, const QString& text) {
    const bool shift = (modifiers & Qt::ShiftModifier) != 0;
    const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if ((modifiers & Qt::ControlModifier) != 0) {
        if (key == Qt::Key_C) {
            copy();
        } else if (key == Qt::Key_V) {
            paste();
        } else if (key == Qt::Key_A) {
            select({columnCount(), rowCount()}, false);
            select({1, 1}, true);
        }
    } else if (arrows.contains(key)) {
        select(m_current + arrows[key], shift);
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        select(m_current + QPoint(key == Qt::Key_Tab ? 1 : -1, 0), false);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        select(m_current + QPoint(0, shift ? -1 : 1), false);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        enter({});
    } else if (key == Qt::Key_F2) {
        edit();
    } else if (!text.isEmpty() && text.front().isPrint()) {
        emit editingRequested(text);
    }
}

void CostSheet::edit() {
    emit editingRequested(cost_table::textAt(m_rules, m_current));
}

void CostSheet::enter(const QString& text) {
    // Over a block, only the costs are filled; names in it stay.
    const QRect block = selection();
    const QRect cells = block.size() == QSize(1, 1) ? block : block & QRect(1, 1, columnCount(), rowCount());
    changeRules(m_documents, UndoLabel("Edit cost table"), [&](Rules& rules) {
        Result<void> outcome;
        for (int cell = 0; outcome && cell < cells.width() * cells.height(); ++cell) {
            outcome =
                cost_table::enter(rules, cells.topLeft() + QPoint(cell % cells.width(), cell / cells.width()), text);
        }
        return outcome;
    });
}

void CostSheet::copy() const {
    std::string text;
    const QRect block = selection();
    for (int row = block.top(); row <= block.bottom(); ++row) {
        for (int column = block.left(); column <= block.right(); ++column) {
            text += cost_table::copiedCell(m_rules, {column, row}) + (column == block.right() ? '\n' : '\t');
        }
    }
    QGuiApplication::clipboard()->setText(toQString(text));
}

void CostSheet::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    if (hasCostHeadings(text)) {
        pasteTable(text);
    } else if (const auto rows = readSheet(text, '\t'); !rows) {
        m_documents.reportError(capitalised(textOf(rows.error())));
    } else if (rows->size() == 1 && rows->front().writtenCells == 1) {
        enter(toQString(std::string(rows->front()[0])));
    } else {
        changeRules(m_documents, UndoLabel("Paste into cost table"),
                    [&](Rules& rules) { return cost_table::enterBlock(rules, selection().topLeft(), *rows); });
    }
}

void CostSheet::pasteTable(const std::string& text) {
    std::vector<Diagnostic> notes;
    const bool pasted = changeRules(m_documents, UndoLabel("Paste cost table"), [&](Rules& rules) {
        return importCosts(rules, text).transform([&](const CostImport& imported) {
            rules = imported.rules;
            notes = imported.notes;
        });
    });
    if (pasted) {
        emit reported(tr("Pasted the cost table by its names"), textsOf(notes));
    }
}

int CostSheet::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : cost_table::sizeOf(m_rules).height();
}

int CostSheet::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : cost_table::sizeOf(m_rules).width();
}

QVariant CostSheet::data(const QModelIndex& index, int role) const {
    const QPoint cell(index.column(), index.row());
    switch (index.isValid() ? role : -1) {
    case TextRole:
        return toSingleLine(cost_table::textAt(m_rules, cell));
    case HeaderRole:
        return cell.x() == 0 || cell.y() == 0;
    case InheritedRole:
        return cost_table::isInherited(m_rules, cell);
    case SelectedRole:
        return selection().contains(cell);
    case SwatchRole:
        return cell.x() == 0 && cell.y() > 0 ? colourText(m_rules.terrains[cell.y() - 1].colour) : QString();
    default:
        return {};
    }
}

QHash<int, QByteArray> CostSheet::roleNames() const {
    return {{TextRole, "text"},
            {HeaderRole, "header"},
            {InheritedRole, "inherited"},
            {SelectedRole, "chosen"},
            {SwatchRole, "swatch"}};
}

} // namespace escarp
