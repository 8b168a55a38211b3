// Start-up, idling and memory, each in a process of its own.

#include "tests/benchmarks/editor_timing.h"
#include "tests/support/level_files.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <cstdio>
#include <fstream>
#include <print>
#include <utility>

namespace escarp::test {
namespace {

double processorMilliseconds() {
    return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC;
}

/// A line of Linux's account of the process.
double megabytes(const std::string& key) {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word && word != key;) {
    }
    status >> kilobytes;
    return kilobytes / 1024;
}

/// Prints the processor time so far, once `window` has shown a frame in which `isReady` held.
int reportFirstFrame(QQuickWindow& window, const std::function<bool()>& isReady) {
    const auto report = [] {
        std::println("{:f}", processorMilliseconds());
        std::fflush(stdout);
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    };
    bool armed = false;
    QObject::connect(&window, &QQuickWindow::afterAnimating, &window, [&] {
        if (isReady() && !std::exchange(armed, true)) {
            QObject::connect(&window, &QQuickWindow::frameSwapped, &window, report,
                             static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection));
        }
    });
    const int status = QCoreApplication::exec();
    QObject::disconnect(&window, &QQuickWindow::afterAnimating, &window, nullptr);
    return status;
}

int startEmptyWindow(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData(R"(
        import QtQuick
        import QtQuick.Controls.Basic
        import QtQuick3D
        ApplicationWindow {
            width: 1440; height: 900; visible: true
            menuBar: MenuBar { Menu { title: "File"; MenuItem { text: "Quit" } } }
            View3D { anchors.fill: parent; PerspectiveCamera {} }
        })");
    return reportFirstFrame(*qobject_cast<QQuickWindow*>(engine.rootObjects().at(0)), [] { return true; });
}

void reportIdling(EditorWindow& editor) {
    const auto wait = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    QTest::mouseMove(&editor.window(), {700, 450});
    wait(3000);
    const QSignalSpy frames(&editor.window(), &QQuickWindow::frameSwapped);
    const double before = processorMilliseconds();
    wait(5000);
    std::println("{} {:f}", static_cast<int>(frames.size()), processorMilliseconds() - before);
}

void reportMemory(const QString& path) {
    EditorDriver ui({path});
    if (!QTest::qWaitFor([&] { return ui.level().units.contains({"hero"}); }, 60000)) {
        qFatal("The level did not open");
    }
    const Place middle = ui.level().units.at({"hero"}).place;
    ui.workspace.analysis.finish();
    pinRangeAt(ui, middle);
    int hovers = 0;
    const auto hoverAbout = [&](int count) {
        for (const int last = hovers + count; hovers < last; ++hovers) {
            const QPointF point = ui.board().mapToScene(QPointF(hovers * 37 % 601 + 20, hovers * 53 % 499 + 90));
            QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
            QCoreApplication::sendEvent(&ui.window, &move);
            if (hovers % 50 == 0) {
                ui.picture();
            }
        }
    };
    // A tenth of the hovers with the whole board in view, and the rest ever closer.
    const auto tour = [&](int count) {
        ui.key("Home");
        hoverAbout(count / 10);
        for (const auto& [span, tenths] : {std::pair{220.F, 1}, {110.F, 1}, {12.F, 7}}) {
            zoomIn(ui, middle, span);
            hoverAbout(count * tenths / 10);
        }
        if (!ui.workspace.tools.toolPreview().pointed) {
            qFatal("The hovers did not reach the board");
        }
        std::print("{:f} ", megabytes("VmRSS:"));
    };
    ui.picture();
    std::print("{:f} ", megabytes("VmRSS:"));
    tour(1000);
    tour(10000);
    std::println("{:f}", megabytes("VmHWM:"));
}

/// The numbers of the child's first line, and last the milliseconds until that came.
std::vector<double> askChild(const QStringList& arguments) {
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    QElapsedTimer clock;
    clock.start();
    child.start(QCoreApplication::applicationFilePath(), QStringList("--child") + arguments);
    while (!child.canReadLine()) {
        if (!child.waitForReadyRead(-1)) {
            qFatal("The run for “%s” failed", qPrintable(arguments.front()));
        }
    }
    const auto elapsed = static_cast<double>(clock.elapsed());
    std::vector<double> numbers;
    for (const QByteArray& word : child.readLine().simplified().split(' ')) {
        numbers.push_back(word.toDouble());
    }
    numbers.push_back(elapsed);
    child.waitForFinished();
    return numbers;
}

} // namespace

int runAsChild(int argc, char** argv) {
    const QString job = argv[2];
    if (job == "empty") {
        return startEmptyWindow(argc, argv);
    }
    const IsolatedApplication application(argc, argv);
    if (job == "memory") {
        reportMemory(argv[3]);
        return 0;
    }
    EditorWindow editor;
    editor.start();
    if (job == "idle") {
        reportIdling(editor);
        return 0;
    }
    return reportFirstFrame(editor.window(),
                            [&] { return editor.workspace().documents.level().board.tileCount() > 0; });
}

void timeStart() {
    constexpr int rounds = 5;
    std::array<std::vector<double>, 2> best{{{1e9, 1e9}, {1e9, 1e9}}};
    for (int round = 0; round < 2 * rounds; ++round) {
        std::vector<double>& least = best.at(round % 2);
        std::ranges::transform(least, askChild({round % 2 == 0 ? "editor" : "empty"}), least.begin(), std::ranges::min);
    }
    std::println("\n{:<44}{:>8}{:>8}  (target 1.5)", "Start to first frame (ms)", "editor", "empty");
    for (const int clock : {1, 0}) {
        std::println("  {:<42}{:8.0f}{:8.0f}  {:.2f}x", clock == 1 ? "elapsed" : "processor time", best[0][clock],
                     best[1][clock], best[0][clock] / best[1][clock]);
    }
    const std::vector<double> idle = askChild({"idle"});
    std::println("\nIdle for 5 s: {:.0f} frames, {:.1f} ms of processor time (target 0)", idle.at(0), idle.at(1));
    std::fflush(stdout);
}

void measureMemory(const EditorRun& run) {
    std::println("\n{:<34}{:>8}{:>24}{:>20}{:>8}  (targets: 400 square, 500 hex or art)", "Resident memory (MB)",
                 "opened", "zoomed, 1,000 hovers", "10,000 more", "peak");
    const QTemporaryDir folder;
    const QString path = folder.filePath("board.escarp");
    for (int index = 0; index < 2 * std::ssize(run.boards); ++index) {
        LevelRecipe board = run.boards[index / 2];
        const bool withArt = index % 2 == 1;
        board.side = 1024;
        if (!replaceLevelFile(withArt ? addTileArt(generatedLevel(board)) : generatedLevel(board), path)) {
            qFatal("The level could not be written");
        }
        const std::vector<double> sizes = askChild({"memory", path});
        std::println("  {:<32}{:8.0f}{:24.0f}{:20.0f}{:8.0f}", board.name() + (withArt ? ", art" : ""), sizes.at(0),
                     sizes.at(1), sizes.at(2), sizes.at(3));
        std::fflush(stdout);
    }
}

} // namespace escarp::test
