#pragma once

#include "app/panels/item_list_model.h"
#include "app/panels/outline_index.h"

#include <QColor>

namespace escarp {

struct ChangeSet;
class DocumentManager;
class ToolManager;
class ViewOptions;

/// A row of the outline: the header of a kind, or an entity.
struct OutlineItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "key")
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(bool isHeader MEMBER isHeader)
    Q_PROPERTY(bool isSelected MEMBER isSelected)
    Q_PROPERTY(bool isCollapsed MEMBER isCollapsed)
    Q_PROPERTY(bool isHidden MEMBER isHidden)
    Q_PROPERTY(bool isLocked MEMBER isLocked)

public:
    QString key{}; ///< An entity's id, or `kind.` and the id of a type or a store.
    QString name{};
    QString detail{};
    QString glyph{};
    QColor colour{Qt::transparent}; ///< Of the glyph. Transparent: the theme's.
    bool isHeader = false;
    bool isSelected = false;
    bool isCollapsed = false;
    bool isHidden = false;
    bool isLocked = false;
};

/// Every entity by kind, to search, select, hide and lock. A row's text is made when a view asks for it, and the model
/// does no work while no view watches it.
class Outline : public ItemListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool watched READ isWatched WRITE setWatched NOTIFY changed)
    Q_PROPERTY(QString filter READ getFilter WRITE setFilter NOTIFY changed)

public:
    Outline(DocumentManager& documents, ToolManager& tools, ViewOptions& view);

    bool isWatched() const { return m_isWatched; }
    void setWatched(bool isWatched);
    QString getFilter() const { return m_filter; }
    void setFilter(const QString& filter);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_index.getRowCount(); }
    OutlineItem createItem(int row) const;

    /// Selects the entity of `row`, or every entity under a header, and brings it into view. Ctrl toggles it in the
    /// selection, and Shift adds every row from the entity that was selected last. A board pick takes the entity
    /// instead.
    Q_INVOKABLE void pick(int row, int modifiers = Qt::NoModifier);
    /// These three apply to the kind of `row`.
    Q_INVOKABLE void toggleCollapsed(int row);
    Q_INVOKABLE void toggleHidden(int row);
    Q_INVOKABLE void toggleLocked(int row);

    /// Has the views ask for the text of every row again.
    void refreshRows();

signals:
    void changed();
    /// The row that the view should show and put its cursor on.
    void currentMoved(int row);

private:
    const void* getItemAddress(int row) const override;

    void rebuild();
    void onLevelChanged(const ChangeSet& changes);
    void onSelectionChanged();
    /// False if the change needs a `rebuild`.
    bool applyChange(const EntityChange& change);
    void storeIndexedEntities();
    /// -1 if the entity has no row.
    int findRow(const EntityReference& reference) const;
    /// The entities of the rows from `firstRow` to `lastRow`, in that order.
    std::vector<EntityReference> listRowEntities(int firstRow, int lastRow) const;
    void toggleKind(int row, std::set<EntityKind> EntityKindFilter::* kinds);

    DocumentManager& m_documents;
    ToolManager& m_tools;
    ViewOptions& m_view;
    bool m_isWatched = false;
    QString m_filter;
    std::set<EntityKind> m_collapsedKinds;
    OutlineIndex m_index;
    Level m_indexedEntities; ///< The stores as `m_index` has them, and nothing else.
    mutable OutlineItem m_item;
    mutable int m_itemRow = -1; ///< The row that `m_item` is of, since a view asks for each role separately.
};

} // namespace escarp
