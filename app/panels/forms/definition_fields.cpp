#include "app/panels/forms/definition_fields.h"

#include "app/localization/localization.h"
#include "app/panels/forms/rule_changes.h"
#include "core/edit/definition_changes.h"

namespace escarp {

Form::Fields createDefinitionIdFields(DocumentManager& documents, RuleKind kind, const std::string& id,
                                      const std::function<void(const std::string&)>& onRenamed) {
    const auto& showUsages = documents.project().getHooks().showUsages;
    if (!showUsages || !documents.active().sharedRules()) {
        return {};
    }
    const auto rename = [&documents, kind, id, onRenamed](const QString& text) {
        const auto newId = std::make_shared<std::string>();
        const auto change = [=](Transaction& edit) {
            return readName(text)
                .and_then([&](const std::string& name) { return renameDefinition(edit, kind, id, name); })
                .transform([&](const std::string& renamedId) {
                    *newId = renamedId;
                    return EditResult{};
                });
        };
        editRulesInArea(documents, UndoLabel("Change id"), documents.level().board.tileCount(), change,
                        [newId, onRenamed] { onRenamed(*newId); });
    };
    return {{.kind = Form::Entry,
             .key = "definitionId",
             .label = Form::tr("Id"),
             .tip = Form::tr("How level files and your game name it"),
             .text = toQString(id),
             .enter = rename,
             .buttons = {{"usages", "manage_search", Form::tr("Find usages in the project"),
                          std::bind_front(showUsages, kind, id)}}}};
}

} // namespace escarp
