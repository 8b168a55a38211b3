#include "core/edit/transaction.h"
#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// Doors and other objects in the step rule, and what "why not" says of them.
class MovementObjectsTest : public QObject {
    Q_OBJECT

    static std::string getReason(const Scene& scene, Place target) {
        const std::string text = scene.whyNot(target);
        return text.substr(0, text.rfind(": "));
    }

    static SearchWork measureToggle(int side) {
        Level level = flatLevel(side, side);
        for (int index = 0; index < side * side / 128; ++index) {
            addObject(level, "far-" + std::to_string(index), "door", {index * 16 % side, index * 16 / side * 8});
        }
        GameObject door = addObject(level, "gate", "door", {21, 20});
        Navigator navigator(level, level.rules.unitTypes.front());
        const std::size_t closedCount = navigator.range({{{20, 20}}}).size();
        const SearchWork before = navigator.work();
        Transaction edit(level);
        door.properties["open"] = true;
        edit.setEntity(door);
        navigator.levelChanged(edit.takeChanges());
        if (navigator.range({{{20, 20}}}).size() <= closedCount) {
            throw std::logic_error("opening the door did not extend the range");
        }
        return {navigator.work().pagesDerived - before.pagesDerived,
                navigator.work().statesSettled - before.statesSettled};
    }

private slots:
    void aDoorOpensWallTerrainAndReplacesAWall() {
        Scene scene({".#..."});
        scene.addWall({3, 0}, 2);
        for (const bool isOpen : {false, true}) {
            addObject(scene.level, "tile", "door", {1, 0}, {{"open", isOpen}});
            addEdgeObject(scene.level, "edge", "door", {2, 0}, 0, {{"open", true}});
            QCOMPARE(scene.costTo({4, 0}), isOpen ? "4" : "none");
        }
        addEdgeObject(scene.level, "edge", "door", {2, 0}, 0);
        QCOMPARE(scene.whyNot({4, 0}), R"(blocked by the door "edge": a unit beside it can open it: 2,0 > 3,0)");
    }

    void whyNotNamesTheKeyAndItsHolder() {
        Scene scene({"...", "#.#", "..."});
        addObject(scene.level, "gate", "door", {1, 1}, {{"key", referToObject("brass")}});
        const std::string prefix = R"(blocked by the door "gate": it needs the key "brass", which )";
        QCOMPARE(getReason(scene, {0, 2}), prefix + "the level does not have");
        addObject(scene.level, "brass", "key", {2, 0});
        QCOMPARE(getReason(scene, {0, 2}), prefix + "lies at 2,0");
        QCOMPARE(getReason(scene, {1, 1}), prefix + "lies at 2,0");
        addObject(scene.level, "box", "chest", {1, 0});
        addObject(scene.level, "brass", "key", {2, 0}, {{"holder", referToObject("box")}});
        QCOMPARE(getReason(scene, {0, 2}), prefix + R"(is in the chest "box" at 1,0)");
        scene.addUnit({2, 2}, "knight", "enemy");
        scene.level.units.at({"2,2"}).name = "Lord Ash";
        addObject(scene.level, "brass", "key", {2, 0}, {{"holder", EntityReference::to<Unit>({"2,2"})}});
        QCOMPARE(getReason(scene, {0, 2}), prefix + "Lord Ash holds at 2,2");
        QCOMPARE(getReason(scene, {2, 2}), "occupied by Lord Ash");
    }

    void whyNotNamesSwitchesEventsAndBreakableWalls() {
        Scene scene({"...", "#.#", "..."});
        addObject(scene.level, "gate", "door", {1, 1}, {{"sealed", true}});
        const std::string prefix = R"(blocked by the door "gate": )";
        QCOMPARE(getReason(scene, {0, 2}), prefix + "nothing opens it");
        addObject(scene.level, "lever", "switch", {2, 0}, {{"targets", PropertyList{{referToObject("gate")}}}});
        QCOMPARE(getReason(scene, {0, 2}), prefix + R"(the switch "lever" at 2,0 opens it)");
        scene.level.settings.scenario.events.push_back(
            {{"dawn"}, {.turn = 3}, {{.target = referToObject("gate"), .key = "open"}}});
        QCOMPARE(getReason(scene, {0, 2}),
                 prefix + R"(the switch "lever" at 2,0 opens it; or the event "dawn" opens it in turn 3)");
        scene.level.objects.clear();
        addObject(scene.level, "crack", "breakable-wall", {1, 1});
        QCOMPARE(getReason(scene, {0, 2}), R"(blocked by the breakable wall "crack": it can be broken (health 10))");
    }

    void whyNotNamesADistantDoorAndSkipsOneThatCanBeBypassed() {
        Scene scene({std::string(40, '.'), std::string(40, '.'), std::string(39, '#') + '.', std::string(40, '.')});
        scene.start.place = {0, 1};
        addObject(scene.level, "decoy", "door", {5, 1});
        addObject(scene.level, "gate", "door", {39, 2});
        QCOMPARE(scene.whyNot({0, 3}), R"(blocked by the door "gate": a unit beside it can open it: 39,1 > 39,2)");

        Navigator navigator(scene.level, scene.type);
        QCOMPARE(navigator.findBarrier({scene.start}, {0, 3})->object.text, "gate");
        QVERIFY(!navigator.findBarrier({scene.start}, {9, 1}));
        const auto route = Navigator(scene.level, scene.type, resolveOpenEffect).route({scene.start}, {0, 3});
        QCOMPARE(navigator.listBarriers({}, *route).size(), 2U);
    }

    void alliesNeitherBlockNorGuardAndReinforcementsAreAbsent() {
        Scene scene({"...."});
        scene.type.passesAllies = true;
        scene.addUnit({1, 0}, "archer", "neutral");
        QVERIFY(!scene.lit({3, 0}));
        scene.level.units.at({"1,0"}).arrivalTurn = 2;
        QVERIFY(scene.lit({1, 0}) && scene.lit({3, 0}));
        scene.level.units.at({"1,0"}).arrivalTurn = 1;
        scene.level.settings.teams[0].alliance = scene.level.settings.teams[2].alliance = "crown";
        QVERIFY(!scene.lit({1, 0}) && scene.lit({3, 0}));
    }

    void aRouteFindsARoadThatIsCheaperThanAnyTerrain() {
        Scene scene({"..........", "..........", ".........."});
        scene.level.rules.objectTypes.push_back({.id = {"road"}, .effects = {{.traversal = {{.cost = Cost{250000}}}}}});
        Navigator navigator(scene.level, scene.type);
        QCOMPARE(navigator.route({}, {9, 0})->cost().toString(), "9");
        GameObject road{{"road"}, {"road"}, Placement::Area};
        for (int x = 0; x < 10; ++x) {
            road.places.push_back({x, 2});
        }
        Transaction edit(scene.level);
        edit.setEntity(road);
        navigator.levelChanged(edit.takeChanges());
        QCOMPARE(navigator.route({}, {9, 0})->cost().toString(), "5.5");
        QCOMPARE(scene.costTo({9, 0}), "5.5");
    }

    void togglingADoorCostsTheSameOnAnyBoard() {
        const SearchWork small = measureToggle(32);
        const SearchWork large = measureToggle(1024);
        QCOMPARE(small.pagesDerived, 1U);
        QCOMPARE(large.pagesDerived, small.pagesDerived);
        QCOMPARE(large.statesSettled, small.statesSettled);
    }
};

ESCARP_TEST(MovementObjectsTest)

} // namespace escarp::test

#include "movement_objects_test.moc"
