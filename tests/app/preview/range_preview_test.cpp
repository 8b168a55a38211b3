#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class RangePreviewTest : public QObject {
    Q_OBJECT

    static Level corridor() {
        Level level = flatLevel(12, 1);
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"enemy"}, {8, 0}};
        return level;
    }

private slots:
    void aUnitGoesOnWithWhatIsLeftAndLeavingPutsItBack() {
        WorkspaceFixture desk(corridor());
        const RangePreview& preview = desk.workspace.preview;
        desk.click(ToolId::Preview, {0, 0});
        desk.click(ToolId::Preview, {3, 0});
        QCOMPARE(preview.lead()->range.size(), 5U);
        desk.click(ToolId::Preview, {5, 0});
        QCOMPARE(preview.lead()->range.size(), 1U);

        desk.click(ToolId::Preview, {8, 0});
        QVERIFY(preview.lead()->reached({6, 0}) != nullptr);
        QVERIFY(preview.lead()->reached({4, 0}) == nullptr);

        desk.tools.escape();
        QVERIFY(preview.lead() == nullptr);
        QVERIFY(preview.shownUnits() == corridor().units);
        QVERIFY(desk.level() == corridor());
        QVERIFY(!desk.document().isModified());
    }

    void aPinnedRangeFollowsEveryEventOfAStrokeAndItsUndo() {
        WorkspaceFixture desk(corridor());
        const RangePreview& preview = desk.workspace.preview;
        desk.click(ToolId::Preview, {0, 0});
        desk.tools.setPinned({"a"}, true);
        desk.tools.setTool(ToolId::Terrain);
        desk.tools.chooseTerrain({"water"});
        desk.tools.press(desk.over({2, 0}));
        QCOMPARE(preview.lead()->range.size(), 4U);
        desk.tools.point(desk.over({1, 0}));
        QCOMPARE(preview.lead()->range.size(), 2U);
        desk.tools.release();
        desk.documents.undo();
        QCOMPARE(preview.lead()->range.size(), 6U);

        desk.click(ToolId::Erase, {0, 0});
        QVERIFY(preview.previewUnits().empty());
        desk.documents.undo();
        QVERIFY(preview.lead() != nullptr);
        QVERIFY(preview.lead()->pinned);
    }

    void waypointsBendTheRoute() {
        WorkspaceFixture desk(flatLevel(5, 5));
        desk.click(ToolId::Preview, {0, 0});
        Pointer waypoint = desk.over({1, 1});
        waypoint.shift = true;
        desk.drag(ToolId::Preview, {waypoint});
        desk.tools.point(desk.over({2, 0}));
        QCOMPARE(desk.tools.toolPreview().note, "Costs 4");
        desk.tools.escape();
        QCOMPARE(desk.tools.toolPreview().note, "Costs 2");
    }

    void aFifthRangeIsRejectedAndTheFourStay() {
        WorkspaceFixture desk(flatLevel(40, 1));
        RangePreview& preview = desk.workspace.preview;
        int rejections = 0;
        connect(&preview, &RangePreview::rejected, [&] { ++rejections; });
        for (const int x : {0, 8, 16, 24, 32}) {
            desk.click(ToolId::Preview, {x, 0});
            desk.tools.setPinned(UnitId(preview.lead()->unit.id), true);
        }
        QCOMPARE(rejections, 1);
        QCOMPARE(preview.previewUnits().size(), 4U);
        QCOMPARE(preview.previewUnits().back().slot, 3);
    }

    void laterTurnsOfAWideRangeFollowThisOne() {
        Level level = flatLevel(largeBoardSide, largeBoardSide);
        level.rules.unitTypes.front().move = Cost::points(20);
        WorkspaceFixture desk(level);
        RangePreview& preview = desk.workspace.preview;
        desk.click(ToolId::Preview, {0, 0});
        preview.setOptions({.turns = 9});
        QCOMPARE(preview.lead()->range.size(), 21U * 22 / 2);
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isSearching(), 60000);
        QCOMPARE(preview.lead()->range.size(), 181U * 182 / 2);
    }
};

ESCARP_TEST(RangePreviewTest)

} // namespace escarp::test

#include "range_preview_test.moc"
