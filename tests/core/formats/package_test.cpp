#include "core/formats/game/game_format.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace escarp::test {

class PackageTest : public QObject {
    Q_OBJECT

    /// `ok`, or what CMake printed.
    static QString runCMake(const TemporaryDirectory& scratch, const QStringList& arguments) {
        const ProgramRun run = scratch.run(ESCARP_CMAKE, arguments);
        return run.status == 0 ? "ok" : run.out + run.err;
    }
    static QString configureWithoutQt(const TemporaryDirectory& scratch, const QString& directory,
                                      const QStringList& options = {}) {
        return runCMake(scratch, QStringList{"-S", ESCARP_SOURCE_DIR + directory, "-B", "build", "-G", "Ninja",
                                             "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                                             "-DCMAKE_PREFIX_PATH=" + scratch.path("moved")} +
                                     options);
    }

    /// Builds the example game against the package in `installed`, and runs it on an export.
    static void verifyExampleGame(const TemporaryDirectory& scratch, const QStringList& options = {}) {
        QVERIFY(QDir().rename(scratch.path("installed"), scratch.path("moved")));
        QCOMPARE(configureWithoutQt(scratch, "/resources/example-game", options), "ok");
        QCOMPARE(runCMake(scratch, {"--build", "build"}), "ok");

        Level level = levelFromRows({".#..", ".~.#"});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"enemy"}, {3, 0}};
        const QString file = scratch.write("level.json", writeGameExport(level)->bytes.c_str());
        QCOMPARE(scratch.run(scratch.path("build/example-game"), {file}).out,
                 "0,0 cost 0 turn 1\n0,1 cost 1 turn 1\n1,1 cost 4 turn 1\n2,1 cost 5 turn 1\n2,0 cost 6 turn 2\n");
    }

private slots:
    void initTestCase() { ESCARP_NEEDS_PROGRAM(ESCARP_CMAKE); }

    void aGameBuildsAgainstTheInstalledCoreAndFindsAPath() {
        const TemporaryDirectory scratch;
        QCOMPARE(runCMake(scratch, {"--install", ESCARP_BINARY_DIR, "--component", "core", "--prefix",
                                    scratch.path("installed")}),
                 "ok");
        verifyExampleGame(scratch);
    }

    void theLoaderBuildNeedsOnlyTheJsonPackage() {
        const TemporaryDirectory scratch;
        // CMake finds no library, header or font in an empty root, and no package but the one that is named.
        const QString emptyRoot = QFileInfo(scratch.write("empty/keep", {})).path();
        const QStringList isolation{"-DCMAKE_FIND_ROOT_PATH=" + emptyRoot,
                                    "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY",
                                    "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY",
                                    "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
                                    "-DCMAKE_UNITY_BUILD=ON",
                                    "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0"};
        const QStringList configure =
            isolation + QStringList{"-S",
                                    ESCARP_SOURCE_DIR,
                                    "-G",
                                    "Ninja",
                                    "-DCMAKE_INSTALL_LIBDIR=lib",
                                    QString("-Dnlohmann_json_DIR=") + ESCARP_JSON_PACKAGE_DIR};
        ESCARP_VERIFY_CONTAINS(runCMake(scratch, configure + QStringList{"-B", "full"}), "CMake Error");
        QCOMPARE(runCMake(scratch, configure + QStringList{"-B", "loader", "-DESCARP_LOADER_ONLY=ON"}), "ok");
        QVERIFY(!scratch.read("loader/CMakeCache.txt").contains("Inter-"));
        QCOMPARE(runCMake(scratch, {"--build", "loader", "--parallel", "2"}), "ok");
        // The compiler finds headers without CMake.
        const QString headers = scratch.run("ninja", {"-C", "loader", "-t", "deps"}).out;
        QVERIFY(headers.contains("nlohmann/json.hpp"));
        const QRegularExpression otherPackage("/(fast_float|utf8cpp|utf8proc|glm|yaml-cpp|pugixml|zlib|csv[.]h)");
        QCOMPARE(otherPackage.match(headers).captured(), "");
        QCOMPARE(runCMake(scratch, {"--install", "loader", "--prefix", scratch.path("installed")}), "ok");

        verifyExampleGame(scratch, isolation + QStringList{"-DEscarp_DIR=" + scratch.path("moved/lib/cmake/Escarp")});
        const QRegularExpression library("/lib([^/ ]+)[.](?:a|so)\\b| -l([^ ]+)");
        QStringList libraries;
        for (const auto& match : library.globalMatch(QString::fromUtf8(scratch.read("build/build.ninja")))) {
            libraries << match.captured(1) + match.captured(2);
        }
        libraries.removeDuplicates();
        libraries.sort();
        QCOMPARE(libraries.join(' '),
                 "escarp_base escarp_formats_core escarp_formats_json escarp_grid escarp_model escarp_movement");
    }

    void withoutQtOnlyTheCoreIsBuilt() {
        const TemporaryDirectory scratch;
        QCOMPARE(configureWithoutQt(scratch, ""), "ok");
        const QByteArray commands = scratch.read("build/build.ninja");
        QVERIFY(commands.contains("libescarp_formats.a"));
        QVERIFY(!commands.contains("libQt6"));
        QVERIFY(!commands.contains("escarp-cli"));
    }
};

ESCARP_TEST(PackageTest)

} // namespace escarp::test

#include "package_test.moc"
