#include "core/edit/area_edits.h"
#include "core/edit/entity_edits.h"
#include "core/edit/rule_edits.h"
#include "core/edit/tile_edits.h"
#include "tests/support/boards.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class EntityEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aReplacementTakesOverEveryReference() {
        Level level = flatLevel(3, 1);
        const MovementTypeId horse = addMovementType(level.rules, "Horse");
        const MovementTypeId bird = addMovementType(level.rules, "Bird");
        const UnitTypeId bat = addUnitType(level.rules, "Bat", {});
        const UnitTypeId rat = addUnitType(level.rules, "Rat", {});
        level.links[{"only"}] = {.id = {"only"}, .allowed = {{horse}}};
        level.links[{"both"}] = {.id = {"both"}, .allowed = {{bird, horse}}};
        level.links[{"all"}] = {.id = {"all"}};
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}}, {{"walk"}, bat}};
        level.regions[{"r"}] = {.id = {"r"}, .team = {"neutral"}};
        Transaction edit(level);
        removeMovementType(edit, horse, bird);
        removeUnitType(edit, bat, rat);
        removeTeam(edit, {"neutral"}, {"enemy"});
        QVERIFY(level.links.at({"only"}).allowed == std::vector{bird});
        QVERIFY(level.links.at({"both"}).allowed == std::vector{bird});
        QVERIFY(!level.links.at({"all"}).allowed);
        QVERIFY((level.lanes.at({"a"}).creeps == std::vector<UnitTypeId>{{"walk"}, rat}));
        QCOMPARE(level.regions.at({"r"}).team.text, "enemy");
    }

    void aNewRegionDoesNotInheritTheReferencesOfADeletedOne() {
        Level level = flatLevel(3, 1);
        Transaction edit(level);
        const RegionId keep = addEntity(edit, Region{.name = "Keep"});
        edit.setEntity(Unit{.id = {"a"}, .orders = Orders::Objective, .goal = keep});
        deleteEntity(edit, EntityReference::to<Region>(keep));
        QCOMPARE(addEntity(edit, Region{.name = "Keep"}), keep);
        QVERIFY(level.units.at({"a"}).goal.empty());
    }

    void aLaneIsErasedWithItsLastTile() {
        Level level = flatLevel(4, 1);
        level.lanes[{"gone"}] = {{"gone"}, "Gone", {{0, 0}, {1, 0}}};
        level.lanes[{"kept"}] = {{"kept"}, "Kept", {{1, 0}, {3, 0}}};
        Transaction edit(level);
        eraseTiles(edit, std::array{Place{0, 0}, Place{1, 0}});
        QVERIFY(!level.lanes.contains({"gone"}));
        QCOMPARE(level.lanes.at({"kept"}).stops, (PlaceList{{1, 0}, {3, 0}}));
    }

    void resizingCropsLanes() {
        Level level = flatLevel(6, 1);
        level.lanes[{"cropped"}] = {{"cropped"}, "Cropped", {{0, 0}, {2, 0}, {5, 0}}};
        level.lanes[{"outside"}] = {{"outside"}, "Outside", {{4, 0}, {9, 0}}};
        Transaction edit(level);
        QVERIFY(resizeBoard(edit, {{0, 0}, {3, 0}}, {}));
        QCOMPARE(level.lanes.size(), 1U);
        QCOMPARE(level.lanes.at({"cropped"}).stops, (PlaceList{{0, 0}, {2, 0}}));
    }
};

ESCARP_TEST(EntityEditsTest)

} // namespace escarp::test

#include "entity_edits_test.moc"
