#include "core/grid/shapes.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class BrushTest : public QObject {
    Q_OBJECT

    /// From the south, 30 degrees above the horizon.
    static Pointer slantedAt(double x, double y) {
        const BoardPoint direction{0, std::sqrt(0.75), -0.5};
        return {{BoardPoint{x, y, 0} - direction * 50, direction}};
    }

private slots:
    void aFastStrokeLeavesNoGap() {
        for (const GridShape shape : allShapes) {
            WorkspaceFixture desk(flatLevel(12, 12, shape));
            desk.tools.chooseTerrain({"water"});
            desk.drag(ToolId::Terrain, {1, 1}, {10, 7});
            for (const Cell cell : lineOfCells(desk.level().grid(), {1, 1}, {10, 7})) {
                QCOMPARE(desk.terrain(Place::at(cell, 0)), "water");
                QCOMPARE(desk.height(Place::at(cell, 0)), 0);
            }
            QCOMPARE(desk.document().history().count(), 1);
        }
    }

    void aStrokeLiftsEachTileOnce() {
        WorkspaceFixture desk(levelFromRows({"~2.", "...", "..."}));
        desk.tools.setBrush(&Brush::size, 3);
        desk.drag(ToolId::Raise, {desk.over({0, 0}), desk.over({2, 2}), desk.over({0, 0}), desk.over({2, 0})});
        QCOMPARE(desk.height({0, 0}), 1);
        QCOMPARE(desk.height({1, 0}), 3);
        QCOMPARE(desk.terrain({0, 0}), "water");
        QCOMPARE(desk.level().board.tileCount(), 9U);
    }

    void aStrokeDoesNotWanderAsTheGroundRises() {
        WorkspaceFixture desk(flatLevel(9, 9));
        desk.tools.setBrush({.height = 12, .size = 3});
        desk.drag(ToolId::SetHeight, std::vector(20, slantedAt(4, 6)));
        for (const Cell cell : rectangleCells({0, 0}, {8, 8})) {
            QCOMPARE(desk.height(Place::at(cell, 0)), (CellRect{{3, 5}, {5, 7}}.contains(cell) ? 12 : 0));
        }
    }

    void repeatedClicksKeepToOneTile() {
        WorkspaceFixture desk(flatLevel(9, 9));
        for (int click = 0; click < 5; ++click) {
            desk.drag(ToolId::Lower, {slantedAt(4, 4)});
        }
        QCOMPARE(desk.height({4, 4}), -5);
        QCOMPARE(desk.height({4, 5}), 0);
    }

    void paintingPastTheEdgeGrowsTheBoardButKeepsItsHoles() {
        WorkspaceFixture desk(levelFromRows({"3 333"}));
        desk.tools.chooseTerrain({"water"});
        desk.drag(ToolId::Terrain, {4, 0}, {-2, 0});
        QCOMPARE(desk.level().board.bounds(), (CellRect{{-2, 0}, {4, 0}}));
        QCOMPARE(desk.height({-2, 0}), 3);
        QVERIFY(!desk.level().board.at({1, 0}).exists());
        desk.click(ToolId::Terrain, {1, 0});
        QCOMPARE(desk.terrain({1, 0}), "water");
    }

    void addTileLeavesExistingTilesAlone() {
        WorkspaceFixture desk(levelFromRows({"3 3"}));
        desk.tools.setBrush({.terrain = {"wall"}, .height = 1});
        desk.drag(ToolId::AddTile, {0, 0}, {2, 0});
        QCOMPARE(desk.terrain({0, 0}), "grass");
        QCOMPARE(desk.terrain({1, 0}), "wall");
        QCOMPARE(desk.height({1, 0}), 1);
    }

    void paintingPastTheLimitSaysSo() {
        WorkspaceFixture desk(flatLevel(2, 1));
        desk.tools.press(desk.over({0, 0}));
        desk.tools.point(desk.over({3000, 0}));
        QVERIFY(desk.tools.toolPreview().rejected);
        QVERIFY(desk.tools.toolPreview().note.contains("2048"));
        QCOMPARE(desk.level().board.bounds().width(), limits::boardSide);
    }

    void escapeCancelsAStrokeAndLeavesNoUndoStep() {
        WorkspaceFixture desk(flatLevel(5, 5));
        desk.tools.setTool(ToolId::Erase);
        desk.tools.press(desk.over({0, 0}));
        desk.tools.point(desk.over({4, 0}));
        QCOMPARE(desk.level().board.tileCount(), 20U);
        desk.tools.escape();
        desk.tools.point(desk.over({4, 4}));
        desk.tools.release();
        QVERIFY(desk.level() == flatLevel(5, 5));
        QCOMPARE(desk.document().history().count(), 0);
    }
};

ESCARP_TEST(BrushTest)

} // namespace escarp::test

#include "brush_test.moc"
