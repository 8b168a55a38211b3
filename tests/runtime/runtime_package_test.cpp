#include "core/formats/game/game_format.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace escarp::test {

/// Uses the installed runtime as a game would, outside the checkout.
class RuntimePackageTest : public QObject {
    Q_OBJECT

    /// The output of a shell command, or its status and errors too if it fails.
    QString runShell(const QString& command) const {
        const ProgramRun run = m_directory.run("sh", {"-c", command});
        return run.status == 0 ? run.out : QString("status %1: %2%3").arg(run.status).arg(run.out, run.err);
    }
    static QByteArray exportRows(const std::vector<std::string>& rows) {
        Level level = levelFromRows(rows);
        level.units[{"hero"}] = {{"hero"}, {"walk"}, {"player"}, {0, 0}};
        return writeGameExport(level).value().bytes.c_str();
    }

    TemporaryDirectory m_directory;

private slots:
    void initTestCase() {
        ESCARP_NEEDS_PROGRAM("sh");
        const QStringList arguments{"--install", ESCARP_BINARY_DIR, "--component", "runtime", "--prefix", "installed"};
        QCOMPARE(m_directory.run(ESCARP_CMAKE, arguments).err, "");
        QVERIFY(QDir().rename(m_directory.path("installed"), m_directory.path("escarp")));
    }

    void theLibraryExportsTheHeaderAndNeedsOnlyTheCRuntime() {
        const QString declared =
            runShell(R"(grep -oP '^ESCARP_API.*?\K\w+(?=\()' escarp/include/escarp/escarp.h | sort)");
        ESCARP_VERIFY_CONTAINS(declared, "escarp_find_path\n");
        QCOMPARE(runShell("nm --dynamic --defined-only --just-symbols escarp/lib/libescarp.so | sort"), declared);
        const QString needed = runShell("readelf --dynamic escarp/lib/libescarp.so | grep -E 'NEEDED|RPATH|RUNPATH'");
        QCOMPARE(QString(needed).remove(QRegularExpression(R"(.*\[(lib[cm]\.so|ld-linux).*\n)")), "");
#ifdef NDEBUG
        QVERIFY(m_directory.read("escarp/lib/libescarp.so").size() < 3'000'000);
#endif
    }

    void theQuickStartOfTheManualRuns() {
        const QString page = contentsOf(ESCARP_SOURCE_DIR "/docs/runtime.md");
        m_directory.write("game.c", page.section("```c\n", 1, 1).section("```", 0, 0).toUtf8());
        m_directory.write("level.json", exportRows({".#..", ".~.#"}));
        const QString command = page.section("```sh\n", 1, 1).section("```", 0, 0);
        QCOMPARE(runShell("export HOME=$PWD; set -e\n" + command), "0,0 cost 0\n0,1 cost 1\n1,1 cost 4\n2,1 cost 5\n");
    }

    void theExampleShowsEachSave() {
        const QString cmake = ESCARP_CMAKE;
        QCOMPARE(runShell(cmake +
                          " -S escarp/share/escarp/example-c -B build -G Ninja -DCMAKE_PREFIX_PATH=$PWD/escarp" +
                          " -DCMAKE_C_FLAGS='-Wall -Wextra -Werror' >log && " + cmake + " --build build >log"),
                 "");
        QProcess game;
        QByteArray output;
        connect(&game, &QProcess::readyRead, this, [&] { output += game.readAll(); });
        game.start(m_directory.path("build/live-reload"), {m_directory.write("live.json", exportRows({".#."}))});
        QTRY_COMPARE_WITH_TIMEOUT(output, "hero reaches 1 tiles\n@wg\n", 30'000);
        m_directory.write("live.json", exportRows({"..."}).left(300));
        QTRY_VERIFY_WITH_TIMEOUT(output.contains("keeping the previous level: "), 30'000);
        m_directory.write("live.json", exportRows({"..."}));
        QTRY_VERIFY_WITH_TIMEOUT(output.endsWith("hero reaches 3 tiles\n@**\n"), 30'000);
        game.disconnect(this);
        game.kill();
        game.waitForFinished();
    }
};

ESCARP_TEST(RuntimePackageTest)

} // namespace escarp::test

#include "runtime_package_test.moc"
