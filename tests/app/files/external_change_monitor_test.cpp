#include "app/files/external_change_monitor.h"

#include "tests/app/support/file_fixture.h"

namespace escarp::test {

class ExternalChangeMonitorTest : public QObject {
    Q_OBJECT

    struct WatchedDesk : FileFixture {
        ExternalChangeMonitor changes{documents, files};

        /// Returns after the first look, so that only the system's word of a change can bring on another.
        explicit WatchedDesk(const QStringList& paths) {
            std::ranges::for_each(paths, [this](const QString& path) { files.open(path); });
            rest();
        }
        void rest(int milliseconds = 20) {
            QTest::qWait(milliseconds);
            QTRY_VERIFY(!tasks.isBusy(FileTasks::Kind::Check));
        }
    };

    static Level ofHeight(int height) { return levelFromRows({std::to_string(height) + "0"}); }

private slots:
    void aCleanLevelReloadsHoweverTheFileWasWritten() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "maps/a.escarp", ofHeight(0));
        WatchedDesk desk({path});
        stored(scratch, "maps/a.escarp", ofHeight(1));
        QTRY_COMPARE(desk.height({0, 0}), 1);
        scratch.write("maps/a.escarp", contentsOf(stored(scratch, "b.escarp", ofHeight(2))));
        QTRY_COMPARE(desk.height({0, 0}), 2);

        QVERIFY(QDir(scratch.path("maps")).removeRecursively());
        QTRY_VERIFY(desk.told.contains("a.escarp has been moved or deleted"));
        QVERIFY(desk.document().isModified());
        QVERIFY(desk.height({0, 0}) == 2);
        stored(scratch, "maps/a.escarp", ofHeight(3));
        QTRY_COMPARE(desk.height({0, 0}), 3);
        QVERIFY(!desk.document().isModified());
        QVERIFY(desk.prompts.shown.isEmpty());
    }

    void itsOwnSaveAndAnUnchangedRewriteCostNoHistory() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", ofHeight(0), "a.escarp-rules");
        WatchedDesk desk({path});
        desk.raise();
        desk.changeRules(rulesWithMove(9));
        QVERIFY(desk.files.save());
        desk.raise();
        scratch.write("a.escarp", contentsOf(path));
        desk.rest(500);
        QVERIFY(desk.document().history().count() == 3);
        QVERIFY(desk.prompts.shown.isEmpty());
    }

    void aChangedLevelAsksAndNeitherVersionIsLost() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", ofHeight(0));
        WatchedDesk desk({path});
        desk.raise();
        desk.prompts.choice = "Keep Mine";
        stored(scratch, "a.escarp", ofHeight(5));
        QTRY_COMPARE(desk.prompts.shown.size(), 1);
        desk.changes.scheduleCheck();
        desk.rest(300);
        desk.documents.undo();
        QVERIFY(desk.height({0, 0}) == 0);
        QVERIFY(desk.document().isModified());
        QVERIFY(desk.prompts.shown.size() == 1);

        desk.documents.redo();
        desk.prompts.choice = "Reload";
        stored(scratch, "a.escarp", ofHeight(6));
        QTRY_COMPARE(desk.height({0, 0}), 6);
        QVERIFY(!desk.document().isModified());
        QCOMPARE(heightsInBackupsOf(path), QList{1});
    }

    void aSaveAsksAboutAChangeThatNobodyHasNoticed() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", ofHeight(0));
        FileFixture desk({path});
        desk.raise();
        const QDateTime time = QFileInfo(path).lastModified();
        QFile theirs(stored(scratch, "a.escarp", ofHeight(5))); // Of the same size, and now of the same time.
        QVERIFY(theirs.open(QIODevice::ReadOnly));
        QVERIFY(theirs.setFileTime(time, QFile::FileModificationTime));
        theirs.close();
        desk.prompts.answer = path;
        QVERIFY(!desk.files.save());
        QVERIFY(!desk.files.saveAs());
        ESCARP_VERIFY_CONTAINS(desk.prompts.shown.front(), "a.escarp has been changed by another program");
        QVERIFY(heightIn(path) == 5);
        QVERIFY(desk.document().isModified());
        desk.prompts.agrees = true;
        QVERIFY(desk.files.save());
        QVERIFY(!desk.document().isModified());
        QCOMPARE(heightsInBackupsOf(path), (QList{1, 5}));
    }

    void levelsBehindCatchUpAsTheyComeForward() {
        const TemporaryDirectory scratch;
        WatchedDesk desk({stored(scratch, "clean.escarp", ofHeight(0), "a.escarp-rules"),
                          stored(scratch, "edited.escarp", ofHeight(0))});
        desk.raise();
        desk.files.create(ofHeight(0));
        Level theirs = ofHeight(5);
        theirs.rules = rulesWithMove(9);
        stored(scratch, "clean.escarp", theirs, "a.escarp-rules");
        stored(scratch, "edited.escarp", theirs);
        desk.rest(300);
        QVERIFY(desk.prompts.shown.isEmpty());
        QVERIFY(desk.documents.activeIndex() == 2);
        desk.documents.activate(0);
        QTRY_COMPARE(desk.height({0, 0}), 5);
        QVERIFY(desk.level().rules == theirs.rules);
        QVERIFY(!desk.document().isModified());
        QVERIFY(desk.prompts.shown.isEmpty());
        desk.documents.activate(1);
        QTRY_COMPARE(desk.prompts.shown.size(), 1);
        QCOMPARE(desk.height({0, 0}), 1);
    }

    void aStrokeIsNotCutShort() {
        const TemporaryDirectory scratch;
        WatchedDesk desk({stored(scratch, "a.escarp", ofHeight(0))});
        desk.tools.setTool(ToolId::Raise);
        desk.tools.press(desk.over({0, 0}));
        stored(scratch, "a.escarp", ofHeight(5));
        desk.rest(0);
        QTest::qWait(500);
        QVERIFY(desk.tools.isDragging());
        QVERIFY(desk.prompts.shown.isEmpty());
        desk.tools.release();
        QTRY_COMPARE(desk.prompts.shown.size(), 1);
        QCOMPARE(desk.height({0, 0}), 1);
    }

    void aConflictFromGitIsNamedWithItsLine() {
        ESCARP_NEEDS_PROGRAM("git");
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", ofHeight(1));
        stored(scratch, "base.escarp", ofHeight(0));
        stored(scratch, "theirs.escarp", ofHeight(2));
        WatchedDesk desk({path});
        QCOMPARE(scratch.run("git", {"merge-file", "a.escarp", "base.escarp", "theirs.escarp"}).status, 1);
        const QByteArray merged = contentsOf(path);
        const qsizetype line = merged.left(merged.indexOf("<<<<<<<")).count('\n') + 1;
        QTRY_VERIFY(desk.told.contains(QString("a.escarp:%1: a merge left conflict markers").arg(line)));
        QVERIFY(desk.height({0, 0}) == 1);
        QVERIFY(!desk.files.save());
        QVERIFY(contentsOf(path) == merged);
        stored(scratch, "a.escarp", ofHeight(3));
        QTRY_COMPARE(desk.height({0, 0}), 3);
    }

    void sharedRulesReloadMergeOrAsk() {
        const TemporaryDirectory scratch;
        WatchedDesk desk({stored(scratch, "a.escarp", ofHeight(0), "a.escarp-rules")});
        const QString path = scratch.path("a.escarp-rules");
        QVERIFY(replaceRulesFile(rulesWithMove(7), path));
        QTRY_VERIFY(desk.level().rules == rulesWithMove(7));
        QVERIFY(!desk.document().isModified());
        QVERIFY(desk.prompts.shown.isEmpty());

        scratch.write("a.escarp-rules", "{\n<<<<<<< HEAD\n");
        QTRY_VERIFY(desk.told.contains("a.escarp-rules:2: a merge left conflict markers"));
        QVERIFY(desk.level().rules == rulesWithMove(7));

        desk.changeRules(rulesWithMove(8));
        QVERIFY(replaceRulesFile(rulesWithMove(2), path));
        QTRY_COMPARE(desk.prompts.shown.size(), 1);
        QVERIFY(desk.level().rules == rulesWithMove(8));
        desk.prompts.choice = "Reload";
        QVERIFY(replaceRulesFile(rulesWithMove(3), path));
        QTRY_VERIFY(desk.level().rules == rulesWithMove(3));
        desk.documents.undo();
        QVERIFY(desk.level().rules == rulesWithMove(8));
    }

    void aLevelWithoutItsRulesIsEditedSavedAndGetsThemBack() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", levelFromRows({"0~#"}), "a.escarp-rules");
        const QByteArray expected = contentsOf(stored(scratch, "b.escarp", levelFromRows({"1~#"}), "a.escarp-rules"));
        QVERIFY(QFile::rename(scratch.path("a.escarp-rules"), scratch.path("away")));
        WatchedDesk desk({path});
        ESCARP_VERIFY_CONTAINS(desk.told, "The shared rules in \"a.escarp-rules\" cannot be used");
        desk.raise();
        QVERIFY(desk.files.save());
        QVERIFY(!QFile::exists(scratch.path("a.escarp-rules")));
        QCOMPARE(contentsOf(path), expected);
        QVERIFY(QFile::rename(scratch.path("away"), scratch.path("a.escarp-rules")));
        QTRY_VERIFY(desk.level().rules == plainRules());
        QVERIFY(!desk.document().isModified());
        QVERIFY(desk.prompts.shown.isEmpty());
    }
};

ESCARP_TEST(ExternalChangeMonitorTest)

} // namespace escarp::test

#include "external_change_monitor_test.moc"
