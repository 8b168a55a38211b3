#include "tests/benchmarks/editor_timing.h"

#include "app/tools/picking.h"

#include <QElapsedTimer>

#include <print>
#include <utility>

namespace escarp::test {

Stopwatch::Stopwatch(QQuickWindow& window, const EditorRun& run) : m_processorTime(run.processorTime) {
    QObject::connect(&window, &QQuickWindow::frameSwapped, &m_heartbeat, [this] {
        ++m_frames;
        m_lastFrame = now();
    });
    QObject::connect(&window, &QQuickWindow::beforeFrameBegin, &m_heartbeat, [this] { m_isRendering = true; });
    QObject::connect(&window, &QQuickWindow::afterFrameEnd, &m_heartbeat, [this] { m_isRendering = false; });
    m_heartbeat.setTimerType(Qt::PreciseTimer);
    m_heartbeat.start(2);
}

double Stopwatch::now(clockid_t processorClock) const {
    timespec time{};
    clock_gettime(m_processorTime ? processorClock : CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void Stopwatch::waitForRest(const std::function<bool()>& isBusy) const {
    const int milliseconds = m_processorTime ? 250 : 80;
    QElapsedTimer quiet;
    quiet.start();
    for (int frames = m_frames; quiet.elapsed() < milliseconds;) {
        const qint64 before = quiet.elapsed();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (std::exchange(frames, m_frames) != m_frames || m_isRendering || isBusy() ||
            quiet.elapsed() - before > milliseconds / 4) {
            quiet.start();
        }
    }
}

double Stopwatch::timeFrame(const std::function<void()>& input) const {
    const int frames = m_frames;
    const double start = now();
    input();
    for (const QDeadlineTimer deadline(30000); m_frames == frames;) {
        if (deadline.hasExpired()) {
            qFatal("The input led to no frame");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return now() - start;
}

double Stopwatch::frameAfter(const std::function<void(int)>& input, int rounds) {
    std::vector<double> times(rounds);
    for (int round = 0; round < rounds; ++round) {
        waitForRest();
        times[round] = timeFrame([&] { input(round); });
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

ActionTime Stopwatch::action(const std::function<void()>& input, const std::function<bool()>& isBusy) {
    waitForRest(isBusy);
    ActionTime time;
    const double start = now();
    double lastBeat = now(CLOCK_THREAD_CPUTIME_ID);
    const auto beats = QObject::connect(&m_heartbeat, &QTimer::timeout, [&] {
        const double beat = now(CLOCK_THREAD_CPUTIME_ID);
        time.longestBlock = std::max(time.longestBlock, beat - std::exchange(lastBeat, beat));
    });
    input();
    waitForRest(isBusy);
    QObject::disconnect(beats);
    time.total = std::max(m_lastFrame - start, time.longestBlock);
    return time;
}

void loadForTiming(EditorDriver& ui, LevelRecipe recipe, int side) {
    recipe.side = side;
    recipe.units = std::min(recipe.units, side * side / 128); // A crowded small board would flatter the large ones.
    ui.load(generatedLevel(recipe));
    ui.workspace.analysis.cancel(); // The checks have a row of their own.
    ui.waitForRest();
}

void printSides(const EditorRun& run, const LevelRecipe& board, const char* title, int width, const char* rest) {
    std::print("\n{}: {}, {} heights, {}up to {} units\n{:<44}", title, Grid(board.shape).isHex() ? "hexes" : "squares",
               board.randomHeights ? "random" : "smooth", board.everyRule ? "every rule, " : "", board.units, "");
    for (const int side : run.sides) {
        std::print("{:{}}", side, width);
    }
    std::println("  {}", rest);
}

void zoomIn(EditorDriver& ui, Place place, float span) {
    const double notches = std::log(ui.editor.scene().rig()->camera().span / span) / std::log(1 / 0.85);
    // In two goes, because a pixel of the first view covers several tiles.
    for (const int part : {static_cast<int>(notches) / 2, (static_cast<int>(notches) + 1) / 2}) {
        ui.wheel(ui.at(place), std::max(part, 0));
    }
}

std::vector<QPoint> findStrokePoints(EditorDriver& ui, Place place) {
    std::vector<QPoint> points;
    std::set<Place> pickedPlaces;
    for (int index = 0; index < 35; ++index) {
        const QPoint point = ui.at(Place{place.x - 3 + index % 7, place.y + 1 - index / 7});
        const QPointF position = ui.board().mapFromScene(point);
        const auto hit = pickSurface(ui.level(), ui.editor.scene().rig()->rayAt(position));
        if (hit && ui.board().contains(position) && pickedPlaces.insert(hit->place).second) {
            points.push_back(point);
        }
    }
    return points;
}

void pinRangeAt(EditorDriver& ui, Place place) {
    ui.workspace.documents.active().select(Selection::of<Unit>(ui.level().unitAt(place)->id));
    for (const char* const key : {"P", "Shift+P", "P", "Esc"}) {
        ui.key(key);
    }
    if (ui.rangeSize() == 0) {
        qFatal("No range is pinned");
    }
}

} // namespace escarp::test
