// Times the problem checks and each overlay, from scratch and after an edit, and against a released `escarp-cli`.
#include "core/analysis/problems.h"
#include "core/analysis/views.h"
#include "core/formats/format_error.h"
#include "core/formats/level/level_format.h"
#include "tests/benchmarks/analysis_levels.h"
#include "tests/benchmarks/process_cost.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <iostream>
#include <random>

namespace escarp::test {
namespace {

std::array<LevelRecipe, 3> listRecipes(int side, int unitCount) {
    return {{{.side = side, .units = unitCount},
             {.side = side, .shape = GridShape::HexFlatOdd, .randomHeights = true, .units = unitCount},
             {.side = side, .units = unitCount, .everyRule = true}}};
}

/// In seconds: the first run of `analyse`, and the median of those after each of many edits of one tile.
template <typename Analyse>
std::pair<double, double> timeEdits(Level level, int side, const Analyse& analyse) {
    const double first = secondsFor([&] { analyse(level); });
    std::mt19937 random(freshSeed());
    std::array<double, 41> times{};
    for (double& time : times) {
        const Place place{static_cast<int>(random() % side), static_cast<int>(random() % side)};
        Tile tile = level.board.at(place);
        tile.height = static_cast<std::int16_t>(tile.height + 1 + random() % 2);
        level.board.set(place, tile);
        time = secondsFor([&] { analyse(level); });
    }
    std::ranges::sort(times);
    return {first, times[times.size() / 2]};
}

void printEditRows(std::string_view filter) {
    ProblemFinder finder;
    ViewTracker views;
    WorkProgress progress;
    const std::vector<std::pair<std::string, std::function<void(const Level&)>>> analyses{
        {"problems", [&](const Level& level) { finder.find(level, progress, {}, 500); }},
        {"threat", [&](const Level& level) { views.getThreatView(level, {"enemy"}, progress); }},
        {"sight", [&](const Level& level) { views.getSightView(level, &level.units.at({"hero"}), progress); }},
        {"arrivals",
         [&](const Level& level) { arrivalView(views.getArrivals(level, getDefaultUnitType(level), progress)); }},
        {"mirror", [&](const Level& level) { views.getAsymmetryView(level, progress); }},
        {"chokepoints",
         [&](const Level& level) {
             const std::vector<AnalysisEndpoint> ends = chokepointEnds(level);
             const UnitType& type = getDefaultUnitType(level);
             chokepointView(type, ends[0], ends[1], views.getChokepoint(level, type, ends[0], ends[1], progress));
         }},
        {"towers", [&](const Level& level) { views.getTowerView(level, progress); }}};
    printHeading("After an edit, without the editor", "1024x1024", "64x64");
    for (LevelRecipe recipe : listRecipes(1024, 50)) {
        const std::string boardName = recipe.name();
        const Level large = createAnalysisLevel(recipe);
        recipe.side = 64;
        const Level small = createAnalysisLevel(recipe);
        for (const auto& [name, analyse] : analyses) {
            if (const std::string row = std::format("{}: {}", boardName, name); row.contains(filter)) {
                const double smallTime = timeEdits(small, 64, analyse).second;
                const auto [firstTime, largeTime] = timeEdits(large, 1024, analyse);
                printRow(row, {largeTime, smallTime}, std::format("from scratch {:.0f} ms", firstTime * 1000).c_str());
            }
        }
    }
}

void compareWithRelease(const QString& releasedProgram) {
    printHeading("From scratch, as a whole process", "released", "this build");
    for (const LevelRecipe& recipe : listRecipes(1024, 8)) {
        const TemporaryDirectory directory;
        // The board uses nothing that version 2 lacks.
        QByteArray text = QByteArray::fromStdString(valueOrThrow(writeLevelFile(generatedLevel(recipe))).bytes);
        directory.write("level.escarp", text.replace(R"("version": 3)", R"("version": 2)"));
        for (const std::string command : {"check", "report"}) {
            const auto measure = [&](const QString& program) {
                const ProcessCost cost = costOfProcess(directory, program, (command + " level.escarp").c_str());
                if (cost.run.status > 1) {
                    throwFormatError("failed", cost.run.err.toStdString());
                }
                // Equally small chokepoints are now ranked differently.
                return std::tuple(cost.seconds, cost.wallSeconds, cost.run.out.split("Chokepoints").front());
            };
            const auto [oldCpu, oldWall, oldOutput] = measure(releasedProgram);
            const auto [newCpu, newWall, newOutput] = measure(ESCARP_CLI);
            const char* const target = oldOutput == newOutput ? "at least 3x" : "THE OUTPUT DIFFERS";
            printRow(std::format("{}: {}, CPU", recipe.name(), command), {oldCpu, newCpu}, target);
            printRow(std::format("{}: {}, wall", recipe.name(), command), {oldWall, newWall}, target);
        }
    }
}

/// A level whose door beside the unit is toggled, with the navigator that follows it.
class DoorToggle {
public:
    explicit DoorToggle(int side)
        : m_level(createDungeon(side, true)), m_navigator(m_level, m_level.rules.unitTypes.front()) {}

    void operator()() {
        GameObject door = m_level.objects.at({"door-7,5"});
        m_isOpen = !m_isOpen;
        door.properties["open"] = m_isOpen;
        const EntityChange change{*m_level.objects.findEntity(door.id.text), Entity::from(door)};
        m_level.objects.setEntity(change.after);
        ChangeSet changes;
        changes.addEntityChange(change);
        m_navigator.levelChanged(changes);
        m_navigator.range({{{5, 5}}});
    }

private:
    Level m_level;
    Navigator m_navigator;
    bool m_isOpen = false;
};

void printDoorRows() {
    printHeading("Doors", "1024x1024", "32x32");
    DoorToggle large(1024);
    DoorToggle small(32);
    printRow("Toggle a door, then a range", race([&] { large(); }, [&] { small(); }, 100), "at most 1.5x");
    printHeading("Checks", "doors", "none");
    for (const int side : {32, 128, 256}) {
        const Level withDoors = createDungeon(side, true);
        const Level withoutDoors = createDungeon(side, false);
        printRow(std::format("{0}x{0}, {1} doors and keys", side, withDoors.objects.size()),
                 race([&] { findProblems(withDoors); }, [&] { findProblems(withoutDoors); }));
    }
}

} // namespace
} // namespace escarp::test

/// With no argument, prints every table but the last: `doors`, `edits [FILTER]`, `growth [FILTER]` and `released
/// PROGRAM`, where PROGRAM is a released `escarp-cli`.
int main(int argumentCount, char** arguments) try {
    using namespace escarp;
    const QCoreApplication application(argumentCount, arguments);
    const std::string_view table = argumentCount > 1 ? arguments[1] : "";
    const char* const parameter = argumentCount > 2 ? arguments[2] : "";
    if (table.empty() || table == "doors") {
        test::printDoorRows();
    }
    if (table.empty() || table == "edits") {
        test::printEditRows(parameter);
    }
    if (table.empty() || table == "growth") {
        test::printGrowthRows(parameter);
    }
    if (table == "released") {
        test::compareWithRelease(QFileInfo(parameter).absoluteFilePath());
    }
} catch (const escarp::FormatError& error) {
    std::cerr << error.diagnostic.text() << '\n';
    return 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
