#include "app/panels/actions/action_groups.h"
#include "app/preview/live_analysis.h"

namespace escarp {

std::vector<ActionSpec> analysisActions(LiveAnalysis& analysis) {
    const auto view = [&analysis](ActionSpec spec, AnalysisView requested) {
        spec.isChecked = [&analysis, requested] { return analysis.choice().view == requested; };
        spec.run = [&analysis, requested] {
            AnalysisChoice choice = analysis.choice();
            choice.view = choice.view == requested ? AnalysisView::None : requested;
            analysis.choose(std::move(choice));
        };
        return spec;
    };
    // clang-format off
    return {
        view({"analysis.threat", ActionTable::tr("Threat"), "gps_fixed", {"Ctrl+1"}}, AnalysisView::Threat),
        view({"analysis.sight", ActionTable::tr("Sight"), "visibility", {"Ctrl+2"}}, AnalysisView::Sight),
        view({"analysis.race", ActionTable::tr("Who Arrives First"), "sports_score", {"Ctrl+3"}}, AnalysisView::ArrivalAnalysis),
        view({"analysis.mirror", ActionTable::tr("Mirror Differences"), "flip", {"Ctrl+4"}}, AnalysisView::Asymmetry),
        view({"analysis.chokepoints", ActionTable::tr("Chokepoints"), "compress", {"Ctrl+5"}}, AnalysisView::Chokepoints),
        view({"analysis.towers", ActionTable::tr("Tower Spots"), "castle", {"Ctrl+6"}}, AnalysisView::Towers),
    };
    // clang-format on
}

} // namespace escarp
