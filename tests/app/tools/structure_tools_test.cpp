#include "core/grid/shapes.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class StructureToolsTest : public QObject {
    Q_OBJECT

    static bool canWalk(const Level& level, Place from, Place to) {
        return Navigator(level, level.rules.unitTypes[0]).route({{from}}, to).has_value();
    }

private slots:
    void aDeckFromABankBridgesTheRiverAndLeavesItWalkable() {
        for (const GridShape shape : allShapes) {
            WorkspaceFixture desk(levelFromRows({"55~~55", "55~~55", "55~~55"}, shape));
            QVERIFY(!canWalk(desk.level(), {0, 1}, {5, 1}));
            desk.drag(ToolId::Deck, {1, 1}, {4, 1});
            QCOMPARE(desk.level().board.tileCount(), 20U);
            QCOMPARE(desk.height({2, 1, 1}), 5);
            QVERIFY(canWalk(desk.level(), {0, 1}, {5, 1}));
            QVERIFY(canWalk(desk.level(), {2, 0}, {2, 2}));

            desk.tools.setBrush(&Brush::activeLayer, 0);
            desk.click(ToolId::Raise, {2, 1});
            QCOMPARE(desk.height({2, 1}), 1);
            QCOMPARE(desk.height({2, 1, 1}), 5);
        }
    }

    void aDeckOverEvenGroundIsAnUpperFloor() {
        WorkspaceFixture desk(flatLevel(3, 3));
        desk.drag(ToolId::Deck, {0, 0}, {1, 1});
        QCOMPARE(desk.level().board.tileCount(), 13U);
        QCOMPARE(desk.height({1, 1, 1}), 4);
    }

    void aRampSharesOutItsRiseWhicheverWayItIsDragged() {
        for (const bool uphill : {true, false}) {
            WorkspaceFixture desk(levelFromRows({"0006"}));
            desk.drag(ToolId::Ramp, {uphill ? 0 : 3, 0}, {uphill ? 3 : 0, 0});
            for (const int x : {0, 1, 2}) {
                QCOMPARE(desk.height({x, 0}), 2 * x);
                QCOMPARE(desk.detail({x, 0}).ramp, (Ramp{0, 2}));
            }
            QVERIFY(canWalk(desk.level(), {0, 0}, {3, 0}));
        }
    }

    void aDraggedWallHasNoGap() {
        for (const GridShape shape : allShapes) {
            WorkspaceFixture desk(flatLevel(7, 7, shape));
            const Grid& grid = desk.level().grid();
            const auto nearCorner = [&](Cell cell, double y) {
                const PlanPoint corner =
                    grid.cornerOffset(grid.sideFacing({0.3, y}) + (y < 0 && !grid.isHex() ? 1 : 0));
                return desk.over(cell, {corner.x * 0.9, corner.y * 0.9});
            };
            desk.drag(ToolId::Wall, {nearCorner({2, 0}, -1), nearCorner({4, 6}, 1)});
            QVERIFY2(!canWalk(desk.level(), {0, 3}, {6, 3}), qPrintable(QString::number(static_cast<int>(shape))));
            QVERIFY(canWalk(desk.level(), {0, 0}, {0, 6}));
            QCOMPARE(desk.document().history().count(), 1);
        }
    }

    void controlRemovesAWallFromEitherSide() {
        WorkspaceFixture desk(flatLevel(2, 1));
        desk.drag(ToolId::Wall, {desk.over({0, 0}, {0.4, 0})});
        QVERIFY(!canWalk(desk.level(), {0, 0}, {1, 0}));
        Pointer otherSide = desk.over({1, 0}, {-0.4, 0});
        otherSide.control = true;
        desk.drag(ToolId::Wall, {otherSide});
        QVERIFY(desk.level() == flatLevel(2, 1));
    }

    void aDropLeadsOneWayAndALadderBoth() {
        WorkspaceFixture desk(levelFromRows({"90"}));
        desk.tools.setBrush(&Brush::link, LinkKind::Drop);
        desk.drag(ToolId::Link, {0, 0}, {1, 0});
        QVERIFY(canWalk(desk.level(), {0, 0}, {1, 0}));
        QVERIFY(!canWalk(desk.level(), {1, 0}, {0, 0}));
        desk.documents.undo();
        desk.tools.setBrush(&Brush::link, LinkKind::Ladder);
        desk.drag(ToolId::Link, {0, 0}, {1, 0});
        desk.drag(ToolId::Link, {1, 0}, {0, 0});
        QCOMPARE(desk.level().links.size(), 1U);
        QVERIFY(canWalk(desk.level(), {1, 0}, {0, 0}));
    }

    void aPropBlocksItsTileAndKeepsUnitsOff() {
        WorkspaceFixture desk(flatLevel(3, 1));
        desk.click(ToolId::Prop, {1, 0});
        QVERIFY(!canWalk(desk.level(), {0, 0}, {2, 0}));
        desk.click(ToolId::Unit, {1, 0});
        QVERIFY(desk.tools.toolPreview().rejected);
        QVERIFY(desk.level().units.empty());
    }

    void aLaneThatIsTooLongToJoinAnotherSaysSo() {
        Level level = flatLevel(limits::laneStops, 3);
        level.lanes[{"short"}] = {{"short"}, "Short", {{0, 2}, {2, 2}, {4, 2}}, {{"walk"}}};
        Lane& full = level.lanes[{"full"}] = {{"full"}, "Full", {}, {{"walk"}}};
        for (int x = 1; x < limits::laneStops; ++x) {
            full.stops.push_back({x, 0});
        }
        WorkspaceFixture desk(level);
        desk.tools.setTool(ToolId::Lane);
        desk.document().select(Selection::of<Lane>({"full"}));
        desk.tools.press(desk.over({2, 2}));
        QCOMPARE(desk.tools.toolPreview().note, "A lane has at most 256 stops");
        desk.tools.release();
        QVERIFY(desk.level() == level);
    }

    void aStopWithoutATileCanBeDraggedOntoOne() {
        Level level = flatLevel(4, 4);
        level.lanes[{"lane"}] = {{"lane"}, "Lane", {{0, 0}, {6, 2}}, {{"walk"}}};
        WorkspaceFixture fixture(level);
        fixture.click(ToolId::Lane, {6, 3});
        QVERIFY(fixture.level() == level);
        fixture.drag(ToolId::Lane, {6, 2}, {3, 2});
        QVERIFY(fixture.level().lanes.at({"lane"}).stops == (std::vector<Place>{{0, 0}, {3, 2}}));
    }

    void draggingOnFromANewUnitTurnsIt() {
        WorkspaceFixture desk(flatLevel(3, 3));
        desk.drag(ToolId::Unit, {1, 1}, {0, 1});
        QCOMPARE(desk.level().unitAt({1, 1})->facing, 2);
        QCOMPARE(desk.document().history().count(), 1);
    }
};

ESCARP_TEST(StructureToolsTest)

} // namespace escarp::test

#include "structure_tools_test.moc"
