// How long the problems and an overlay take to follow a click with the Raise tool, on a small board and a huge one.

#include "tests/benchmarks/editor_timing.h"
#include "tests/benchmarks/timing.h"

namespace escarp::test {
namespace {

constexpr std::array analysisRows{std::pair{"problems alone", AnalysisView::None},
                                  std::pair{"threat", AnalysisView::Threat},
                                  std::pair{"sight", AnalysisView::Sight},
                                  std::pair{"who arrives first", AnalysisView::ArrivalAnalysis},
                                  std::pair{"mirror differences", AnalysisView::Asymmetry},
                                  std::pair{"chokepoints", AnalysisView::Chokepoints},
                                  std::pair{"tower spots", AnalysisView::Towers}};

/// By row, the median in seconds from the click to the last frame, which shows the results.
std::vector<double> measureAnalysisEdits(EditorDriver& ui, const EditorRun& run, LevelRecipe recipe, int side) {
    recipe.side = side;
    recipe.units = 50;
    ui.load(createAnalysisLevel(recipe));
    LiveAnalysis& analysis = ui.workspace.analysis;
    analysis.finish();
    ui.waitForRest();
    const Place centre{side / 2 + 9, side / 2 + 9};
    zoomIn(ui, centre, 24);
    ui.key("Q");
    const std::vector<QPoint> points = findStrokePoints(ui, centre);
    Stopwatch stopwatch(ui.window, run);
    std::vector<double> medians;
    for (const auto& [name, view] : analysisRows) {
        analysis.choose({run.wants(name) ? view : AnalysisView::None});
        analysis.finish();
        std::vector<double> times;
        for (std::size_t round = 0; round < (run.wants(name) ? 9U : 1U); ++round) {
            const QPoint point = points[(round * 4 + medians.size()) % points.size()];
            times.push_back(stopwatch.action([&] { ui.click(point); }, [&] { return analysis.isPending(); }).total);
        }
        std::ranges::sort(times);
        medians.push_back(times[times.size() / 2] / 1000);
    }
    analysis.choose({});
    return medians;
}

} // namespace

void timeAnalysisEdits(EditorDriver& ui, const EditorRun& run) {
    for (const LevelRecipe& board : run.boards) {
        const std::vector<double> small = measureAnalysisEdits(ui, run, board, 64);
        const std::vector<double> large = measureAnalysisEdits(ui, run, board, 1024);
        const std::string title =
            std::format("Analysis after an edit: {}, {}", Grid(board.shape).isHex() ? "hexes" : "squares",
                        board.randomHeights ? "random" : "smooth");
        printHeading(title.c_str(), "1024x1024", "64x64");
        for (std::size_t row = 0; row < analysisRows.size(); ++row) {
            if (run.wants(analysisRows.at(row).first)) {
                printRow(analysisRows.at(row).first, {large[row], small[row]}, "at most 3x");
            }
        }
    }
}

} // namespace escarp::test
