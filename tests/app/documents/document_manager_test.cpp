#include "tests/app/support/gated_edit.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

namespace escarp::test {

class DocumentManagerTest : public QObject {
    Q_OBJECT

    static QString getTabNames(const DocumentManager& documents) {
        QString names;
        for (int index = 0; index < documents.count(); ++index) {
            names += documents.at(index).origin().name;
        }
        return names;
    }

private slots:
    void anEditReachesAnInactiveDocumentWithoutSignallingTheViews() {
        WorkspaceFixture fixture(flatLevel(2, 2));
        fixture.click(ToolId::Raise, {0, 0});
        LevelDocument& first = fixture.document();
        fixture.documents.add({flatLevel(1, 1), {"Other"}});
        const QSignalSpy changes(&fixture.documents, &DocumentManager::levelChanged);
        first.edit({}, [](Transaction& edit) -> Result<void> {
            setHeight(edit, {1, 1}, 4);
            return {};
        });
        QVERIFY(first.level() == levelFromRows({"10", "04"}));
        QCOMPARE(changes.size(), 0);
        QVERIFY(!fixture.documents.undoGroup().canUndo());

        fixture.documents.activate(0);
        QCOMPARE(&fixture.level(), &first.level());
        fixture.documents.undo();
        QCOMPARE(changes.size(), 1);
        QVERIFY(first.level() == levelFromRows({"10", "00"}));
    }

    void movingAndClosingTabsKeepsTheActiveDocument() {
        DocumentManager documents;
        for (const QString name : {"a", "b", "c", "d"}) {
            documents.add({flatLevel(1, 1), {name, '/' + name}});
        }
        documents.activate(1);
        documents.move(0, 2);
        QCOMPARE(getTabNames(documents), "bcad");
        documents.move(3, -5);
        QCOMPARE(getTabNames(documents), "dbca");
        documents.remove(0);
        QCOMPARE(documents.active().origin().name, "b");
        documents.remove(0);
        QCOMPARE(documents.active().origin().name, "c");
    }

    void commandsThatWaitNeverActOnAnotherLevel() {
        QSemaphore gate;
        WorkspaceFixture desk(flatLevel(4, 4));
        desk.tools.editArea(createGatedEdit(gate));
        bool ran = false;
        desk.documents.tasks().runWhenIdle([&] { ran = true; });
        gate.release();
        desk.workspace.documents.add({flatLevel(2, 2), {"Other"}});
        QCoreApplication::processEvents();
        QVERIFY(!ran);
        QCOMPARE(desk.workspace.documents.count(), 2); // Its first edit was under way, so it has kept its tab.
        QCOMPARE(desk.workspace.documents.at(0).level().board.at({0, 0}).height, 7);
    }

    void anotherTabWaitsForIt() {
        QSemaphore gate;
        WorkspaceFixture desk(flatLevel(4, 4));
        desk.tools.editArea(createGatedEdit(gate));
        gate.release();
        const LevelDocument& first = desk.document();
        desk.documents.add({flatLevel(2, 2)});
        QVERIFY(first.level().board.at({0, 0}).height == 7);
        QVERIFY(first.history().count() == 1);
        QVERIFY(desk.level() == flatLevel(2, 2));
    }
};

ESCARP_TEST(DocumentManagerTest)

} // namespace escarp::test

#include "document_manager_test.moc"
