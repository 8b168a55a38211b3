#include "app/storage/backups.h"
#include "core/formats/level/level_format.h"
#include "core/model/level_art.h"
#include "core/model/merge_conflicts.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"
#include "tests/support/town_map.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

namespace escarp::test {

class CliLinkedMapTest : public QObject {
    Q_OBJECT

    ProgramRun runCli(const QString& arguments) const { return m_directory->run(ESCARP_CLI, arguments.split(' ')); }
    Level readLevel(const QString& name = "town.escarp") const {
        return openLevel(m_directory->path(name)).value().level;
    }
    /// Edits the level file as a script would, with no regard to its map.
    void editLevelFile(const std::function<void(Level&)>& edit) const {
        const QString path = m_directory->path("town.escarp");
        Level level = openCopy(path, path).value().level;
        edit(level);
        ESCARP_VERIFY_OK(replaceLevelFile(level, path));
    }
    static void setHeight(Level& level, Place place, std::int16_t height) {
        Tile tile = level.board.at(place);
        tile.height = height;
        level.board.set(place, tile);
    }
    static void setGroundTile(Level& level, Place place, int tile) {
        ArtGrid& ground = level.art.detach().layers.front().tiles;
        ArtTile art = ground.getTile(place);
        art.tile = tile;
        ground.setTile(place, art);
    }
    static std::string getTerrain(const Level& level, Place place) {
        return level.board.terrainId(level.board.at(place).terrain).text;
    }

    std::optional<TemporaryDirectory> m_directory;
    QByteArray m_original;

private slots:
    void init() {
        m_original = contentsOf(writeTownMap(m_directory.emplace()));
        QCOMPARE(runCli("convert town.tmx town.escarp").status, 0);
    }

    void writesTheSameBytesWithNoEdit() {
        const QByteArray crlf = QByteArray(m_original).replace("\n", "\r\n");
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            QString(m_original).replace("UTF-8", "UTF-16"));
        int index = 0;
        const QByteArray editedExport =
            contentsOf(ESCARP_SOURCE_DIR "/tests/app/storage/fixtures/ramp-lane-target.edited-in-tiled.tmx");
        for (const QByteArray& bytes : {m_original, QByteArray("\xef\xbb\xbf" + crlf), utf16, editedExport}) {
            const QString name = QString::number(++index);
            m_directory->write(name + ".tmx", bytes);
            QCOMPARE(runCli(QString("convert %1.tmx %1.escarp").arg(name)).status, 0);
            const QByteArray levelBytes = m_directory->read(name + ".escarp");
            for (const QString command : {"%1.escarp %1.tmx", "%1.escarp %1a.tmx", "%1.tmx %1b.tmx", "%1.tmx %1.tmx"}) {
                QCOMPARE(runCli("convert " + command.arg(name)).status, 0);
                QCOMPARE(m_directory->read(command.arg(name).section(' ', 1)), bytes);
            }
            QCOMPARE(m_directory->read(name + ".escarp"), levelBytes);
        }
        QVERIFY(QDir(m_directory->path(".")).entryList({".*checksum"}, QDir::Files | QDir::Hidden).isEmpty());
    }

    void mergesBothSidesWhileClosed() {
        editLevelFile([](Level& level) {
            setHeight(level, {1, 0}, 3);
            setGroundTile(level, {0, 1}, 1);
            level.rules.unitTypes[0].move = Cost::points(11);
        });
        replaceInFile(*m_directory, "town.tmx", "1,1,1,1,", "1,2,1,1,");
        replaceInFile(*m_directory, "town.tsx", R"(value="2")", R"(value="4")");
        for (int run = 0; run < 2; ++run) {
            const Level level = readLevel();
            QCOMPARE(countConflicts(level), 0U);
            QCOMPARE(level.board.at({1, 0}).height, 3);
            QCOMPARE(getTerrain(level, {1, 0}), "mud");
            QVERIFY(level.rules.unitTypes[0].move == Cost::points(11));
            ESCARP_VERIFY_CONTAINS(runCli("path town.escarp --from 3,2 --to 3,1 --json").out, R"({"cost": 4,)");
            const ProgramRun converted = runCli("convert town.escarp town.tmx");
            QCOMPARE(converted.status, 0);
            ESCARP_VERIFY_CONTAINS(converted.err, "so they stay in town.escarp: heights, rules");
            QCOMPARE(m_directory->read("town.tmx"),
                     QByteArray(m_original).replace("1,1,1,1,\n1,1,1,2,", "1,2,1,1,\n2,1,1,2,"));
        }
        QCOMPARE(runCli("convert town.tmx town.escarp").status, 0);
        QCOMPARE(readLevel().board.at({1, 0}).height, 3);
    }

    void keepsAnArtistsChangeThatConflictsUnlessForced() {
        editLevelFile([](Level& level) { setGroundTile(level, {0, 0}, 1); });
        replaceInFile(*m_directory, "town.tmx", "1,1,1,1,", "3,1,1,1,");
        const QByteArray artistsVersion = m_directory->read("town.tmx");
        ESCARP_VERIFY_CONTAINS(runCli("info town.escarp").err, "have conflicting changes");
        QCOMPARE(runCli("check town.escarp").status, 1);
        QCOMPARE(runCli("convert town.escarp town.tmx").status, 2);
        QCOMPARE(m_directory->read("town.tmx"), artistsVersion);

        QCOMPARE(runCli("convert town.escarp town.tmx --force").status, 0);
        ESCARP_VERIFY_CONTAINS(QString(m_directory->read("town.tmx")), "\n2,1,1,1,\n1,1,1,2,");
        QCOMPARE(countConflicts(readLevel()), 0U);
    }

    void followsTheMapAfterAMergeOfOneRow() {
        m_directory->write("base.escarp", m_directory->read("town.escarp"));
        for (const auto& [name, row] : {std::pair{"ours.escarp", "2,1,1,1,"}, {"theirs.escarp", "1,1,1,2,"}}) {
            m_directory->write("town.tmx", m_original);
            replaceInFile(*m_directory, "town.tmx", "1,1,1,1,", row);
            QCOMPARE(runCli(QString("convert town.tmx ") + name).status, 0);
        }
        QCOMPARE(runCli("merge base.escarp ours.escarp theirs.escarp").status, 0);
        // The map after its own merge, in which an artist has then reverted our tile.
        const Level level = readLevel("ours.escarp");
        QCOMPARE(countConflicts(level), 0U);
        QCOMPARE(getTerrain(level, {0, 0}), getTerrain(level, {1, 0}));
        QCOMPARE(getTerrain(level, {3, 0}), "mud");
    }

    void diffAndExportSeeTheMap() {
        editLevelFile([](Level& level) { level.settings.exports = {{"town.json", "game"}}; });
        QCOMPARE(runCli("convert town.tmx plain.escarp").status, 0);
        replaceInFile(*m_directory, "town.tmx", "1,1,1,1,", "1,2,1,1,");
        QCOMPARE(runCli("diff plain.escarp town.tmx").status, 0);
        QCOMPARE(runCli("export town.escarp").status, 0);
        m_directory->write("town.tmx", "<map");
        const ProgramRun run = runCli("export town.escarp");
        QCOMPARE(run.status, 2);
        ESCARP_VERIFY_CONTAINS(run.err, "cannot be read");
    }

    void protectsOtherFilesAndSurvivesAMissingMap() {
        const QByteArray otherMap = QByteArray(m_original).replace("ours", "theirs");
        m_directory->write("other.tmx", otherMap);
        QCOMPARE(runCli("convert town.escarp other.tmx").status, 2);
        QCOMPARE(runCli("convert other.tmx town.escarp").status, 2);
        QCOMPARE(m_directory->read("other.tmx"), otherMap);

        QVERIFY(QDir(m_directory->path(".")).mkdir("levels"));
        QVERIFY(QFile::remove(m_directory->path("town.tmx")));
        const ProgramRun info = runCli("info town.escarp");
        QCOMPARE(info.status, 0);
        ESCARP_VERIFY_CONTAINS(info.err, R"(its linked map "town.tmx" cannot be read)");
        QCOMPARE(runCli("convert town.escarp town.tmx").status, 2);
        QCOMPARE(runCli("convert town.escarp levels/moved.escarp").status, 0);

        m_directory->write("town.tmx", QByteArray(m_original).replace("1,1,1,1,", "1,2,1,1,"));
        QCOMPARE(getTerrain(readLevel("levels/moved.escarp"), {1, 0}), "mud");
        QCOMPARE(runCli("convert levels/moved.escarp levels/copy.tmx").status, 0);
        QCOMPARE(m_directory->read("levels/copy.tmx"),
                 m_directory->read("town.tmx").replace("town.tsx", "../town.tsx"));
    }

    void mergesIntoSharedRulesUntilTheyAreSaved() {
        editLevelFile([&](Level& level) {
            ESCARP_VERIFY_OK(writeRules(level.rules, m_directory->path("game.escarp-rules")));
            level.settings.rulesFile = "game.escarp-rules";
        });
        QCOMPARE(runCli("convert town.escarp town.escarp").status, 0);
        replaceInFile(*m_directory, "town.tsx", R"(value="2")", R"(value="4")");
        QCOMPARE(runCli("convert town.escarp town.escarp").status, 0);
        ESCARP_VERIFY_CONTAINS(runCli("path town.escarp --from 3,2 --to 3,1 --json").out, R"({"cost": 4,)");
    }
};

ESCARP_TEST(CliLinkedMapTest)

} // namespace escarp::test

#include "cli_linked_map_test.moc"
