#include "app/documents/document_manager.h"
#include "app/files/file_controller.h"
#include "app/panels/actions/action_groups.h"
#include "app/tools/board_operation.h"
#include "app/tools/tool_manager.h"

#include "app/panels/property_panel.h"
#include "app/panels/rules_editor.h"

namespace escarp {

std::vector<ActionSpec> editActions(DocumentManager& documents, const ToolManager& tools,
                                    const BoardOperation& operation) {
    const auto named = [](const QString& verb, const QString& step) {
        return step.isEmpty() ? verb : ActionTable::tr("%1: %2").arg(verb, step);
    };
    // clang-format off
    return {
        {.id = "edit.undo", .text = ActionTable::tr("Undo"), .icon = "undo", .keys = {"Ctrl+Z"},
         .run = [&] { tools.isDragging() || operation.kind() ? documents.active().endInteraction() : documents.undo(); },
         .isEnabled = [&] { return documents.undoGroup().canUndo(); },
         .currentText = [&, named] { return named(ActionTable::tr("Undo"), documents.active().undoText()); }},
        {.id = "edit.redo", .text = ActionTable::tr("Redo"), .icon = "redo", .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
         .run = [&] { documents.redo(); },
         .isEnabled = [&] { return documents.undoGroup().canRedo(); },
         .currentText = [&, named] { return named(ActionTable::tr("Redo"), documents.active().redoText()); }},
    };
    // clang-format on
}

std::vector<ActionSpec> rulesActions(const DocumentManager& documents, FileController& files, RulesEditor& rulesEditor,
                                     PropertyPanel& properties) {
    const auto toggleRulesEditor = [&rulesEditor, &properties] {
        rulesEditor.setOpen(!rulesEditor.isOpen());
        if (rulesEditor.isOpen()) {
            rulesEditor.sheet()->requestFocus();
            properties.setPage(PropertyPanel::UnitTypePage);
        }
    };
    // clang-format off
    return {
        {"rules.edit", ActionTable::tr("Edit Rules…"), "tune", {"Ctrl+R"}, toggleRulesEditor},
        {"rules.editEntityTypes", ActionTable::tr("Edit Entity Types…"), "category", {},
         [&] { rulesEditor.showPage(RulesEditor::EntityPage); }},
        {"rules.editPropTypes", ActionTable::tr("Edit Prop Types…"), "park", {},
         [&] { rulesEditor.showPage(RulesEditor::PropPage); }},
        {"rules.editProperties", ActionTable::tr("Declare Properties…"), "list", {},
         [&] { rulesEditor.showPage(RulesEditor::PropertyPage); }},
        {"rules.share", ActionTable::tr("Share Rules in a File…"), "share", {},
         [&] { files.sharedRules().moveToFile(files.getDialogDirectory()); }},
        {"rules.use", ActionTable::tr("Use Shared Rules…"), "link", {},
         [&] { files.sharedRules().useFile(files.getDialogDirectory()); }},
        {"rules.own", ActionTable::tr("Keep Own Copy of Rules"), "link_off", {},
         [&] { files.sharedRules().keepOwnCopy(); }, [&] { return !documents.level().settings.rulesFile.empty(); }},
    };
    // clang-format on
}

std::vector<ActionSpec> toolActions(ToolManager& tools) {
    std::vector<ActionSpec> actions;
    for (const ToolSpec& spec : toolSpecs()) {
        const ToolId id = spec.id;
        actions.push_back({.id = QString("tool.") + spec.key,
                           .text = spec.name,
                           .icon = spec.icon,
                           .keys = {spec.shortcut},
                           .run = [&tools, id] { id == ToolId::Preview ? tools.togglePreview() : tools.setTool(id); },
                           .isChecked = [&tools, id] { return tools.tool() == id; }});
    }
    const auto resize = [&tools](int by) {
        return [&tools, by] { tools.setBrush(&Brush::size, tools.brush().size + by); };
    };
    actions.push_back({"brush.smaller", ActionTable::tr("Smaller Brush"), "remove", {"["}, resize(-1)});
    actions.push_back({"brush.larger", ActionTable::tr("Larger Brush"), "add", {"]"}, resize(1)});
    return actions;
}

} // namespace escarp
