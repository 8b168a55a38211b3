// How long an edit of one entity takes to reach the screen, among ten entities and among ten thousand.

#include "tests/benchmarks/editor_timing.h"
#include "tests/benchmarks/timing.h"

#include <QTest>

#include <random>

namespace escarp::test {
namespace {

constexpr int entityBoardSide = 512;
constexpr Place entityBoardCentre{entityBoardSide / 2, entityBoardSide / 2};

/// Pairs of a key and the door that needs it, and a unit beside each that is out of view. Ten entities are in view; the
/// others are anywhere but the centre's row.
Level createEntityBenchmarkLevel(int entityCount) {
    Level level = presetLevel("classic", entityBoardSide, entityBoardSide);
    std::mt19937 random(freshSeed());
    std::uniform_int_distribution coordinate(0, entityBoardSide - 1);
    for (int index = 0; index < entityCount; ++index) {
        Place place{entityBoardCentre.x - 5 + index, entityBoardCentre.y + 3};
        while (index >= 10 && std::abs(place.y - entityBoardCentre.y) <= 3) {
            place = {coordinate(random), coordinate(random)};
        }
        GameObject object{.type = {index % 2 == 0 ? "key" : "door"}, .places = {place}};
        if (index % 2 == 1) {
            object.properties["key"] = EntityReference::to<GameObject>({"e" + std::to_string(index - 1)});
        }
        level.objects.emplace({"e" + std::to_string(index)}, std::move(object));
        if (index >= 10) {
            const UnitId id{"u" + std::to_string(index)};
            level.units[id] = {id, level.rules.unitTypes.front().id, level.settings.teams.front().id, place};
        }
    }
    return level;
}

using EntityEditTimes = std::vector<std::pair<std::string, double>>;

/// In milliseconds, with the outline and the form open.
EntityEditTimes measureEntityEdits(EditorDriver& ui, const EditorRun& run, int entityCount) {
    constexpr int roundCount = 9;
    ui.load(createEntityBenchmarkLevel(entityCount));
    ui.workspace.analysis.finish(); // Otherwise each edit restarts the checks from scratch.
    ui.key("3");
    ui.waitForRest();
    zoomIn(ui, entityBoardCentre, 16);
    if (ui.find("outline") == nullptr) {
        ui.click("panel.outline");
    }
    Stopwatch stopwatch(ui.window, run);
    EntityEditTimes times;
    const auto measure = [&](const char* name, const std::function<void(int)>& input) {
        const int firstStep = ui.workspace.documents.active().history().index();
        times.emplace_back(name, stopwatch.frameAfter(
                                     [&](int round) {
                                         input(round);
                                         ui.workspace.analysis.cancel(); // The checks have a row of their own.
                                     },
                                     roundCount));
        if (std::abs(ui.workspace.documents.active().history().index() - firstStep) != roundCount) {
            qFatal("\"%s\" did not make %d steps", name, roundCount);
        }
    };
    const auto getPoint = [&](int round, int row) {
        return ui.at(Place{entityBoardCentre.x - 4 + round, entityBoardCentre.y + row});
    };
    ui.click("shelf3.door");
    measure("add", [&](int round) { ui.click(getPoint(round, 0)); });
    ui.key("R");
    measure("move", [&](int round) { ui.drag(getPoint(round, 0), getPoint(round, -2)); });
    ui.find("field.property.open")->forceActiveFocus();
    measure("set a value", [&](int) { ui.key("Space"); });
    ui.board().forceActiveFocus();
    measure("select and delete", [&](int round) {
        ui.click(getPoint(round, 3));
        ui.key("Del");
    });
    measure("undo", [&](int) { ui.key("Ctrl+Z"); });
    ui.click(QString::fromStdString("shelf1." + ui.level().rules.unitTypes.front().id.text));
    measure("add a unit", [&](int round) { ui.click(getPoint(round, 2)); });
    return times;
}

} // namespace

void timeEntityEdits(EditorDriver& ui, const EditorRun& run) {
    measureEntityEdits(ui, run, 10); // Compiles the shaders and the QML that the other runs use.
    const EntityEditTimes fewTimes = measureEntityEdits(ui, run, 10);
    const EntityEditTimes manyTimes = measureEntityEdits(ui, run, 10000);
    printHeading("Entity edits to the frame, on 512 by 512", "10,000", "10");
    for (std::size_t row = 0; row < fewTimes.size(); ++row) {
        printRow(fewTimes[row].first, {manyTimes[row].second / 1000, fewTimes[row].second / 1000}, "1.5x");
    }
}

} // namespace escarp::test
