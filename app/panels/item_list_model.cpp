#include "app/panels/item_list_model.h"

#include "app/localization/display_text.h"

#include <QMetaProperty>

namespace escarp {

ItemListModel::ItemListModel(const QMetaObject& itemType) : m_itemType(itemType) {
    if (const int index = itemType.indexOfClassInfo("VerbatimRoles"); index >= 0) {
        m_verbatimRoles = QByteArray(itemType.classInfo(index).value()).split(' ');
    }
}

QVariant ItemListModel::data(const QModelIndex& index, int role) const {
    const QMetaProperty roleProperty = m_itemType.property(role - Qt::UserRole);
    if (!index.isValid() || index.row() >= rowCount() || !roleProperty.isValid()) {
        return {};
    }
    QVariant value = roleProperty.readOnGadget(getItemAddress(index.row()));
    if (m_verbatimRoles.contains(roleProperty.name())) {
        return value;
    }
    switch (value.typeId()) {
    case QMetaType::QString:
        return toSingleLine(value.toString());
    case QMetaType::QStringList:
        return toSingleLines(value.toStringList());
    default:
        return value;
    }
}

QHash<int, QByteArray> ItemListModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int index = 0; index < m_itemType.propertyCount(); ++index) {
        names.insert(Qt::UserRole + index, m_itemType.property(index).name());
    }
    return names;
}

} // namespace escarp
