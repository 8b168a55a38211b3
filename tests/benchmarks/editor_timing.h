#pragma once

#include "tests/benchmarks/generated_level.h"
#include "tests/gui/editor_driver.h"

namespace escarp::test {

/// What a run of the editor's benchmark covers, and how it measures.
struct EditorRun {
    std::vector<int> sides;
    std::vector<LevelRecipe> boards; ///< Of any side.
    QString only{};                  ///< If set, only the rows whose names contain it.
    bool processorTime = false;      ///< In place of the clock on the wall, for a machine that has other work.

    bool wants(const QString& row) const { return row.contains(only); }
};

/// In milliseconds.
struct ActionTime {
    double longestBlock = 0; ///< For which the window took no events.
    double total = 0;        ///< Until the result was on show.
};

class Stopwatch {
public:
    Stopwatch(QQuickWindow& window, const EditorRun& run);

    /// In milliseconds, from `input()` to the next frame.
    double timeFrame(const std::function<void()>& input) const;
    /// The median, in milliseconds, from `input(round)` to the next frame.
    double frameAfter(const std::function<void(int)>& input, int rounds = 9);
    ActionTime action(const std::function<void()>& input, const std::function<bool()>& isBusy);
    /// Until no frame has come for a while.
    void waitForRest(const std::function<bool()>& isBusy = [] { return false; }) const;

private:
    double now(clockid_t processorClock = CLOCK_PROCESS_CPUTIME_ID) const;

    bool m_processorTime;
    bool m_isRendering = false; ///< On a busy machine, one frame can outlast the wait for rest.
    int m_frames = 0;
    double m_lastFrame = 0;
    QTimer m_heartbeat;
};

/// Figures by row and by the board's side, which keeps its rows in the order that they came.
template <typename UnitVisual>
struct SizeTable {
    std::vector<std::pair<QString, std::map<int, UnitVisual>>> rows;

    void add(const QString& row, int side, UnitVisual figure) {
        auto found = std::ranges::find(rows, row, [](const auto& entry) { return entry.first; });
        (found == rows.end() ? rows.emplace_back(row, std::map<int, UnitVisual>()) : *found).second[side] = figure;
    }
};

/// Starts afresh on the level, with the whole board in view.
void loadForTiming(EditorDriver& ui, LevelRecipe recipe, int side);
/// Prints a table's title, and a heading of `width` characters for each side.
void printSides(const EditorRun& run, const LevelRecipe& board, const char* title, int width, const char* rest);
/// Zooms in on `place` until the view is `span` tiles high.
void zoomIn(EditorDriver& ui, Place place, float span);
/// Window positions near `place`, each of which picks another tile. Tall columns hide the centres of some tiles.
std::vector<QPoint> findStrokePoints(EditorDriver& ui, Place place);
/// Pins the range of the unit that stands on `place`, and goes back to the tool before.
void pinRangeAt(EditorDriver& ui, Place place);

/// `level` with the tilesets of the 2D sample on its terrains and units, and four art layers that each cover it.
Level addTileArt(Level level);

/// Each prints its table.
void timeTileArt(EditorDriver& ui, const EditorRun& run);
void timeFrames(EditorDriver& ui, const EditorRun& run);
void timeModelFrames(EditorDriver& ui, const EditorRun& run);
void timeActions(EditorDriver& ui, const EditorRun& run);
void timeAnalysisEdits(EditorDriver& ui, const EditorRun& run);
void timeEntityEdits(EditorDriver& ui, const EditorRun& run);
void timeLiveBalance(EditorDriver& ui, const EditorRun& run);
void timeStart();
void measureMemory(const EditorRun& run);
/// The last two start this program again, with arguments for this function.
int runAsChild(int argc, char** argv);

} // namespace escarp::test
