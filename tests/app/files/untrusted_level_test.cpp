#include "tests/app/support/file_fixture.h"

#include <sys/stat.h>

namespace escarp::test {

/// Levels that somebody else has written, in the folder `inbox`.
class UntrustedLevelTest : public QObject {
    Q_OBJECT

    static void waysOut() {
        QTest::addColumn<QString>("way");
        QTest::newRow("dots") << "../mine/NAME";
        QTest::newRow("dots further in") << "sub/../../mine/NAME";
        QTest::newRow("absolute") << "ROOT/mine/NAME";
#ifdef Q_OS_WIN
        QTest::newRow("backslashes") << R"(sub\..\..\mine\NAME)";
#else
        QTest::newRow("a linked folder") << "door/NAME";
        QTest::newRow("a linked file") << "NAME";
#endif
    }

    /// The path by which a level in `inbox` names `mine/NAME`.
    static std::string wayTo(const TemporaryDirectory& scratch, const QString& name) {
        QFETCH(QString, way);
        scratch.write("inbox/sub/keep", {});
#ifdef Q_OS_UNIX
        QFile::link(scratch.path("mine"), scratch.path("inbox/door"));
        QFile::link(scratch.path("mine/" + name), scratch.path("inbox/" + name));
#endif
        return way.replace("NAME", name).replace("ROOT/", scratch.path({}) + '/').toStdString();
    }

private slots:
    void anExportLeavesTheFolderOnlyOnceAgreed_data() { waysOut(); }
    void anExportLeavesTheFolderOnlyOnceAgreed() {
        const TemporaryDirectory scratch;
        scratch.write("mine/a.csv", "7,7\n");
        Level level = flatLevel(2, 1);
        level.settings.exports = {{wayTo(scratch, "a.csv"), "csv"}};
        FileFixture desk({stored(scratch, "inbox/a.escarp", level)});
        QVERIFY(desk.files.save());
        QVERIFY(!desk.files.exportAgain());
        QCOMPARE(scratch.read("mine/a.csv"), "7,7\n");
        desk.prompts.agrees = true;
        QVERIFY(desk.files.exportAgain());
        QCOMPARE(scratch.read("mine/a.csv"), "0,0\n");
    }

    void rulesLeaveTheFolderOnlyOnceAgreed_data() { waysOut(); }
    void rulesLeaveTheFolderOnlyOnceAgreed() {
        const TemporaryDirectory scratch;
        const QString mine = scratch.write("mine/a.escarp-rules", {});
        const QString path = stored(scratch, "inbox/a.escarp", flatLevel(2, 1), wayTo(scratch, "a.escarp-rules"));
        FileFixture desk({path});
        QVERIFY(desk.files.save());
        QVERIFY(desk.prompts.shown.isEmpty());
        desk.changeRules(rulesWithMove(9));
        desk.raise();
        QVERIFY(!desk.files.save());
        QVERIFY(desk.document().isModified());
        QVERIFY(heightIn(path) == 1);
        ESCARP_VERIFY_CONTAINS(desk.prompts.shown.back(),
                               QDir::toNativeSeparators(QFileInfo(mine).canonicalFilePath()));
        QVERIFY(*openRules(mine) == plainRules());
        desk.prompts.agrees = true;
        QVERIFY(desk.files.save());
        QVERIFY(*openRules(mine) == rulesWithMove(9));

        FileFixture later({path});
        later.changeRules(rulesWithMove(2));
        QVERIFY(later.files.save());
        QVERIFY(later.prompts.shown.isEmpty());
    }

    void theImageOfAMapIsNotWrittenThroughALink() {
        ESCARP_NEEDS_SYMBOLIC_LINKS();
        const TemporaryDirectory scratch;
        Level level = flatLevel(2, 1);
        level.settings.exports = {{"a.tmx", "tmx"}};
        FileFixture desk({stored(scratch, "inbox/a.escarp", level)});
        QVERIFY(desk.files.save());
        const QByteArray image = scratch.read("inbox/a.tmx.png");
        QVERIFY(QFile::rename(scratch.path("inbox/a.tmx.png"), scratch.path("mine.png")));
        QVERIFY(QFile::link(scratch.path("mine.png"), scratch.path("inbox/a.tmx.png")));
        desk.recolour();
        QVERIFY(desk.files.save());
        QVERIFY(scratch.read("mine.png") == image);
        QVERIFY(QFile::exists(scratch.path("inbox/a.tmx-2.png")));
    }

    void aPipeForRulesHangsNothing() {
#ifdef Q_OS_WIN
        QSKIP("A directory cannot hold a pipe");
#else
        const TemporaryDirectory scratch;
        const QString path = stored(scratch, "a.escarp", flatLevel(2, 1), "a.escarp-rules");
        QVERIFY(QFile::remove(scratch.path("a.escarp-rules")));
        QCOMPARE(mkfifo(qPrintable(scratch.path("a.escarp-rules")), S_IRWXU), 0);
        FileFixture desk({path});
        QVERIFY(desk.files.save());
#endif
    }

    void textThatLooksLikeACommandStaysText() {
        const TemporaryDirectory scratch;
        const std::string command = "$(touch ran);`touch ran`&touch ran";
        Level level = flatLevel(2, 1);
        level.settings.exports = {{command + ".csv", "csv"}, {"b.csv", command}};
        level.settings.unknownFields["commands"] = "[\"touch ran\"]";
        FileFixture desk({stored(scratch, "a.escarp", level, command)});
        QVERIFY(desk.files.save());
        QCOMPARE(scratch.read(QString::fromStdString(command + ".csv")), "0,0\n");
        QVERIFY(!QFile::exists("ran"));
        QVERIFY(!QFile::exists(scratch.path("ran")));
    }
};

ESCARP_TEST(UntrustedLevelTest)

} // namespace escarp::test

#include "untrusted_level_test.moc"
