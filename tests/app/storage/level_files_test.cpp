#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>
#include <QTest>

namespace escarp::test {

class LevelFilesTest : public QObject {
    Q_OBJECT

private slots:
    void savingKeepsPermissionsAndLinks() {
        ESCARP_NEEDS_SYMBOLIC_LINKS();
        const TemporaryDirectory scratch;
        const QString real = scratch.write("real/a.escarp", {});
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const QFile::Permissions permissions = QFile::permissions(real);
        QVERIFY(QFile::link(real, scratch.path("länk.ESCARP")));

        ESCARP_VERIFY_OK(writeLevel(flatLevel(2, 2), scratch.path("länk.ESCARP")));
        QVERIFY(QFileInfo(scratch.path("länk.ESCARP")).isSymLink());
        QCOMPARE(QFile::permissions(real), permissions);
        QVERIFY(openLevel(real)->level == flatLevel(2, 2));
        QCOMPARE(QDir(scratch.path("real")).entryList(QDir::Files | QDir::Hidden), QStringList{"a.escarp"});
    }

    void errorsNameTheFileAndTheCause() {
        const TemporaryDirectory scratch;
        ESCARP_VERIFY_CONTAINS(outcomeOf(openLevel(scratch.path("no.escarp"))), "no.escarp: cannot read the file");
        ESCARP_VERIFY_CONTAINS(outcomeOf(openLevel(scratch.write("e.escarp", ""))), "e.escarp: the file is empty");
        ESCARP_VERIFY_CONTAINS(outcomeOf(openLevel(scratch.write("t.txt", "hi"))),
                               "t.txt: this is not a kind of level");
        ESCARP_VERIFY_CONTAINS(outcomeOf(openLevel(scratch.write("o.json", "{}"))),
                               "o.json: this is another kind of JSON");
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevel({}, scratch.path("no/a.escarp"))),
                               "a.escarp: cannot write the file");
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevel({}, scratch.path("a.map"))),
                               "a.map: \".map\" is not a kind of file");
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeFile(scratch.path(""), "x")), "it is a directory");
        QVERIFY(QFile::resize(scratch.path("e.escarp"), limits::fileBytes + 1));
        ESCARP_VERIFY_CONTAINS(outcomeOf(openLevel(scratch.path("e.escarp"))), "file-limit");
    }

    void aLevelOpensHoweverItWasSavedOrNamed() {
        const TemporaryDirectory scratch;
        const Level level = levelFromRows({"1~2"});
        ESCARP_VERIFY_OK(writeLevel(level, scratch.path("a.json"), {.format = "escarp"}));
        const QString text = QString::fromUtf8(scratch.read("a.json")).replace("\n", "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const auto opened =
                openLevel(scratch.write("a.json", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)));
            ESCARP_VERIFY_OK(opened);
            QCOMPARE(opened->format, "escarp");
            QVERIFY(opened->level == level);
        }
    }

    void sharedRulesAreReadButNeverWrittenWithTheLevel() {
        const TemporaryDirectory scratch;
        Level level = levelFromRows({"1~2"});
        const QString path = scratch.write("maps/a.escarp", "");
        level.settings.rulesFile = rulesFileFor(scratch.path("game.escarp-rules"), path);
        QCOMPARE(level.settings.rulesFile, "../game.escarp-rules");
        ESCARP_VERIFY_OK(writeLevel(level, path));
        QVERIFY(!QFile::exists(scratch.path("game.escarp-rules")));

        ESCARP_VERIFY_OK(writeRules(level.rules, rulesPathOf(level.settings.rulesFile, path)));
        QVERIFY(openLevel(path)->level == level);
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(path, scratch.path("link.escarp")));
        QVERIFY(openLevel(scratch.path("link.escarp"))->level == level);
#endif
        QCOMPARE(rebasedRulesFile(level.settings.rulesFile, path, scratch.path("b.escarp")), "game.escarp-rules");
        QCOMPARE(rebasedRulesFile("", path, scratch.path("b.escarp")), "");
    }

    void aLevelWithoutItsRulesLosesNothing() {
        const TemporaryDirectory scratch;
        scratch.write("broken", "{\n\"terrains\": [");
        scratch.write("folder/x", "");
        for (const char* const name : {"missing", "broken", "folder"}) {
            Level level = levelFromRows({"1~2"});
            level.units[{"u"}] = {{"u"}, {"walk"}, {"enemy"}};
            level.settings.rulesFile = name;
            ESCARP_VERIFY_OK(replaceLevelFile(level, scratch.path("a.escarp")));
            const auto opened = openLevel(scratch.path("a.escarp"));
            ESCARP_VERIFY_OK(opened);
            QCOMPARE(codesOf(opened->warnings), "rules-file-unreadable");
            QVERIFY(opened->level.rules == Rules{});
            ESCARP_VERIFY_OK(writeLevel(opened->level, scratch.path("b.escarp"), {.overwrite = {.force = true}}));
            QCOMPARE(scratch.read("b.escarp"), scratch.read("a.escarp"));
            ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevel(opened->level, scratch.path("b.json"))), "unknown-terrain");
        }
    }

    void aNewAssetFindsItsScriptInTheProject() {
        const TemporaryDirectory scratch;
        const QByteArray first(32, 'a');
        const QByteArray second(32, 'b');
        const QString directory = QFileInfo(scratch.write("Game/Assets/Resources/Levels/x", "")).path();
        const auto write = [&](const char* name, const std::string& guid = {}) {
            const QString outcome = outcomeOf(writeLevel(flatLevel(1, 1), directory + name, {.unityScriptGuid = guid}));
            return outcome + QString::fromUtf8(contentsOf(directory + name));
        };
        scratch.write("Other/Assets/LevelData.cs.meta", "guid: " + second);
        ESCARP_VERIFY_CONTAINS(write("/a.asset"), "unity-guid-needed");
        scratch.write("Game/Assets/Scripts/Model/LevelData.cs.meta", "fileFormatVersion: 2\r\nguid: " + first + "\r\n");
        ESCARP_VERIFY_CONTAINS(write("/a.asset"), "guid: " + first);
        scratch.write("Game/Assets/Old/LevelData.cs.meta", "guid: " + second);
        ESCARP_VERIFY_CONTAINS(write("/b.asset"), "unity-guid-ambiguous");
        ESCARP_VERIFY_CONTAINS(write("/b.asset", "xyz"), "bad-guid");
        ESCARP_VERIFY_CONTAINS(write("/b.asset", second.toStdString()), "guid: " + second);
        ESCARP_VERIFY_CONTAINS(write("/a.asset", second.toStdString()), "guid: " + first);
        QCOMPARE(QDir(directory).entryList(QDir::Files), (QStringList{"a.asset", "b.asset", "x"}));
    }
};

ESCARP_TEST(LevelFilesTest)

} // namespace escarp::test

#include "level_files_test.moc"
