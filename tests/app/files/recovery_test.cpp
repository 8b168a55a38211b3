#include "app/files/recovery.h"
#include "app/storage/user_directories.h"

#include "tests/app/support/file_fixture.h"

#include <QDirIterator>

namespace escarp::test {

/// An editor that ends without closing down has crashed. `crash_test` kills a real one.
class RecoveryTest : public QObject {
    Q_OBJECT

    struct Editor : FileFixture {
        Recovery recovery{documents, files};

        explicit Editor(const QStringList& paths = {}, const QString& answer = "Later") : FileFixture(paths) {
            prompts.choice = answer;
            recovery.offer();
        }
        void rest() { QTRY_VERIFY_WITH_TIMEOUT(!recovery.isBehind(), 20'000); }
    };

    static int copies() {
        int count = 0;
        QDirIterator found(getPrivateDirectory("recovery"), {"*.escarp"}, QDir::Files, QDirIterator::Subdirectories);
        for (; found.hasNext(); found.next()) {
            ++count;
        }
        return count;
    }

private slots:
    void cleanup() { QDir(getPrivateDirectory("recovery")).removeRecursively(); }

    void everyTabComesBackWithItsRulesAndTargets() {
        const TemporaryDirectory scratch;
        Level level = flatLevel(2, 1);
        level.settings.exports = {{"a.csv", "csv"}};
        level.settings.unknownFields["music"] = "\"ford\"";
        const QString shared = stored(scratch, "shäred.escarp", level, "a.escarp-rules");
        const QString orphan = stored(scratch, "orphan.escarp", flatLevel(3, 1), "gone.escarp-rules");
        QVERIFY(QFile::remove(scratch.path("gone.escarp-rules")));
        std::map<QString, Level> levels;
        {
            Editor editor;
            const auto edit = [&] {
                editor.raise();
                levels[editor.document().origin().name] = editor.level();
            };
            QVERIFY(editor.files.open(stored(scratch, "clean.escarp", level)));
            QVERIFY(editor.files.open(shared));
            editor.changeRules(rulesWithMove(9));
            edit();
            for (const QString& path : {orphan, scratch.write("grid.csv", "1,2\n3,4\n")}) {
                QVERIFY(editor.files.open(path));
                edit();
            }
            for (const int side : {4, 5}) {
                editor.files.create(flatLevel(side, side));
                edit();
            }
            editor.tools.press(editor.over({1, 1})); // No edit until it is let go.
            editor.rest();
            QCOMPARE(copies(), 5);
        }
        QVERIFY(heightIn(shared) == 0);
        QVERIFY(*openRules(scratch.path("a.escarp-rules")) == plainRules());

        Editor next({shared}, "Recover");
        ESCARP_VERIFY_CONTAINS(next.prompts.shown.join(' '), "\nshäred.escarp, as of");
        QCOMPARE(next.documents.count(), 5);
        for (int tab = 0; tab < 5; ++tab) {
            const LevelDocument& document = next.documents.at(tab);
            QVERIFY2(document.isModified(), qPrintable(document.origin().name));
            QVERIFY2(document.level() == levels[document.origin().name], qPrintable(document.origin().name));
            QCOMPARE(document.origin().imported, document.origin().name == "grid.csv");
        }
        next.prompts.shown.clear();
        for (const QString& path : {shared, orphan}) {
            QVERIFY(next.files.open(path));
            QVERIFY(next.files.save());
            QVERIFY(heightIn(path) == 1);
        }
        QVERIFY(*openRules(scratch.path("a.escarp-rules")) == rulesWithMove(9));
        QVERIFY(scratch.read("a.csv") == "1,0\n");
        QVERIFY(next.prompts.shown.isEmpty());
        next.rest();
        QCOMPARE(copies(), 3);
        next.recovery.closeDown();
        QCOMPARE(copies(), 0);
    }

    void workStaysOnOfferUntilItIsSavedOrDiscarded() {
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", flatLevel(2, 1));
        {
            Editor editor({path});
            editor.raise();
            editor.rest();
            Editor other({}, "Discard");
            other.recovery.closeDown();
            QVERIFY(other.prompts.shown.isEmpty());
        }
        Editor({}, "Later").recovery.closeDown();
        QCOMPARE(Editor({}, "Recover").height({0, 0}), 1); // It crashes at once.
        stored(scratch, "a.escarp", levelFromRows({"55"}));
        {
            Editor editor({}, "Recover");
            QVERIFY(editor.height({0, 0}) == 1);
            QVERIFY(!editor.files.save());
            QVERIFY(heightIn(path) == 5);
        }
        QCOMPARE(Editor({}, "Discard").prompts.shown.size(), 1);
        QVERIFY(Editor().prompts.shown.isEmpty());
        QCOMPARE(QDir(getPrivateDirectory("recovery")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList());
    }

    void steadyEditingDoesNotPutTheCopyOffAndRestNeedsNoTimer() {
        Editor editor;
        editor.files.create(flatLevel(2, 1));
        QVERIFY(!editor.recovery.isBehind());
        QVERIFY(QTest::qWaitFor([&] {
            editor.raise();
            return copies() == 1;
        }));
        editor.rest();
        editor.files.create(flatLevel(1, 1));
        editor.documents.activate(0);
        QVERIFY(!editor.recovery.isBehind());
        editor.documents.setHistoryIndex(0);
        editor.rest();
        QCOMPARE(copies(), 0);
    }

    void reportsACopyThatCannotBeReadOrWritten() {
        const TemporaryDirectory scratch;
        const QString directory = getPrivateDirectory("recovery");
        QVERIFY(QDir().mkdir(directory + "/old"));
        QVERIFY(QFile::copy(scratch.write("cut", "{"), directory + "/old/1.Ford.escarp"));
        Editor editor({}, "Recover");
        ESCARP_VERIFY_CONTAINS(editor.prompts.shown.back(),
                               "Ford could not be recovered. " + QDir::toNativeSeparators(directory));
        QCOMPARE(copies(), 1);
#ifdef Q_OS_WIN
        QSKIP("The editor's open lock file prevents removing the directory");
#endif

        QVERIFY(QDir(directory).removeRecursively());
        QVERIFY(QFile::copy(scratch.path("cut"), directory));
        editor.files.create(flatLevel(2, 1));
        editor.raise();
        QTRY_VERIFY(editor.told.contains("would not survive a crash"));
        QVERIFY(QFile::remove(directory));
    }
};

ESCARP_TEST(RecoveryTest)

} // namespace escarp::test

#include "recovery_test.moc"
