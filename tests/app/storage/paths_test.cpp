#include "app/storage/export_targets.h"
#include "app/storage/files.h"
#include "app/storage/network_paths.h"
#include "app/storage/paths.h"
#include "tests/app/storage/output_fixture.h"

#include <filesystem>
#include <thread>

namespace escarp::test {

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void escapesOnlyInvalidBytes() {
        QCOMPARE(decodeArgument("川 ü.json"), "川 ü.json");
        QCOMPARE(decodeArgument("caf\xE9.json\xC3"), "caf\uFFFDE9.json\uFFFDC3");
    }

    void resolvesNamesWithALeadingColonBesideTheLevel() {
        ESCARP_SKIP_ON_WINDOWS("A file name cannot contain a colon");
        const TemporaryDirectory directory;
        const QString levelPath = directory.path("./:a.escarp");
        Level level = makeOldLevel();
        level.settings.rulesFile = ":game.escarp-rules";
        level.settings.exports = {{":a.tmx", "tmx"}, {":out/:a.csv", "csv"}};
        ESCARP_VERIFY_OK(writeRules(level.rules, directory.path("./:game.escarp-rules")));
        ESCARP_VERIFY_OK(writeLevel(level, levelPath));
        QVERIFY(openLevel(levelPath).value().level == level);
        QCOMPARE(rulesFileFor(rulesPathOf(level.settings.rulesFile, levelPath), levelPath), ":game.escarp-rules");

        level.settings.rulesFile.clear();
        anchorTargets(level, levelPath);
        for (const ExportTarget& target : level.settings.exports) {
            ESCARP_VERIFY_OK(checkTargetIsHarmless(target, levelPath));
            ESCARP_VERIFY_OK(refreshTarget(level, target, levelPath));
        }
        QVERIFY(directory.read("./:a.tmx.png").startsWith("\x89PNG"));
        QVERIFY(QFile::exists(directory.path("./:out/.:a.csv.escarp-checksum")));
    }

    void rejectsALinkToANameThatIsNotUtf8() {
        ESCARP_SKIP_ON_WINDOWS("File names are UTF-16");
        const TemporaryDirectory directory;
        std::filesystem::create_symlink("caf\xE9.json", directory.path("link.json").toStdString());
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevel(makeOldLevel(), directory.path("link.json"))), "not valid UTF-8");
        QCOMPARE(readAllFiles(directory).size(), 0);
    }

    void savesBelowALongPathWithNonAsciiNames() {
        const TemporaryDirectory directory;
        const QString path = directory.write(QString("地図 Übung 0123456789/").repeated(15) + "川.escarp", {});
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), path));
        ESCARP_VERIFY_OK(writeLevel(makeNewLevel(), path, {.overwrite = {.force = true}}));
        QVERIFY(openLevel(QDir::toNativeSeparators(path)).value().level == makeNewLevel());
        QCOMPARE(getCanonicalPath(path), getCanonicalPath(directory.path({})) + path.mid(directory.path({}).size()));
    }

    void replacesAFileThatIsHeldOpenForAMoment() {
        const TemporaryDirectory directory;
        QFile file(directory.write("a.json", "old"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString path = file.fileName();
        const std::jthread reader([&file] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            file.close();
        });
        ESCARP_VERIFY_OK(writeFile(path, "new"));
        QCOMPARE(readAllFiles(directory), (QMap<QString, QByteArray>{{"a.json", "new"}}));
    }

    void allowsOnlyTheHostsThatTheUserChose() {
        allowNetworkHost("//Studio.invalid/levels/a.escarp");
        allowNetworkHost("//?/C:/a.escarp");
        for (const char* const path : {R"(\\STUDIO.invalid\art\a.png)", "C:/art/a.png", "/art/a.png", R"(..\a.png)"}) {
            QVERIFY2(!namesUnknownHost(path), path);
        }
        for (const char* const path :
             {"//other.invalid/a", R"(\/other.invalid\a)", R"(\\?\UNC\other.invalid\a)", R"(\??\UNC\other.invalid\a)",
              "//studio.invalid.other.invalid/a", "//./pipe/a"}) {
            QVERIFY2(namesUnknownHost(path), path);
#ifdef Q_OS_WIN
            ESCARP_VERIFY_CONTAINS(outcomeOf(checkPath(rulesPathOf(path, "a.escarp"))), "network share");
#endif
        }
    }

#ifdef Q_OS_WIN
    void eachSpellingOfAPathNamesOneFile() {
        const TemporaryDirectory directory;
        const QString path = directory.write("My Maps/Ford.escarp", {});
        QVERIFY(backupKeyOf(path).endsWith("/My Maps/Ford.escarp"));
        for (const QString& spelling : {path.toLower(), path.toUpper(), QDir::toNativeSeparators(path)}) {
            QCOMPARE(backupKeyOf(spelling), backupKeyOf(path));
            QCOMPARE(rulesFileFor(directory.write("Rules/a.escarp-rules", {}), spelling), "../Rules/a.escarp-rules");
        }
    }
#endif

    void acceptsADirectoryWithARealReplacementCharacter() {
        const TemporaryDirectory directory;
        directory.write("\uFFFD/keep", {});
        ESCARP_VERIFY_OK(writeFile(directory.path("\uFFFD/a.json"), "{}"));
    }
};

ESCARP_TEST(PathsTest)

} // namespace escarp::test

#include "paths_test.moc"
