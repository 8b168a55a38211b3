#include "app/documents/document_manager.h"
#include "app/panels/actions/action_groups.h"
#include "app/panels/scenario_panel.h"
#include "app/panels/window_layout.h"

namespace escarp {

std::vector<ActionSpec> windowActions(DocumentManager& documents, WindowLayout& layout, ScenarioPanel& scenario) {
    const auto toggle = [&layout](ActionSpec spec, bool WindowLayout::* option) {
        spec.isChecked = [&layout, option] { return layout.*option; };
        spec.run = [&layout, option] { layout.set(option, !(layout.*option)); };
        return spec;
    };
    const auto stepTab = [&documents](ActionSpec spec, int by) {
        spec.isEnabled = [&documents] { return documents.count() > 0; };
        spec.run = [&documents, by] {
            documents.activate((documents.activeIndex() + documents.count() + (documents.isStartPageShown() ? 0 : by)) %
                               documents.count());
        };
        return spec;
    };
#ifdef Q_OS_MACOS
    const QString control = "Meta"; // Qt's Ctrl is the Command key there, and Command+Tab is the system's.
#else
    const QString control = "Ctrl";
#endif
    // clang-format off
    return {
        {.id = "window.start", .text = ActionTable::tr("Start Page"), .icon = "home", .keys = {"Alt+Home"},
         .run = [&] { documents.showStartPage(!documents.isStartPageShown()); }, .isChecked = [&] { return documents.isStartPageShown(); }},
        stepTab({"window.nextTab", ActionTable::tr("Next Level"), {}, {control + "+Tab", "Ctrl+PgDown"}}, 1),
        stepTab({"window.previousTab", ActionTable::tr("Previous Level"), {}, {control + "+Shift+Tab", "Ctrl+PgUp"}}, -1),
        {.id = "panel.scenario", .text = ActionTable::tr("Scenario"), .icon = "auto_stories", .keys = {"Ctrl+Shift+K"},
         .run = [&] { scenario.setOpen(!scenario.isOpen()); }, .isChecked = [&] { return scenario.isOpen(); }},
        toggle({"panel.outline", ActionTable::tr("Outline"), "format_list_bulleted", {"Ctrl+Shift+O"}}, &WindowLayout::outlineOpen),
        toggle({"panel.problems", ActionTable::tr("Problems"), "report_problem", {"Ctrl+Shift+M"}}, &WindowLayout::problemsOpen),
        toggle({"panel.history", ActionTable::tr("History"), "history", {"Ctrl+Shift+H"}}, &WindowLayout::historyOpen),
        toggle({"window.light", ActionTable::tr("Light Theme"), "light_mode"}, &WindowLayout::light),
        {"window.reset", ActionTable::tr("Reset Layout"), "view_quilt", {}, [&] { layout.resetPanes(); scenario.setOpen(false); }},
        {"file.openBackup", ActionTable::tr("Open Backup…"), "restore", {},
         [&] { layout.set(&WindowLayout::backupsOpen, true); }},
        {"window.commands", ActionTable::tr("Search Commands…"), "search", {"Ctrl+Shift+P"},
         [&] { layout.set(&WindowLayout::commandsOpen, true); }},
        {"window.shortcuts", ActionTable::tr("Keyboard Shortcuts…"), "keyboard", {},
         [&] { layout.set(&WindowLayout::shortcutsOpen, true); }},
    };
    // clang-format on
}

} // namespace escarp
