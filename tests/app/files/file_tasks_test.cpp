#include "tests/app/support/file_fixture.h"

#include <QSemaphore>

namespace escarp::test {

class FileTasksTest : public QObject {
    Q_OBJECT

    using Kind = FileTasks::Kind;

    /// Stands in for a slow disk: work of this kind waits until `open` is called.
    struct Gate {
        std::shared_ptr<QSemaphore> pass = std::make_shared<QSemaphore>();

        Gate(FileTasks& work, Kind kind) {
            work.setTimeout(0);
            work.run(
                kind, "Waiting", [held = pass](WorkProgress&) { return held->tryAcquire(1, 20'000); }, std::identity());
        }
        void open() const { pass->release(); }
    };

    /// Starts a save whose result is still to come.
    static void beginSave(FileFixture& desk) {
        desk.prompts.asking = true;
        QVERIFY(desk.files.save());
        desk.prompts.asking = false;
        QVERIFY(desk.tasks.label().startsWith("Saving"));
        QVERIFY(desk.document().isModified());
    }

private slots:
    void anEditDuringASaveIsNotTakenForSaved() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", flatLevel(2, 2));
        FileFixture desk({path});
        desk.raise();
        beginSave(desk);
        desk.raise();
        QTRY_VERIFY(desk.told.startsWith("Saved a.escarp"));
        QVERIFY(desk.document().isModified());
        QVERIFY(heightIn(path) == 1);
        desk.documents.undo();
        QVERIFY(!desk.document().isModified());
    }

    void aSaveThatFailsLaterLeavesNoStepMarkedAsSaved() {
        const TemporaryDirectory scratch;
        FileFixture desk;
        desk.files.create(flatLevel(2, 2));
        desk.raise();
        desk.prompts.answer = scratch.path("no/a.escarp");
        beginSave(desk);
        desk.raise();
        QTRY_VERIFY(desk.prompts.shown.back().contains("not saved"));
        desk.documents.undo();
        QVERIFY(desk.document().isModified());
        QVERIFY(desk.document().origin().path.isEmpty());
    }

    void resultsFindTheirLevelBehindAnother() {
        const TemporaryDirectory scratch;
        FileFixture desk({stored(scratch, "other.escarp", flatLevel(1, 1))});
        desk.files.create(flatLevel(2, 2));
        desk.raise();
        const Gate gate(desk.tasks, Kind::Export);
        desk.prompts.answer = scratch.path("a.csv");
        QVERIFY(desk.files.exportAs());
        desk.prompts.answer = scratch.path("a.escarp");
        beginSave(desk);
        desk.documents.activate(0);
        QTRY_COMPARE(desk.documents.at(1).origin().name, "a.escarp");
        QVERIFY(!desk.documents.at(1).isModified());
        gate.open();
        QTRY_COMPARE(desk.documents.at(1).level().settings.exports.size(), 1U);
        QVERIFY(desk.documents.at(1).isModified());
        QVERIFY(!desk.document().isModified());
        QVERIFY(desk.level() == flatLevel(1, 1));
        desk.documents.activate(1);
        desk.documents.undo();
        QVERIFY(desk.level().settings.exports.empty());
        QVERIFY(!desk.document().isModified());
    }

    void closingAndQuittingWaitForWhatIsBeingWritten() {
        const TemporaryDirectory scratch;
        Level level = flatLevel(2, 1);
        level.settings.exports = {{"a.csv", "csv"}};
        const QString path = stored(scratch, "a.escarp", level);
        FileFixture desk({path});
        desk.tasks.setTimeout(0);
        desk.raise();
        beginSave(desk);
        QVERIFY(desk.files.mayCloseAll());
        QCOMPARE(scratch.read("a.csv"), "1,0\n");
        desk.raise();
        beginSave(desk);
        QVERIFY(desk.files.close(0));
        QVERIFY(heightIn(path) == 2);
        QVERIFY(desk.prompts.shown.isEmpty());
    }

    void cancelledWorkOpensAndWritesNothing() {
        const TemporaryDirectory scratch;
        FileFixture desk({stored(scratch, "a.escarp", flatLevel(2, 2))});
        const Gate opening(desk.tasks, Kind::Open);
        const Gate exporting(desk.tasks, Kind::Export);
        desk.prompts.answer = scratch.path("a.csv");
        QVERIFY(desk.files.open(stored(scratch, "b.escarp", flatLevel(3, 3))));
        QVERIFY(desk.files.exportAs());
        desk.tasks.cancel(Kind::Open);
        desk.tasks.cancel(Kind::Export);
        opening.open();
        exporting.open();
        desk.prompts.answer = scratch.path("c.csv");
        QVERIFY(desk.files.open(stored(scratch, "c.escarp", flatLevel(4, 4))));
        QVERIFY(desk.files.exportAs());
        QTRY_VERIFY(!desk.tasks.visibleKind());
        QVERIFY(desk.documents.count() == 2);
        QVERIFY(desk.level().board == flatLevel(4, 4).board);
        QVERIFY(!QFile::exists(scratch.path("a.csv")));
        QVERIFY(QFile::exists(scratch.path("c.csv")));
    }

    void aLevelArrivesOnceAndNotDuringAStroke() {
        const TemporaryDirectory scratch;
        FileFixture desk({stored(scratch, "a.escarp", flatLevel(2, 2))});
        const Gate gate(desk.tasks, Kind::Open);
        const QString path = stored(scratch, "b.escarp", flatLevel(3, 3));
        QVERIFY(desk.files.open(path));
        QVERIFY(desk.files.open(path));
        desk.tools.setTool(ToolId::Raise);
        desk.tools.press(desk.over({0, 0}));
        gate.open();
        QTest::qWait(200);
        QVERIFY(desk.documents.count() == 1);
        QVERIFY(desk.tools.isDragging());
        desk.tools.release();
        QTRY_VERIFY(!desk.tasks.visibleKind());
        QVERIFY(desk.documents.count() == 2);
        QVERIFY(desk.documents.at(0).isModified());
    }

    void aTaskThatRunsOutOfMemoryFailsAndLosesNoWork() {
        const TemporaryDirectory directory;
        const QString path = stored(directory, "a.escarp", flatLevel(2, 2));
        FileFixture fixture({path});
        fixture.raise();
        const auto exhaustMemory = [](WorkProgress&) -> bool { throw std::bad_alloc(); };
        QVERIFY(!fixture.tasks.run(Kind::Save, "Saving", exhaustMemory, std::identity()));
        ESCARP_VERIFY_CONTAINS(fixture.errors.join('\n'), "there is not enough memory");
        QVERIFY(fixture.document().isModified());
        QVERIFY(fixture.files.save());
        QCOMPARE(heightIn(path), 1);
    }
};

ESCARP_TEST(FileTasksTest)

} // namespace escarp::test

#include "file_tasks_test.moc"
