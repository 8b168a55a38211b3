#include "tests/app/storage/output_fixture.h"
#include "tests/support/level_files.h"

#include <QRegularExpression>

namespace escarp::test {

class CliOverwriteTest : public QObject {
    Q_OBJECT

    ProgramRun runCli(const QString& arguments) const { return m_directory->run(ESCARP_CLI, arguments.split(' ')); }
    ProgramRun runInShell(const QString& script) const { return m_directory->run("sh", {"-c", script, ESCARP_CLI}); }
    /// The content of the backup that a command's warning names.
    static QByteArray readNamedBackup(const ProgramRun& run) {
        return contentsOf(QRegularExpression("is kept as (.*)\n").match(run.err).captured(1));
    }

    std::optional<TemporaryDirectory> m_directory;

private slots:
    void init() {
        m_directory.emplace();
        Level level = makeOldLevel();
        level.settings.exports = {{"target.json", "game"}};
        ESCARP_VERIFY_OK(writeLevel(level, m_directory->path("a.escarp")));
        ESCARP_VERIFY_OK(writeLevel(makeNewLevel(), m_directory->path("b.escarp")));
    }

    void replacesAForeignFileOnlyWithForce_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("convert a.escarp package.json") << "package.json";
        QTest::newRow("convert a.escarp hero.glb") << "hero.glb";
        QTest::newRow("convert a.escarp b.escarp") << "b.escarp";
        QTest::newRow("convert a.escarp b.escarp out --format game") << "out/b.json";
        QTest::newRow("export a.escarp") << "target.json";
        QTest::newRow("export --trust a.escarp") << "target.json";
        QTest::newRow("report a.escarp --html index.html") << "index.html";
    }

    void replacesAForeignFileOnlyWithForce() {
        QFETCH(const QString, name);
        const QString command = QTest::currentDataTag();
        const QByteArray original = name == "b.escarp" ? m_directory->read(name) : "{\"name\": \"game\"}\n";
        m_directory->write(name, original);
        const ProgramRun rejected = runCli(command);
        QCOMPARE(rejected.status, 2);
        ESCARP_VERIFY_CONTAINS(rejected.err, QDir::toNativeSeparators(name) + ": the file");
        ESCARP_VERIFY_CONTAINS(rejected.err, "use --force");
        QCOMPARE(m_directory->read(name), original);

        const ProgramRun forced = runCli(command + " --force");
        QCOMPARE(forced.status, 0);
        QVERIFY(m_directory->read(name) != original);
        QCOMPARE(readNamedBackup(forced), original);
        ESCARP_VERIFY_CONTAINS(QDir::fromNativeSeparators(forced.err),
                               qEnvironmentVariable("ESCARP_USER_DIRECTORY") + "/backups/");
        QCOMPARE(runCli(command).status, 0);
    }

    void convertsTwiceWithNoFlag() {
        m_directory->write("map.csv", "1,2\n3,4\n");
        for (const char* const command :
             {"convert map.csv x.escarp", "convert map.csv x.escarp", "convert a.escarp a.escarp --rules heights",
              "convert a.escarp x.json --format game-checked", "convert b.escarp x.json", "convert a.escarp x.csv",
              "convert b.escarp x.csv", "report b.escarp --html x.html", "convert a.escarp x.html"}) {
            QVERIFY2(runCli(command).status == 0, command);
        }
    }

    void writesARepaintedGameMapBackTwice() {
        ESCARP_NEEDS_CORPUS();
        QByteArray expected = contentsOf(corpusPath("tiled-games/csv-codes/crossroads.csv"));
        m_directory->write("map.csv", expected);
        QCOMPARE(runCli("convert map.csv map.escarp").status, 0);
        const auto repaint = [&](int x) {
            Level level = openLevel(m_directory->path("map.escarp")).value().level;
            level.board.set({x, 0}, {0, level.board.terrainKey({"p"})});
            return replaceLevelFile(level, m_directory->path("map.escarp"));
        };
        for (const int x : {0, 1}) {
            ESCARP_VERIFY_OK(repaint(x));
            QCOMPARE(runCli("convert map.escarp map.csv").status, 0);
            QCOMPARE(m_directory->read("map.csv"), expected.replace(qsizetype{2} * x, 1, "p"));
        }
        m_directory->write("map.csv", expected.replace("h_2", "h_1"));
        ESCARP_VERIFY_OK(repaint(2));
        QCOMPARE(runCli("convert map.escarp map.csv").status, 2);
        QCOMPARE(m_directory->read("map.csv"), expected);
    }

    void namesTheFormatOfAProtectedFile() {
        QCOMPARE(runCli("convert b.escarp own.json --format godot").status, 0);
        ESCARP_VERIFY_CONTAINS(runCli("convert a.escarp own.json").err, "use --format godot");
        QCOMPARE(runCli("convert a.escarp own.json --format godot").status, 0);

        m_directory->write("game.json", R"({"tiles": [{"pos_x": 0, "pos_z": 0, "height": 1}]})");
        QCOMPARE(runCli("convert game.json game.escarp").status, 0);
        QCOMPARE(runCli("convert game.escarp game.json").status, 0);
        const ProgramRun run = runCli("convert a.escarp game.json");
        ESCARP_VERIFY_CONTAINS(run.err, "not \"game\"; the file is a game's own map, and this level was not imported");
        QVERIFY(!run.err.contains("--format"));
    }

    void checkReportsAnEditedTarget() {
        QCOMPARE(runCli("export a.escarp").status, 0);
        m_directory->write("target.json", m_directory->read("target.json").replace("[1, 2]", "[1, 9]"));
        const ProgramRun run = runCli("export --check a.escarp");
        QCOMPARE(run.status, 1);
        ESCARP_VERIFY_CONTAINS(run.err, "target.json: the file has been edited");
    }

    void rejectsToPutANestedListOutOfStep() {
        const QByteArray asset = readFixture("unity-nested-per-tile-list.asset");
        m_directory->write("a.asset", asset);
        m_directory->write("erased.csv", "1,3\n,2\n");
        const ProgramRun run = runCli("convert erased.csv a.asset --option rows=north");
        QCOMPARE(run.status, 2);
        ESCARP_VERIFY_CONTAINS(run.err, "\"floors[0].skins\" has one entry per tile");
        QCOMPARE(m_directory->read("a.asset"), asset);
    }

    void importingCostsKeepsABackup() {
        ESCARP_NEEDS_PROGRAM("sh");
        const QByteArray original = m_directory->read("a.escarp");
        m_directory->write("table.csv", "Terrain,walk\ngrass,4\n");
        QCOMPARE(runCli("costs a.escarp --import table.csv").status, 0);
        const ProgramRun search =
            runInShell(R"sh(cat "$(dirname "$(grep -rlF "$(pwd -P)/a.escarp" "$ESCARP_USER_DIRECTORY")")"/*.escarp)sh");
        QCOMPARE(search.out, original);
    }

    void readsAndWritesNamesWithALeadingColon() {
        ESCARP_SKIP_ON_WINDOWS("A file name cannot contain a colon");
        for (const char* const command : {"convert a.escarp :a.escarp", "convert :a.escarp :a.tmx", "info :a.tmx",
                                          "convert :a.escarp . --format game", "info :a.json"}) {
            QVERIFY2(runCli(command).status == 0, command);
        }
        m_directory->write("./:package.json", "{}");
        QCOMPARE(runCli("convert a.escarp :package.json").status, 2);
        QCOMPARE(m_directory->read("./:package.json"), "{}");
    }

    void takesAndPrintsUtf8WithLineFeeds() {
        const ProgramRun run = m_directory->run(ESCARP_CLI, {"convert", "a.escarp", "川 ü.escarp"});
        QCOMPARE(run.status, 0);
        QVERIFY(QFile::exists(m_directory->path("川 ü.escarp")));
        const ProgramRun error = m_directory->run(ESCARP_CLI, {"info", "山 ö.escarp"});
        ESCARP_VERIFY_CONTAINS(error.err, "山 ö.escarp");
        const QString output = runCli("info a.escarp").out + error.err;
        QVERIFY(output.endsWith('\n') && !output.contains('\r'));
    }

    void namesAPathThatIsNotUtf8() {
        ESCARP_SKIP_ON_WINDOWS("File names are UTF-16");
        const auto before = readAllFiles(*m_directory);
        ESCARP_VERIFY_CONTAINS(runInShell(R"sh("$0" convert a.escarp "$(printf 'caf\351.json')")sh").err,
                               "E9.json\" is not valid UTF-8");
        QVERIFY(readAllFiles(*m_directory) == before);
        ESCARP_VERIFY_CONTAINS(
            runInShell(R"sh(n=$(printf 'caf\351'); cp a.escarp "$n"; "$0" info "$n"; rm "$n")sh").err,
            "is not valid UTF-8");
        ESCARP_VERIFY_CONTAINS(
            runInShell(
                R"sh(n=$(printf 'caf\351'); mkdir "$n"; cd "$n"; "$0" convert ../a.escarp a.json; rmdir "../$n")sh")
                .err,
            "is not valid UTF-8");
    }
};

ESCARP_TEST(CliOverwriteTest)

} // namespace escarp::test

#include "cli_overwrite_test.moc"
