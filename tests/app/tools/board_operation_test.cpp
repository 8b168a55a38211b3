#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class BoardOperationTest : public QObject {
    Q_OBJECT

private slots:
    void anOperationThatWasAppliedSurvivesAChangeOfTab() {
        WorkspaceFixture desk(flatLevel(2 * largeBoardSide, 2 * largeBoardSide));
        desk.workspace.operation.open(OperationKind::Generate);
        desk.workspace.operation.apply();
        desk.workspace.documents.add({flatLevel(2, 2), {"Other"}});
        QCOMPARE(desk.workspace.documents.count(), 2);
        QVERIFY(desk.workspace.documents.at(0).isModified());
    }

    void anOperationAppliesItsLastSettings() {
        WorkspaceFixture desk(flatLevel(largeBoardSide, largeBoardSide));
        BoardOperation& operation = desk.workspace.operation;
        operation.open(OperationKind::Scatter);
        for (const char* const terrain : {"water", "wall"}) {
            operation.adjust({.scatter = {.share = 1}, .scattered = {terrain}});
        }
        operation.apply();
        QTRY_VERIFY_WITH_TIMEOUT(!operation.kind(), 60000);
        QVERIFY(desk.terrain({0, 0}) == "wall");
        QVERIFY(desk.terrain({largeBoardSide - 1, largeBoardSide - 1}) == "wall");
        desk.documents.undo();
        operation.open(OperationKind::Generate);
        operation.cancel();
        QVERIFY(desk.level() == flatLevel(largeBoardSide, largeBoardSide));
        QVERIFY(!desk.documents.tasks().isBusy());
    }
};

ESCARP_TEST(BoardOperationTest)

} // namespace escarp::test

#include "board_operation_test.moc"
