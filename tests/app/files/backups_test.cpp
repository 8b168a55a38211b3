#include "tests/app/support/file_fixture.h"

#include <QTimeZone>

namespace escarp::test {

class BackupsTest : public QObject {
    Q_OBJECT

private slots:
    void theLastSavesAreKeptOnceEach() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", flatLevel(2, 2));
        FileFixture desk({path});
        desk.raise();
        QVERIFY(desk.files.save());
        QVERIFY(desk.files.save());
        QCOMPARE(heightsInBackupsOf(path), (QList{1, 0}));
        for (int save = 0; save < 14; ++save) {
            desk.raise();
            QVERIFY(desk.files.save());
        }
        QCOMPARE(heightsInBackupsOf(path).mid(0, 10), (QList{15, 14, 13, 12, 11, 10, 9, 8, 7, 6}));
        QVERIFY(heightsInBackupsOf(path).size() <= 11); // One more if the hour has just turned.
        QCOMPARE(QDir(scratch.path({})).entryList(QDir::Files | QDir::Hidden), QStringList{"a.escarp"});
    }

    void olderBackupsThinOut() {
        std::vector<Backup> kept;
        const QDateTime start({2026, 1, 1}, {0, 0}, QTimeZone::utc());
        const auto save = [&](int minute, qint64 size) {
            kept.insert(kept.begin(), {QString::number(minute), {}, start.addSecs(qint64{60} * minute), {}, size});
            for (const Backup& surplus : surplusBackups(kept)) {
                kept.erase(std::ranges::find(kept, surplus.file, &Backup::file));
            }
        };
        constexpr int month = 30 * 24 * 60;
        for (int minute = 0; minute < month; minute += 5) {
            save(minute, 1000);
        }
        QCOMPARE(kept.size(), 30U);
        QCOMPARE(kept[9].kept, QDateTime({2026, 1, 30}, {23, 10}, QTimeZone::utc()));
        QCOMPARE(kept[19].kept, QDateTime({2026, 1, 30}, {13, 55}, QTimeZone::utc()));
        QCOMPARE(kept[29].kept, QDateTime({2026, 1, 20}, {23, 55}, QTimeZone::utc()));
        for (int minute = month; minute < month + 5; ++minute) {
            save(minute, 200 << 20);
        }
        QCOMPARE(kept.size(), 3U);
    }

    void aBackupOpensAsACopyThatLeavesTheOriginalAndItsExportsAlone() {
        const TemporaryDirectory scratch;
        Level level = flatLevel(2, 1);
        level.settings.exports = {{"a.csv", "csv"}};
        const QString path = stored(scratch, "a.escarp", level, "a.escarp-rules");
        const QByteArray first = contentsOf(path);
        FileFixture desk({path});
        desk.raise();
        QVERIFY(desk.files.save());
        const Backup earlier = backupsOf(path).at(1);

        QVERIFY(desk.files.openBackup(earlier));
        QVERIFY(desk.documents.count() == 2);
        QVERIFY(desk.height({0, 0}) == 0);
        QVERIFY(desk.level().rules == plainRules());
        QVERIFY(!desk.files.exportAgain());
        desk.prompts.answer = scratch.path("b.escarp");
        QVERIFY(desk.files.save());
        QCOMPARE(scratch.read("a.csv"), "1,0\n");

        QVERIFY(desk.files.close(0));
        QVERIFY(desk.files.openBackup(earlier));
        desk.prompts.answer = path;
        QVERIFY(!desk.files.save());
        ESCARP_VERIFY_CONTAINS(desk.prompts.shown.back(), "Replace a.escarp?");
        desk.prompts.agrees = true;
        QVERIFY(desk.files.save());
        QCOMPARE(contentsOf(path), first);
        QCOMPARE(scratch.read("a.csv"), "0,0\n");
    }

    void aReplacedForeignFileIsRestoredFromItsBackup() {
        const TemporaryDirectory scratch;
        FileFixture desk({stored(scratch, "a.escarp", flatLevel(2, 1))});
        desk.prompts.answer = scratch.write("package.json", "{}");
        QVERIFY(!desk.files.exportAs());
        QCOMPARE(scratch.read("package.json"), "{}");
        QVERIFY(desk.level().settings.exports.empty());
        desk.prompts.agrees = true;
        QVERIFY(desk.files.exportAs());
        QVERIFY(scratch.read("package.json").contains("escarp-game"));
        QVERIFY(desk.files.openBackup(backupsOf(scratch.path("package.json")).at(0)));
        QCOMPARE(scratch.read("package.json"), "{}");

        desk.raise();
        QVERIFY(desk.files.save());
        QCOMPARE(scratch.read("package.json"), "{}");
        ESCARP_VERIFY_CONTAINS(desk.told, "package.json was not written");
    }

    void sharedRulesComeBackAsAnUndoStep() {
        const TemporaryDirectory scratch;
        FileFixture desk({stored(scratch, "a.escarp", flatLevel(2, 1), "a.escarp-rules")});
        desk.changeRules(rulesWithMove(9));
        QVERIFY(desk.files.save());
        QVERIFY(desk.files.openBackup(backupsOf(scratch.path("a.escarp-rules")).at(1)));
        QVERIFY(desk.level().rules == plainRules());
        QVERIFY(desk.document().isModified());
        desk.documents.undo();
        QVERIFY(desk.level().rules == rulesWithMove(9));
    }

    void aSaveWithNoPlaceForABackupIsDoneAndSaysSo() {
        const TemporaryDirectory scratch;
        const QByteArray userDirectory = qgetenv("ESCARP_USER_DIRECTORY");
        qputenv("ESCARP_USER_DIRECTORY", scratch.write("not a directory", "x").toLocal8Bit());
        FileFixture desk({stored(scratch, "a.escarp", flatLevel(2, 1))});
        desk.raise();
        const bool saved = desk.files.save();
        qputenv("ESCARP_USER_DIRECTORY", userDirectory);
        QVERIFY(saved);
        QVERIFY(!desk.document().isModified());
        ESCARP_VERIFY_CONTAINS(desk.told, "No backup was kept");
    }
};

ESCARP_TEST(BackupsTest)

} // namespace escarp::test

#include "backups_test.moc"
