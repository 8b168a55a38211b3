#include "app/documents/document_manager.h"
#include "app/panels/actions/action_groups.h"
#include "app/preview/range_preview.h"
#include "app/preview/route_probe.h"
#include "app/tools/tool_manager.h"

namespace escarp {
namespace {

/// The lead in the preview; elsewhere the selected unit, or failing that the lead.
UnitId unitToPin(const DocumentManager& documents, const ToolManager& tools, const RangePreview& preview) {
    const UnitId selected = documents.selection().entity.getId<Unit>();
    const PreviewUnit* const lead = preview.lead();
    return lead != nullptr && (tools.tool() == ToolId::Preview || selected.empty()) ? lead->unit.id : selected;
}

bool isPinned(const DocumentManager& documents, const ToolManager& tools, const RangePreview& preview) {
    return std::ranges::any_of(preview.previewUnits(),
                               [unit = unitToPin(documents, tools, preview)](const PreviewUnit& previewUnit) {
                                   return previewUnit.pinned && previewUnit.unit.id == unit;
                               });
}

void togglePin(const DocumentManager& documents, ToolManager& tools, RangePreview& preview) {
    const UnitId unit = unitToPin(documents, tools, preview);
    const bool pins = !isPinned(documents, tools, preview);
    preview.follow(unit);
    tools.setPinned(unit, pins);
}

} // namespace

std::vector<ActionSpec> previewActions(const DocumentManager& documents, ToolManager& tools, RangePreview& preview,
                                       RouteProbe& probe) {
    const auto searchView = [&](ActionSpec spec, SearchView view) {
        spec.isChecked = [&probe, view] { return probe.searchView() == view; };
        spec.run = [&, view] {
            probe.setSearchView(probe.searchView() == view ? SearchView::Off : view);
            tools.setTool(ToolId::Preview);
        };
        return spec;
    };
    ScenarioPreview& scenario = preview.scenario();
    // clang-format off
    return {
        {"preview.pin", ActionTable::tr("Pin Range"), "push_pin", {"Shift+P"}, [&] { togglePin(documents, tools, preview); },
         [&] { return !unitToPin(documents, tools, preview).empty(); }, [&] { return isPinned(documents, tools, preview); }},
        {"preview.nextTurn", ActionTable::tr("Next Turn"), "skip_next", {"N"},
         [&] { preview.startNextTurn(); scenario.setTurn(scenario.getTurn() + 1); },
         [&] { return preview.hasMoves() || scenario.getTurn() < scenario.getLastTurn(); }},
        {"preview.previousTurn", ActionTable::tr("Previous Turn"), "skip_previous", {},
         [&] { scenario.setTurn(scenario.getTurn() - 1); }, [&] { return scenario.getTurn() > scenario.getFirstTurn(); }},
        {"preview.resetState", ActionTable::tr("Reset Previewed State"), "restart_alt", {},
         [&] { scenario.reset(); preview.resetMoves(); }, [&] { return scenario.isActive(); }},
        {"preview.reset", ActionTable::tr("Put Units Back"), "replay", {"Shift+N"},
         [&] { preview.resetMoves(); }, [&] { return preview.hasMoves(); }},
        {.id = "preview.bands", .text = ActionTable::tr("Show Dash"), .icon = "directions_run",
         .run = [&] { preview.setOptions({!preview.options().bands, preview.options().turns}); },
         .isChecked = [&] { return preview.options().bands; }},
        searchView({"preview.explored", ActionTable::tr("Search: Explored Cells"), "manage_search"}, SearchView::Explored),
        searchView({"preview.nextSteps", ActionTable::tr("Search: Next Steps"), "alt_route"}, SearchView::NextSteps),
    };
    // clang-format on
}

} // namespace escarp
