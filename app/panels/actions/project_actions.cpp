#include "app/files/campaign_impact.h"
#include "app/files/project_exporter.h"
#include "app/files/script_controller.h"
#include "app/panels/actions/action_groups.h"
#include "app/panels/project_browser.h"
#include "app/panels/project_settings.h"

namespace escarp {

std::vector<ActionSpec> createProjectActions(const DocumentManager& documents, ProjectController& projects,
                                             ProjectExporter& exporter, CampaignImpact& impact, ProjectBrowser& browser,
                                             ProjectSettings& settings, ScriptController& scripts) {
    const auto hasProject = [&projects] { return projects.getProject() != nullptr; };
    const auto canAddLevel = [&documents, &projects, hasProject] {
        const Origin& origin = documents.active().origin();
        return hasProject() && !documents.isStartPageShown() && !origin.path.isEmpty() && !origin.imported &&
               projects.findLevelPath(documents.active()).isEmpty();
    };
    const auto checkAll = [&projects, &browser] {
        projects.reload();
        browser.setMode(ProjectBrowser::Mode::Problems);
        browser.reveal();
    };
    // clang-format off
    return {
        {"project.new", ActionTable::tr("New Project…"), "create_new_folder", {}, [&] { projects.askAndCreate(); }},
        {"project.open", ActionTable::tr("Open Project…"), "folder_special", {}, [&] { projects.askAndOpen(); }},
        {"panel.project", ActionTable::tr("Project Browser"), "collections", {"Ctrl+Shift+B"},
         [&] { browser.setPaneOpen(!browser.isPaneOpen()); }, hasProject, [&] { return browser.isPaneOpen(); }},
        {"project.search", ActionTable::tr("Search All Levels"), "manage_search", {"Ctrl+Shift+F"},
         [&] { browser.requestSearchFocus(); }, hasProject},
        {"project.check", ActionTable::tr("Check All"), "fact_check", {}, checkAll, hasProject},
        {"project.export", ActionTable::tr("Export All"), "ios_share", {}, [&] { exporter.exportAll(); }, hasProject},
        {"rules.impact", ActionTable::tr("Effect on the Campaign…"), "compare_arrows", {},
         [&] { impact.compareUnsavedRules(); }, [&] { return impact.canCompareUnsavedRules(); }},
        {"project.addLevel", ActionTable::tr("Add This Level"), "playlist_add", {}, [&] { projects.addActiveLevel(); }, canAddLevel},
        {"project.runScripts", ActionTable::tr("Run Scripts"), {}, {}, [&] { scripts.toggleTrust(); },
         [&] { return scripts.hasScripts(); }, [&] { return scripts.isTrusted(); }},
        {"project.settings", ActionTable::tr("Project Settings…"), "settings", {}, [&] { settings.setOpen(true); }, hasProject},
        {"project.close", ActionTable::tr("Close Project"), {}, {}, [&] { projects.close(); }, hasProject},
    };
    // clang-format on
}

} // namespace escarp
