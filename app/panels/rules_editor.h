#pragma once

#include "app/panels/cost_sheet.h"
#include "app/panels/forms/form.h"
#include "app/panels/type_editor.h"

namespace escarp {

/// The drawer under the board, so that ranges can be watched while the rules change.
class RulesEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY openChanged)
    Q_PROPERTY(QString sharing READ sharing NOTIFY sharingChanged)
    Q_PROPERTY(escarp::CostSheet* sheet READ sheet CONSTANT)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)
    Q_PROPERTY(Page page READ getPage WRITE showPage NOTIFY openChanged)
    Q_PROPERTY(escarp::TypeEditor* types READ getTypeEditor CONSTANT)
    /// The three forms of `CombatPage`.
    Q_PROPERTY(escarp::Form* weaponKinds READ weaponKinds CONSTANT)
    Q_PROPERTY(escarp::Form* battle READ battle CONSTANT)
    Q_PROPERTY(escarp::Form* towers READ towers CONSTANT)

public:
    enum Page { CostPage, CombatPage, EntityPage, PropPage, PropertyPage };
    Q_ENUM(Page)

    RulesEditor(DocumentManager& documents, ToolManager& tools);

    bool isOpen() const { return m_open; }
    void setOpen(bool open);
    QString sharing() const;
    CostSheet* sheet() { return &m_sheet; }
    Form* form() { return &m_form; }
    Page getPage() const { return m_page; }
    /// These also open the drawer.
    void showPage(Page page);
    void showObjectType(const ObjectTypeId& id);
    TypeEditor* getTypeEditor() { return &m_types; }
    Form* weaponKinds() { return &m_weaponKinds; }
    Form* battle() { return &m_battle; }
    Form* towers() { return &m_towers; }

    void refresh();

signals:
    void openChanged();
    void sharingChanged();

private:
    DocumentManager& m_documents;
    bool m_open = false;
    CostSheet m_sheet;
    Form m_form;
    Page m_page = CostPage;
    TypeEditor m_types;
    Form m_weaponKinds;
    Form m_battle;
    Form m_towers;
};

} // namespace escarp
