#include "app/tools/selection_commands.h"
#include "core/edit/tile_edits.h"
#include "tests/app/support/gated_edit.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class LevelDocumentTest : public QObject {
    Q_OBJECT

private slots:

    void theLevelChangesOnlyOnceTheWorkHasEnded() {
        QSemaphore gate;
        WorkspaceFixture desk(flatLevel(4, 4));
        desk.tools.editArea(createGatedEdit(gate));
        int heightAfterwards = -1;
        desk.documents.tasks().runWhenIdle([&] { heightAfterwards = desk.height({0, 0}); });
        desk.click(ToolId::Raise, {2, 2});
        const bool untouched = desk.level() == flatLevel(4, 4);
        const QString label = desk.documents.tasks().label();
        gate.release();
        QVERIFY(untouched);
        QCOMPARE(label, "Gated");
        QTRY_COMPARE(heightAfterwards, 7);
        QVERIFY(desk.documents.selection() == Selection::ofTile({0, 0}));
        QVERIFY(desk.document().history().count() == 1);
        QVERIFY(desk.documents.tasks().label().isEmpty());
    }

    void escapeLeavesNothingOfIt() {
        QSemaphore gate;
        WorkspaceFixture desk(flatLevel(4, 4));
        desk.tools.editArea(createGatedEdit(gate));
        desk.tools.escape();
        gate.release(2);
        QVERIFY(desk.level() == flatLevel(4, 4));
        QVERIFY(desk.document().history().count() == 0);
        desk.click(ToolId::Raise, {2, 2});
        desk.tools.editArea(createGatedEdit(gate));
        desk.documents.tasks().waitForResult();
        QVERIFY(desk.height({2, 2}) == 1);
        QVERIFY(desk.document().history().count() == 2);
    }

    void hugeAndSmallStepsUndoAndRedoInAnyMix() {
        WorkspaceFixture desk(flatLevel(largeBoardSide, largeBoardSide));
        std::vector<Level> stages{desk.level()};
        const auto keep = [&] {
            desk.documents.tasks().waitForResult();
            QVERIFY(desk.level() != stages.back());
            stages.push_back(desk.level());
        };
        desk.click(ToolId::Prop, {3, 3});
        keep();
        desk.tools.setBrush(&Brush::terrain, {"water"});
        desk.click(ToolId::Fill, {9, 9});
        keep();
        desk.tools.setBrush(&Brush::terrain, {"wall"});
        desk.click(ToolId::Terrain, {5, 5});
        keep();
        selectAll(desk.workspace.documents, desk.workspace.tools);
        desk.drag(ToolId::Select, {20, 20}, {23, 20});
        keep();
        QCOMPARE(desk.terrain({8, 5}), "wall");
        desk.drag(ToolId::Rectangle, {3, 0}, {largeBoardSide, largeBoardSide - 1});
        keep();
        deleteSelection(desk.workspace.documents, desk.workspace.tools);
        keep();
        QCOMPARE(desk.level().board.tileCount(), 0U);

        std::size_t listed = 0;
        connect(&desk.documents, &DocumentManager::levelChanged,
                [&](const ChangeSet& changes) { listed += changes.tiles.size(); });
        for (const int step : {5, 0, 3, 1, 6, 2, 4}) {
            desk.documents.setHistoryIndex(step);
            QVERIFY(desk.level() == stages.at(step));
        }
        QVERIFY2(listed < ChangeSet::maxListedCount, "Huge steps are swapped whole, not tile by tile");
    }
};

ESCARP_TEST(LevelDocumentTest)

} // namespace escarp::test

#include "level_document_test.moc"
