#include "core/edit/tile_edits.h"
#include "tests/app/support/workspace_fixture.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class EditSessionTest : public QObject {
    Q_OBJECT

private slots:
    void commitMakesOneStepOfManyEvents() {
        WorkspaceFixture fixture(flatLevel(2, 2));
        EditSession session(fixture.document());
        for (const int x : {0, 1}) {
            setHeight(session.transaction(), {x, 0}, 3);
            session.publish();
        }
        QVERIFY(fixture.document().committedLevel() == flatLevel(2, 2));
        QVERIFY(session.commit(UndoLabel("Raise")));
        QCOMPARE(fixture.document().history().count(), 1);
        QCOMPARE(fixture.document().undoText(), "Raise");
        fixture.documents.undo();
        QVERIFY(fixture.level() == flatLevel(2, 2));
    }

    void destructionCancels() {
        WorkspaceFixture fixture(flatLevel(2, 2));
        {
            EditSession session(fixture.document());
            setHeight(session.transaction(), {0, 0}, 3);
        }
        QVERIFY(fixture.level() == flatLevel(2, 2));
        QVERIFY(!fixture.document().isEditing());
        QCOMPARE(fixture.document().history().count(), 0);
    }

    void anotherSessionHasTheOwnerEndThisOne() {
        WorkspaceFixture fixture(flatLevel(2, 2));
        EditSession committed(fixture.document(), [&] { committed.commit({}); });
        setHeight(committed.transaction(), {0, 0}, 3);
        EditSession cancelled(fixture.document());
        setHeight(cancelled.transaction(), {1, 0}, 3);
        const EditSession last(fixture.document());
        QVERIFY(!committed.isOpen());
        QVERIFY(!cancelled.isOpen());
        QVERIFY(fixture.level() == levelFromRows({"30", "00"}));
    }

    void commitRejectsALevelPastALimit() {
        WorkspaceFixture fixture(flatLevel(2, 2));
        EditSession session(fixture.document());
        for (int index = 0; index < 4097; ++index) {
            session.transaction().setEntity(Region{.id = {"region-" + std::to_string(index)}, .name = "Region"});
        }
        QVERIFY(!session.commit({}));
        QVERIFY(fixture.level() == flatLevel(2, 2));
        ESCARP_VERIFY_CONTAINS(fixture.errors.join('\n'), "4096");
    }

    void anEditThatThrowsLosesNothing_data() {
        QTest::addColumn<int>("stepCount");
        QTest::newRow("edit") << -1;
        QTest::newRow("short area") << 1;
        QTest::newRow("background area") << INT_MAX;
    }
    void anEditThatThrowsLosesNothing() {
        QFETCH(int, stepCount);
        WorkspaceFixture fixture(flatLevel(2, 2));
        fixture.click(ToolId::Raise, {1, 1});
        const Level expected = fixture.level();
        const auto change = [](Transaction& edit) -> Result<EditResult> {
            setHeight(edit, {0, 0}, 9);
            throw std::bad_alloc();
        };
        if (stepCount < 0) {
            fixture.document().edit({}, [&](Transaction& edit) { return change(edit).transform([](auto&&) {}); });
        } else {
            fixture.document().editArea({{}, static_cast<std::size_t>(stepCount), change});
        }
        QTRY_COMPARE(fixture.errors, QStringList{"There is not enough memory"});
        QVERIFY(fixture.level() == expected);
        fixture.click(ToolId::Raise, {1, 1});
        QCOMPARE(fixture.document().history().count(), 2);
    }

    void cancelledWorkStopsWithinAFewThousandTiles() {
        Level level = flatLevel(largeBoardSide, largeBoardSide);
        WorkProgress progress;
        progress.cancel();
        int steps = 0;
        Transaction edit(level, progress, 1);
        QVERIFY_THROWS_EXCEPTION(Transaction::Abandoned, edit.before().board.forEachTile([&](Place place, Tile) {
            ++steps;
            setHeight(edit, place, 1);
        }));
        QVERIFY(steps < 5000);
    }

    void aStrokePastTheRegionLimitIsRejected() {
        Level level = flatLevel(2, 2);
        for (int index = 0; index < 4096; ++index) {
            const RegionId id{"region-" + std::to_string(index)};
            level.regions[id] = {.id = id, .name = "Region"};
        }
        WorkspaceFixture fixture(level);
        fixture.click(ToolId::Region, {0, 0});
        QVERIFY(fixture.level() == level);
        QVERIFY(!fixture.document().isModified());
        ESCARP_VERIFY_CONTAINS(fixture.errors.join('\n'), "4096");
    }
};

ESCARP_TEST(EditSessionTest)

} // namespace escarp::test

#include "edit_session_test.moc"
