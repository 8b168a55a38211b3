#pragma once

#include "app/documents/document_manager.h"

#include <QAbstractTableModel>
#include <QRect>
#include <QtQml/qqmlregistration.h>

namespace escarp {

/// The cost table with a spreadsheet's habits: arrows and Tab move, Shift or a drag extends, typing replaces what is
/// selected, Delete clears, and blocks of cells copy and paste as tab-separated text. A pasted table with
/// headings goes by its names instead.
class CostSheet : public QAbstractTableModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The rules editor has one")
    Q_PROPERTY(QPoint current READ current NOTIFY cursorMoved)
    Q_PROPERTY(QStringList headings READ headings NOTIFY cursorMoved)
    Q_PROPERTY(QList<int> columnEdges READ getColumnEdges NOTIFY columnsChanged)

public:
    explicit CostSheet(DocumentManager& documents);

    /// Column and row.
    QPoint current() const { return m_current; }
    QStringList headings() const;
    /// In pixels: the left edge of each column, then the right edge of the last. Each is as wide as its texts need.
    QList<int> getColumnEdges() const { return m_columnEdges; }
    /// The column at `x` pixels, or the nearest.
    Q_INVOKABLE int findColumn(double x) const;

    Q_INVOKABLE void select(QPoint cell, bool extend);
    /// Whether a key is the sheet's own, rather than the window's.
    Q_INVOKABLE bool wantsKey(int key, int modifiers) const;
    Q_INVOKABLE static bool endsTyping(int key);
    Q_INVOKABLE void pressKey(int key, int modifiers, const QString& text);
    /// Starts on the current cell's own text.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void enter(const QString& text);
    void requestFocus() { emit focusRequested(); }
    /// For a change of language.
    void retranslate();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void cursorMoved();
    void columnsChanged();
    void focusRequested();
    void reported(const QString& outcome, const QStringList& notes);
    /// The view is to let the designer go on typing from `text`, then call `enter`.
    void editingRequested(const QString& text);

private:
    QRect selection() const { return QRect::span(m_anchor, m_current); }
    void copy() const;
    void paste();
    void pasteTable(const std::string& text);
    void reload();
    void measureColumns();

    DocumentManager& m_documents;
    Rules m_rules; ///< As the view last heard of them.
    QList<int> m_columnEdges;
    QPoint m_current{1, 1};
    QPoint m_anchor{1, 1};
};

} // namespace escarp
