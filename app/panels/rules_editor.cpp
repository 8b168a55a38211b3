#include "app/panels/rules_editor.h"

#include "app/documents/document_manager.h"
#include "app/localization/display_text.h"
#include "app/panels/cost_table.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/rule_changes.h"
#include "app/panels/forms/tower_defence_forms.h"
#include "core/edit/rule_edits.h"

namespace escarp {

RulesEditor::RulesEditor(DocumentManager& documents, ToolManager& tools)
    : m_documents(documents), m_sheet(documents), m_types(documents, tools) {
    connect(&documents, &DocumentManager::stateChanged, this, &RulesEditor::refresh);
    connect(&m_sheet, &CostSheet::cursorMoved, this, &RulesEditor::refresh);
}

void RulesEditor::setOpen(bool open) {
    m_open = open;
    refresh();
    emit openChanged();
}

void RulesEditor::showObjectType(const ObjectTypeId& id) {
    m_types.select(TypeEditor::Category::ObjectTypes, id.text);
    showPage(EntityPage);
}

void RulesEditor::showPage(Page page) {
    m_page = page;
    if (page >= EntityPage) {
        m_types.select(static_cast<TypeEditor::Category>(page - EntityPage));
    }
    setOpen(true);
}

QString RulesEditor::sharing() const {
    return toSingleLine(sharingNote(m_documents.level()));
}

void RulesEditor::refresh() {
    emit sharingChanged();
    if (!m_open) {
        return;
    }
    if (m_page >= EntityPage) {
        m_types.refresh();
        return;
    }
    if (m_page == CombatPage) {
        m_weaponKinds.setFields(weaponKindFields(m_documents));
        m_battle.setFields(battleRuleFields(m_documents));
        m_towers.setFields(createTowerTypeFields(m_documents));
        return;
    }
    DocumentManager& documents = m_documents;
    const Rules& rules = documents.level().rules;
    Form::Fields fields = gameRuleFields(m_documents);
    fields.push_back({.kind = Form::Entry,
                      .key = "newMovementType",
                      .label = tr("New column"),
                      .tip = tr("Adds a movement type"),
                      .placeholder = tr("Movement type"),
                      .enter =
                          [&documents](const QString& text) {
                              changeRules(documents, UndoLabel("Add movement type"), [&](Rules& changed) {
                                  return readName(text).transform(
                                      [&](const std::string& name) { addMovementType(changed, name); });
                              });
                          },
                      .getNextFocusKey = [](const QString&) { return QString("newMovementType"); }});
    if (const MovementTypeId type = cost_table::movementTypeAt(rules, m_sheet.current().x()); !type.empty()) {
        addDeletion(fields, "deleteMovementType", tr("Replace %1 with").arg(nameOf(rules.movementTypes, type)),
                    rules.movementTypes, type, [&documents, type](const MovementTypeId& replacement) {
                        editRulesAndTiles(documents, UndoLabel("Delete movement type"),
                                          [=](Transaction& edit) { removeMovementType(edit, type, replacement); });
                    });
    }
    m_form.setFields(std::move(fields));
}

} // namespace escarp
