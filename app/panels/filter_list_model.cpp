#include "app/panels/filter_list_model.h"

#include <utility>

namespace escarp {

FilterListModel::FilterListModel(std::function<Entries()> source) : m_source(std::move(source)) {
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &FilterListModel::refresh);
}

void FilterListModel::setWatched(bool watched) {
    m_watched = watched;
    setFilter({});
}

void FilterListModel::setFilter(const QString& filter) {
    m_filter = filter;
    refresh();
    emit changed();
}

void FilterListModel::invalidate() {
    if (m_watched) {
        m_refresh.start();
    }
}

void FilterListModel::pick(int row) {
    if (m_refresh.isActive()) {
        refresh();
    }
    if (row >= 0 && row < std::ssize(m_shown)) {
        const auto copy = m_shown[row].pick; // It may replace the entries.
        copy();
    }
}

void FilterListModel::refresh() {
    m_refresh.stop();
    const QString requested = m_filter.simplified();
    const QStringList words = requested.split(' ', Qt::SkipEmptyParts);
    Entries others;
    m_shown.clear();
    for (Entry& entry : m_watched ? m_source() : Entries{}) {
        const QString text = words.isEmpty() ? QString() : entry.name + ' ' + entry.detail + ' ' + entry.keywords;
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); })) {
            (entry.name.startsWith(requested, Qt::CaseInsensitive) ? m_shown : others).push_back(std::move(entry));
        }
    }
    std::ranges::move(others, std::back_inserter(m_shown));

    std::vector<FilterListItem> rows;
    int current = -1;
    for (const Entry& entry : m_shown) {
        current = entry.current ? static_cast<int>(rows.size()) : current;
        rows.push_back({entry.name, entry.detail, entry.glyph, entry.colour, entry.current, entry.dimmed});
    }
    m_rows.setItems(rows);
    if (std::exchange(m_current, current) != current && current >= 0) {
        emit currentMoved(current);
    }
}

} // namespace escarp
