#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <algorithm>
#include <vector>

namespace escarp {

/// The part of `TypedListModel` that QML knows. It has one role for each property of the item type, with the same name
/// and type. String roles pass through `toSingleLine`, except those that the item type lists in
/// `Q_CLASSINFO("VerbatimRoles", "first second")`.
class ItemListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("View models own their lists")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

protected:
    explicit ItemListModel(const QMetaObject& itemType);

    virtual const void* getItemAddress(int row) const = 0;

private:
    const QMetaObject& m_itemType;
    QByteArrayList m_verbatimRoles;
};

/// A list of `Item`, an equality-comparable `Q_GADGET`. `setItems` signals only the differences, so delegates keep
/// their focus and state. Old and new items are matched by `Item::hasSameIdentity` if that exists, and otherwise by
/// index.
template <typename Item>
class TypedListModel final : public ItemListModel {
public:
    TypedListModel() : ItemListModel(Item::staticMetaObject) {}

    const std::vector<Item>& items() const { return m_items; }

    void setItems(const std::vector<Item>& items) {
        const int previousCount = rowCount();
        int row = 0;
        auto unmatched = items.begin(); // The first item that is not yet in `m_items`.
        for (auto item = items.begin(); item != items.end() && row < rowCount(); ++item) {
            if (const int match = findMatchingRow(*item, row); match < rowCount()) {
                removeItems(row, match);
                insertItems(row, unmatched, item);
                row += static_cast<int>(item - unmatched);
                updateItem(row++, *item);
                unmatched = item + 1;
            }
        }
        removeItems(row, rowCount());
        insertItems(row, unmatched, items.end());
        if (rowCount() != previousCount) {
            emit countChanged();
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_items.size());
    }

private:
    using Iterator = std::vector<Item>::const_iterator;

    const void* getItemAddress(int row) const override { return &m_items[row]; }

    /// Returns `rowCount()` if no row from `firstRow` on matches `item`.
    int findMatchingRow(const Item& item, int firstRow) const {
        if constexpr (requires { item.hasSameIdentity(item); }) {
            const auto match = std::find_if(m_items.begin() + firstRow, m_items.end(),
                                            [&item](const Item& other) { return item.hasSameIdentity(other); });
            return static_cast<int>(match - m_items.begin());
        } else {
            return firstRow;
        }
    }

    void updateItem(int row, const Item& item) {
        if (m_items[row] != item) {
            m_items[row] = item;
            emit dataChanged(index(row), index(row));
        }
    }

    void removeItems(int firstRow, int endRow) {
        if (firstRow < endRow) {
            beginRemoveRows({}, firstRow, endRow - 1);
            m_items.erase(m_items.begin() + firstRow, m_items.begin() + endRow);
            endRemoveRows();
        }
    }

    void insertItems(int row, Iterator first, Iterator end) {
        if (first != end) {
            beginInsertRows({}, row, row + static_cast<int>(end - first) - 1);
            m_items.insert(m_items.begin() + row, first, end);
            endInsertRows();
        }
    }

    std::vector<Item> m_items;
};

} // namespace escarp
