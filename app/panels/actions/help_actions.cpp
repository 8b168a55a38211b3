#include "app/panels/actions/action_groups.h"
#include "app/panels/language.h"

namespace escarp {

std::vector<ActionSpec> languageActions(Language& language) {
    std::vector<ActionSpec> actions;
    for (const QString& code : QStringList{QString()} + Language::codes()) {
        actions.push_back({.id = "window.language." + (code.isEmpty() ? "system" : code),
                           .text = code.isEmpty() ? ActionTable::tr("System Language") : Language::nameOf(code),
                           .run = [&language, code] { language.choose(code); },
                           .isChecked = [&language, code] { return language.choice() == code; }});
    }
    return actions;
}

std::vector<ActionSpec> helpActions(const std::function<void(const QString&)>& showManual,
                                    const std::function<void()>& showAbout) {
    const auto manualAt = [&showManual](const char* page) { return [showManual, page] { showManual(page); }; };
    return {
        {"help.manual", ActionTable::tr("Manual"), "menu_book", {"F1"}, manualAt("")},
        {"help.shortcuts", ActionTable::tr("Tools and Shortcuts"), "keyboard", {}, manualAt("shortcuts.md")},
        {"help.about", ActionTable::tr("About Escarp"), "info", {}, showAbout},
    };
}

} // namespace escarp
