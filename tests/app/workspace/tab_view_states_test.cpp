#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class TabViewStatesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTabKeepsItsHistorySelectionAndPinnedRanges() {
        WorkspaceFixture desk(flatLevel(3, 3));
        desk.click(ToolId::Unit, {1, 1});
        const UnitId unit = desk.level().units.begin()->first;
        desk.document().select(Selection::of<Unit>(unit));
        desk.workspace.preview.follow(unit);
        desk.tools.setPinned(unit, true);

        desk.workspace.files.create(flatLevel(1, 1));
        QVERIFY(desk.documents.selection().empty());
        QVERIFY(desk.workspace.preview.previewUnits().empty());
        desk.documents.undo();
        desk.click(ToolId::Raise, {0, 0});
        desk.workspace.documents.move(1, 0);
        desk.workspace.documents.activate(1);
        QVERIFY(desk.documents.selection().entity.getId<Unit>() == unit);
        QVERIFY(desk.workspace.preview.lead()->pinned);
        QCOMPARE(desk.workspace.preview.lead()->range.size(), 9U);
        desk.documents.undo();
        QVERIFY(desk.level() == flatLevel(3, 3));

        QVERIFY(desk.workspace.files.close(1));
        QCOMPARE(desk.height({0, 0}), 1);
        QVERIFY(!desk.workspace.files.close(0));
        desk.documents.undo();
        QVERIFY(desk.workspace.files.close(0));
        QVERIFY(desk.workspace.documents.count() == 0);
        QVERIFY(desk.workspace.documents.isStartPageShown());
    }
};

ESCARP_TEST(TabViewStatesTest)

} // namespace escarp::test

#include "tab_view_states_test.moc"
