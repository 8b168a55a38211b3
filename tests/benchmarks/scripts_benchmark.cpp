// Times escarp-cli as a whole process, without a project, in a project without scripts, and with the example scripts.

#include "app/storage/level_files.h"
#include "core/formats/format_error.h"
#include "tests/benchmarks/generated_level.h"
#include "tests/benchmarks/process_cost.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>

#include <iostream>

namespace escarp::test {
namespace {

double timeCommand(const TemporaryDirectory& directory, const QString& arguments) {
    const ProcessCost cost = costOfProcess(directory, ESCARP_CLI, arguments, 20);
    if (cost.run.status != 0 && cost.run.status != 1) {
        throwFormatError("failed", "%1", {cost.run.err.toStdString()});
    }
    return cost.seconds;
}

void timeScripts(int side) {
    const TemporaryDirectory directory;
    const QByteArray project = R"({"format": "escarp-project", "version": 1, "levels": ["a.escarp"], "scripts": [)";
    directory.write("plain/p.escarp-project", project + "]}");
    directory.write("scripted/p.escarp-project", project + R"("text-map.mjs", "game-limits.mjs"]})");
    for (const QString name : {"text-map.mjs", "game-limits.mjs"}) {
        directory.write("scripted/" + name, contentsOf(ESCARP_SOURCE_DIR "/resources/scripts/" + name));
    }
    const Level level = generatedLevel({.side = side});
    for (const QString name : {"single", "plain", "scripted"}) {
        valueOrThrow(writeLevel(level, directory.write(name + "/a.escarp", {})));
    }
    const std::string size = std::to_string(side) + 'x' + std::to_string(side);
    const double check = timeCommand(directory, "check single/a.escarp");
    printRow(size + ", check in a project without scripts", {timeCommand(directory, "check plain/a.escarp"), check},
             "about 1x");
    printRow(size + ", check with both examples", {timeCommand(directory, "check scripted/a.escarp --trust"), check});
    printRow(size + ", text map against the game export",
             {timeCommand(directory, "convert scripted/a.escarp a.txt --trust"),
              timeCommand(directory, "convert single/a.escarp a.json")});
}

} // namespace
} // namespace escarp::test

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const auto done = escarp::catchFormatError([] {
        escarp::test::printHeading("Scripts, whole process", "project", "single level");
        for (const int side : {8, 40, 1024}) {
            escarp::test::timeScripts(side);
        }
        return true;
    });
    if (!done) {
        std::cerr << done.error().text() << '\n';
    }
    return done ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
