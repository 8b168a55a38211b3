// What a pinned balance pane costs a stroke, and how soon it has an estimate after one.

#include "tests/benchmarks/editor_timing.h"

#include <QElapsedTimer>
#include <QTest>

#include <print>

namespace escarp::test {
namespace {

struct StrokeTimes {
    double medianMs = 0;
    double maxMs = 0;
};

/// From a pointer event of a stroke to its frame, by the wall clock, since processor time would count the battles.
/// While the pane is pinned, each stroke begins as the battles for the previous one are running.
StrokeTimes measureBalanceStrokes(EditorDriver& ui, Place centre) {
    constexpr std::size_t strokeCount = 5;
    constexpr std::size_t eventCount = 4;
    Stopwatch stopwatch(ui.window, {});
    std::vector<double> times(strokeCount * eventCount);
    for (std::size_t stroke = 0; stroke < strokeCount; ++stroke) {
        const std::vector<QPoint> points = findStrokePoints(ui, centre);
        QTest::qWait(200);
        QPoint point;
        for (std::size_t event = 0; event < eventCount; ++event) {
            const std::size_t index = stroke * eventCount + event;
            point = points[index % points.size()];
            times[index] = stopwatch.timeFrame([&] {
                event == 0 ? ui.press(point) : ui.hover(point);
                ui.workspace.analysis.cancel(); // The checks have a row of their own.
            });
        }
        ui.release(point);
        ui.workspace.analysis.cancel();
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times.back()};
}

/// Returns the milliseconds that it waited.
qint64 waitForFirstEstimate(const BalanceRun& balance) {
    constexpr int estimateTimeoutMs = 120000;
    QElapsedTimer timer;
    timer.start();
    if (!QTest::qWaitFor([&] { return !balance.isStale() && balance.result() != nullptr; }, estimateTimeoutMs)) {
        qFatal("The pinned pane gave no estimate");
    }
    return timer.elapsed();
}

} // namespace

void timeLiveBalance(EditorDriver& ui, const EditorRun& run) {
    for (LevelRecipe board : run.boards) {
        board.units = 8;
        printSides({}, board, "Pointer to frame in a stroke (ms)", 0,
                   "    median    pinned   ratio   longest    pinned  first estimate");
        for (const int side : run.sides) {
            const Place middle{side / 2, side / 2};
            loadForTiming(ui, board, side);
            zoomIn(ui, middle, 12);
            ui.key("Q");
            ui.picture(); // Compiles the shaders.
            const StrokeTimes unpinned = measureBalanceStrokes(ui, middle);
            ui.workspace.documents.setHistoryIndex(0);
            ui.key("Ctrl+Shift+F5");
            ui.picture();
            const StrokeTimes pinned = measureBalanceStrokes(ui, middle);
            std::print("  {:<44}{:10.1f}{:10.1f}{:7.2f}x{:10.1f}{:10.1f}", std::format("{0}x{0}", side),
                       unpinned.medianMs, pinned.medianMs, pinned.medianMs / unpinned.medianMs, unpinned.maxMs,
                       pinned.maxMs);
            std::fflush(stdout);
            std::println("{:16}", waitForFirstEstimate(ui.workspace.balance));
            ui.workspace.balance.close();
            std::fflush(stdout);
        }
    }
}

} // namespace escarp::test
