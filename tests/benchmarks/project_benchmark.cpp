// A project of 200 levels of 40 by 40: showing its browser, and checking it. Times are elapsed, for whole processes.

#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/timing.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/level_files.h"
#include "tests/support/temporary_directory.h"

#include <QElapsedTimer>
#include <QProcess>

#include <iostream>

namespace escarp::test {
namespace {

constexpr int levelCount = 200;

/// Opens `path`, and exits after the first frame that shows its board, or the cards of its browser. With
/// `needsThumbnails`, those that fill the window must be complete.
int showFirstFrame(const QString& path, bool needsThumbnails) {
    EditorWindow editor;
    editor.start({path});
    const auto isReady = [&] {
        constexpr int visibleCardCount = 24;
        const auto& cards = editor.panels().getProjectBrowser()->getCards()->items();
        if (!isProjectPath(path)) {
            return editor.workspace().documents.level().board.tileCount() > 0;
        }
        return std::ssize(cards) == levelCount &&
               (!needsThumbnails ||
                std::all_of(cards.begin(), cards.begin() + visibleCardCount, std::mem_fn(&LevelCardItem::isScanned)));
    };
    QObject::connect(&editor.window(), &QQuickWindow::afterAnimating, &editor.window(), [&] {
        if (isReady()) {
            QObject::connect(&editor.window(), &QQuickWindow::frameSwapped, [] { std::_Exit(0); });
        }
    });
    return QApplication::exec();
}

double timeProcess(const QString& program, const QStringList& arguments) {
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(program, arguments);
    // Status 1 of `check` is an answer.
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() > 1) {
        throw std::runtime_error(process.readAllStandardError().toStdString());
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double findBestTime(const std::function<double()>& measure) {
    return std::min({measure(), measure(), measure()});
}

void timeProject() {
    const TemporaryDirectory directory;
    const QString project = directory.write("big.escarp-project", R"({"format": "escarp-project", "version": 1,
        "rules": "big.escarp-rules", "levels": ["levels"], "exports": [{"path": "out/{name}.json", "format": "game"}]})");
    QStringList levelPaths;
    for (unsigned index = 0, seed = freshSeed(); index < levelCount; ++index) {
        Level level = generatedLevel({.side = 40, .seed = seed + index});
        level.settings.rulesFile = "../big.escarp-rules";
        levelPaths << directory.write(QString("levels/level-%1.escarp").arg(index), {});
        replaceLevelFile(level, levelPaths.back()).value();
        replaceRulesFile(level.rules, directory.path("big.escarp-rules")).value();
    }
    const TemporaryDirectory alone; // Outside the project, which opening the level would otherwise open too.
    alone.write("big.escarp-rules", directory.read("big.escarp-rules"));
    const QString singleLevel = alone.write("levels/level.escarp", contentsOf(levelPaths.front()));

    const auto timeEditor = [](const QString& path, const char* goal) {
        return findBestTime([&] { return timeProcess(QCoreApplication::applicationFilePath(), {goal, path}); });
    };
    const double oneLevel = timeEditor(singleLevel, "--frame");
    printHeading("Start to first frame, no cache", "project", "one level");
    printRow("the browser", {timeEditor(project, "--frame"), oneLevel}, "at most 1.5x");
    printRow("with the thumbnails and counts in view", {timeEditor(project, "--thumbnails"), oneLevel});

    const double separately = findBestTime([&] {
        return std::ranges::fold_left(levelPaths, 0.0, [](double sum, const QString& path) {
            return sum + timeProcess(ESCARP_CLI, {"check", path});
        });
    });
    const auto timeCheck = [&](const QStringList& options) {
        return findBestTime([&] { return timeProcess(ESCARP_CLI, QStringList{"check", project} + options); });
    };
    printHeading("escarp-cli check", "per level", "project");
    printRow("no cache", {separately, timeCheck({"--no-cache"})}, "at least 2x");
    printRow("no cache, one thread", {separately, timeCheck({"--no-cache", "--threads", "1"})});
    printRow("nothing changed", {separately, timeCheck({})});
}

} // namespace
} // namespace escarp::test

int main(int argc, char** argv) try {
    const escarp::test::IsolatedApplication application(argc, argv);
    if (argc > 2) {
        return escarp::test::showFirstFrame(argv[2], std::string_view(argv[1]) == "--thumbnails");
    }
    escarp::test::timeProject();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
