// Works the real editor with real input, on small boards and on huge ones.

#include "tests/benchmarks/editor_timing.h"

#include <QCommandLineParser>

#include <iostream>
#include <print>

int main(int argc, char** argv) try {
    using namespace escarp;
    using namespace escarp::test;
    if (argc > 2 && std::string_view(argv[1]) == "--child") {
        return runAsChild(argc, argv);
    }
    const IsolatedApplication application(argc, argv);
    QCommandLineParser line;
    line.addHelpOption();
    line.addPositionalArgument(
        "TABLE",
        "Any of start, memory, tiles, frames, models, actions, entities, analysis and balance. By default, all.",
        "[TABLE...]");
    line.addOptions({
        {"sides", "The boards' sides.", "N,N", "32,256,1024,2048"},
        {"boards", "Any of square, hex and rules.", "KIND,KIND", "square,hex"},
        {"only", "Only the frames whose row, or the actions whose group, contains this.", "TEXT"},
        {"cpu", "Measure processor time, for a machine that has other work."},
    });
    line.process(application);

    const unsigned seed = freshSeed();
    const std::map<QString, LevelRecipe> kinds{
        {"square", {.seed = seed}},
        {"hex", {.shape = GridShape::HexFlatOdd, .randomHeights = true, .units = 2000, .seed = seed}},
        {"rules", {.randomHeights = true, .units = 2000, .everyRule = true, .seed = seed}}};
    EditorRun run{{}, {}, line.value("only"), line.isSet("cpu")};
    for (const QString& side : line.value("sides").split(',')) {
        run.sides.push_back(std::clamp(side.toInt(), Chunk::side, limits::boardSide));
    }
    std::ranges::sort(run.sides);
    for (const QString& kind : line.value("boards").split(',')) {
        if (!kinds.contains(kind)) {
            line.showHelp(2);
        }
        run.boards.push_back(kinds.at(kind));
    }

    std::println("The editor, with ESCARP_SEED={}", seed);
    const QStringList tables = line.positionalArguments();
    const auto wants = [&](const char* table) { return tables.isEmpty() || tables.contains(table); };
    if (wants("start")) {
        timeStart();
    }
    if (wants("memory")) {
        measureMemory(run);
    }
    if (wants("tiles")) {
        EditorDriver ui;
        timeTileArt(ui, run);
    }
    if (wants("balance")) {
        EditorDriver ui;
        timeLiveBalance(ui, run);
    }
    if (wants("frames") || wants("models") || wants("actions") || wants("entities") || wants("analysis")) {
        EditorDriver ui;
        if (wants("frames")) {
            timeFrames(ui, run);
        }
        if (wants("models")) {
            timeModelFrames(ui, run);
        }
        if (wants("actions")) {
            timeActions(ui, run);
        }
        if (wants("analysis")) {
            timeAnalysisEdits(ui, run);
        }
        if (wants("entities")) {
            timeEntityEdits(ui, run);
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
