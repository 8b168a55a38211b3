#pragma once

#include "app/panels/item_list_model.h"

#include <QColor>
#include <QTimer>

namespace escarp {

/// The visible part of a `FilterListModel::Entry`.
struct FilterListItem {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(bool current MEMBER current)
    Q_PROPERTY(bool dimmed MEMBER dimmed)

public:
    QString name{};
    QString detail{};
    QString glyph{};
    QColor colour{};
    bool current = false;
    bool dimmed = false;

    bool operator==(const FilterListItem&) const = default;
};

/// A list to search and pick from. C++ says what is in it and what a pick does, and one QML view draws any of them.
/// It does no work while no view watches it.
class FilterListModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its list models")
    Q_PROPERTY(bool watched READ isWatched WRITE setWatched NOTIFY changed)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* rows READ rows CONSTANT)

public:
    struct Entry {
        QString name{};
        QString detail{};
        QString glyph{};
        QColor colour{Qt::transparent}; ///< Of the glyph. Transparent: the theme's.
        bool current = false;
        bool dimmed = false;
        QString keywords{}; ///< Searched, but not shown.
        std::function<void()> pick{};
    };
    using Entries = std::vector<Entry>;

    explicit FilterListModel(std::function<Entries()> source);

    TypedListModel<FilterListItem>* rows() { return &m_rows; }
    bool isWatched() const { return m_watched; }
    void setWatched(bool watched);
    QString filter() const { return m_filter; }
    /// Keeps the entries that hold every word. Those whose names begin with it come first.
    void setFilter(const QString& filter);

    /// However often it is called, the source is asked once, from the event loop.
    void invalidate();
    Q_INVOKABLE void pick(int row);

signals:
    void changed();
    /// The current entry is now in another row.
    void currentMoved(int row);

private:
    void refresh();

    std::function<Entries()> m_source;
    Entries m_shown;
    QString m_filter;
    bool m_watched = false;
    int m_current = -1;
    QTimer m_refresh;
    TypedListModel<FilterListItem> m_rows;
};

} // namespace escarp
