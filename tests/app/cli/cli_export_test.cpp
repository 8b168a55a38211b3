#include "app/storage/level_files.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace escarp::test {

class CliExportTest : public QObject {
    Q_OBJECT

    ProgramRun cli(const QString& arguments) const { return m_scratch.run(ESCARP_CLI, arguments.split(' ')); }
    void save(const char* name, const char* heights, std::vector<ExportTarget> targets = {}) const {
        Level level = levelFromRows({heights});
        level.settings.exports = std::move(targets);
        ESCARP_VERIFY_OK(replaceLevelFile(level, m_scratch.write(name, {})));
    }

    TemporaryDirectory m_scratch;

private slots:
    void aGridOfCodesIsUpdatedThroughALevelFile() {
        const QByteArray original = "\xEF\xBB\xBFMap;;;\r\n;A;B;C\r\n1;h_1;p;Wall\r\n2;p;p;gr+\r\n";
        m_scratch.write("codes.csv", original);
        QCOMPARE(cli("convert codes.csv codes.escarp").status, 0);
        m_scratch.write("p.csv", "Terrain,Everyone\np,2\n");
        QCOMPARE(cli("costs codes.escarp --import p.csv").status, 0);
        ESCARP_VERIFY_CONTAINS(cli("path codes.escarp --from 0,0 --to 2,1").out, "Cost 5,");
        const auto paint = [&](const char* code) {
            Level level = openLevel(m_scratch.path("codes.escarp")).value().level;
            level.board.set({2, 1}, {0, level.board.terrainKey({code})});
            return replaceLevelFile(level, m_scratch.path("codes.escarp")).has_value();
        };
        for (const char* const code : {"gr+", "h_1", "Wall"}) {
            QVERIFY(paint(code));
            QCOMPARE(cli("convert codes.escarp codes.csv").status, 0);
            QCOMPARE(m_scratch.read("codes.csv"), QByteArray(original).replace("gr+", code));
        }

        const QByteArray edited = m_scratch.read("codes.csv").replace("2;p", "2;w");
        m_scratch.write("codes.csv", edited);
        QCOMPARE(cli("convert codes.escarp codes.csv").status, 2);
        QCOMPARE(m_scratch.read("codes.csv"), edited);
    }

    void numbersThatAreTerrainStayTerrain() {
        m_scratch.write("ids.csv", "12,12,-1\n12,47,12\n");
        QCOMPARE(cli("convert ids.csv ids.escarp --option cells=terrain").status, 0);
        QCOMPARE(cli("convert ids.escarp new-ids.csv").status, 0);
        QCOMPARE(m_scratch.read("new-ids.csv"), m_scratch.read("ids.csv"));
    }

    void givenRulesReplaceGuessedCosts() {
        m_scratch.write("named.csv", "Grass,FOREST\nRoad,Road\n");
        const ProgramRun run = cli("path named.csv --rules classes --from 0,0 --to 1,0");
        ESCARP_VERIFY_CONTAINS(run.out, "Cost 2,");
        QCOMPARE(run.err, "");
    }

    void everyFormatIsATargetThatGoesStaleByContent() {
        const std::vector<ExportTarget> targets{{"out/a.json", "game"},
                                                {"checked.json", "game-checked"},
                                                {"godot.json", "godot"},
                                                {"a.glb", "gltf"},
                                                {"a.png", "png"},
                                                {"a.csv", "csv"},
                                                {"terrain.csv", "csv-terrain"},
                                                {"costs.csv", "csv-costs"}};
        save("all/a.escarp", "12", targets);
        QCOMPARE(cli("export --check all/a.escarp").status, 1);
        QVERIFY(!QFile::exists(m_scratch.path("all/a.csv")));
        QCOMPARE(cli("export all/a.escarp").out.count("written"), 8);
        QCOMPARE(cli("export --check all/a.escarp").status, 0);
        m_scratch.write("all/a.csv", "1,2\r\n");
        QCOMPARE(cli("export all/a.escarp").out.count("current"), 8);

        save("all/a.escarp", "13", targets);
        const ProgramRun check = cli("export --check all/a.escarp");
        QCOMPARE(check.status, 1);
        ESCARP_VERIFY_CONTAINS(check.out, "stale all/a.csv\ncurrent all/terrain.csv");
        QCOMPARE(cli("export all/a.escarp").status, 0);
        QCOMPARE(m_scratch.read("all/a.csv"), "1,3\n");
    }

    void aLevelWritesOnlyWhatIsHarmlessUnlessTrusted() {
        ESCARP_NEEDS_SYMBOLIC_LINKS();
        m_scratch.write("game/kept.csv", "7,7\n");
        m_scratch.write("inbox/package.json", "{}");
        QVERIFY(QFile::link(m_scratch.path("game"), m_scratch.path("inbox/door")));
        QVERIFY(QFile::link(m_scratch.path("game/new.csv"), m_scratch.path("inbox/loose.csv")));
        const std::string absolute = m_scratch.path("game/kept.csv").toStdString();
        save("inbox/a.escarp", "12",
             {{"../game/kept.csv", "csv"},
              {absolute, "csv"},
              {"door/kept.csv", "csv"},
              {"loose.csv", "csv"},
              {"package.json", "game"},
              {".settings/a.json", "game"},
              {"run.sh", "csv"},
              {"a.escarp", "escarp"},
              {"fine.csv", "csv"}});
        const ProgramRun run = cli("export inbox/a.escarp");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "written inbox/fine.csv\n");
        QCOMPARE(run.err.count("use --trust"), 6);
        QCOMPARE(run.err.count("use --force"), 1);
        QCOMPARE(m_scratch.read("game/kept.csv") + m_scratch.read("inbox/package.json"), "7,7\n{}");
        QCOMPARE(QDir(m_scratch.path("game")).entryList(QDir::Files).size(), 1);

        ESCARP_VERIFY_CONTAINS(cli("export --trust --force inbox/a.escarp").err,
                               "a level file cannot be an export target");
        QCOMPARE(m_scratch.read("game/kept.csv"), "1,2\n");
    }

    void manyLevelsConvertInOneCall() {
        save("many/a.escarp", "12", {{"a.json", "game"}});
        save("many/b.escarp", "34");
        save("more/b.escarp", "56");
        m_scratch.write("many/bad.escarp", "{");
        m_scratch.write("out/keep", {});
        ESCARP_VERIFY_CONTAINS(cli("convert many/b.escarp more/b.escarp out --format csv").err, "nothing was written");
        ESCARP_VERIFY_CONTAINS(cli("convert many/a.escarp many/b.escarp more/b.escarp").err, "must be a folder");
        ESCARP_VERIFY_CONTAINS(cli("convert many/a.escarp many/b.escarp out").err, "--format");
        QCOMPARE(cli("convert many/a.escarp many/bad.escarp many/b.escarp out --format csv").status, 2);
        QCOMPARE(m_scratch.read("out/a.csv") + m_scratch.read("out/b.csv"), "1,2\n3,4\n");

        ESCARP_VERIFY_CONTAINS(cli("convert many/a.escarp many/copy.escarp").err, "targets stay with the original");
        QVERIFY(openLevel(m_scratch.path("many/copy.escarp"))->level.settings.exports.empty());
    }

    void aSlipTurnsNoLevelIntoAnotherFormat() {
        save("slip/a.escarp", "12");
        save("slip/b.escarp", "34");
        m_scratch.write("slip/c.escarp-rules", cli("presets classic").out.toUtf8());
        QCOMPARE(cli("convert slip/a.escarp slip/g.json --format godot").status, 0);
        QCOMPARE(cli("convert slip/a.escarp slip/m.tmx").status, 0);
        for (const QString rest : {"b.escarp --format png", "a.escarp --format game", "c.escarp-rules --format csv",
                                   "g.json", "m.tmx --format png"}) {
            const QString file = "slip/" + rest.section(' ', 0, 0);
            const QByteArray before = m_scratch.read(file);
            ESCARP_VERIFY_CONTAINS(cli("convert slip/a.escarp slip/" + rest).err, "use --force");
            QCOMPARE(m_scratch.read(file), before);
        }
        for (const QString rest :
             {"b.escarp --force", "g.json --force", "g.json", "p.png", "p.png", "h.csv", "h.csv"}) {
            QCOMPARE(cli("convert slip/a.escarp slip/" + rest).status, 0);
        }
    }

    void aSmallFilePastTheSystemsLimitIsToldWhy() {
        ESCARP_SKIP_ON_WINDOWS("The limit is set with ulimit");
        save("limit.escarp", QByteArray(900, '1'));
        const QString command = "ulimit -f 1; exec \"$0\" convert limit.escarp limit.json";
        ESCARP_VERIFY_CONTAINS(m_scratch.run("/bin/sh", {"-c", command, ESCARP_CLI}).err, "File too large");
    }

    void costsGoIntoTheSharedRulesAndOutAgain() {
        Level level = flatLevel(2, 2);
        level.settings.rulesFile = "campaign.escarp-rules";
        ESCARP_VERIFY_OK(writeRules(level.rules, m_scratch.path("campaign.escarp-rules")));
        ESCARP_VERIFY_OK(writeLevel(level, m_scratch.path("shared.escarp")));
        m_scratch.write("table.csv", "\xEF\xBB\xBFTerrain;walk\r\nForêt;2,5\r\n");
        QCOMPARE(cli("costs shared.escarp --import table.csv").out, "written campaign.escarp-rules\n");
        ESCARP_VERIFY_CONTAINS(cli("costs campaign.escarp-rules").out, "Forêt,1,2.5");
    }
};

ESCARP_TEST(CliExportTest)

} // namespace escarp::test

#include "cli_export_test.moc"
