#include "app/storage/level_files.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace escarp::test {

class CliTest : public QObject {
    Q_OBJECT

    ProgramRun cli(const QString& arguments) const { return m_scratch.run(ESCARP_CLI, arguments.split(' ')); }
    QJsonDocument json(const QString& arguments) const {
        return QJsonDocument::fromJson(cli(arguments + " --json").out.toUtf8());
    }
    qsizetype reach(const QString& arguments) const { return json("reach " + arguments)["tiles"].toArray().size(); }
    double cost(const QString& arguments) const { return json("path " + arguments)["cost"].toDouble(-1); }
    void save(const Level& level, const char* name) const {
        ESCARP_VERIFY_OK(replaceLevelFile(level, m_scratch.path(name)));
    }

    TemporaryDirectory m_scratch;

private slots:
    void initTestCase() {
        save(flatLevel(15, 15), "flat.escarp");
        save(flatLevel(15, 15, GridShape::HexPointyEven), "hex.escarp");
        Level cliff = levelFromRows({"0~04#0"});
        cliff.board.set({-1, 0}, cliff.board.at({0, 0}));
        save(cliff, "cliff.escarp");
    }

    void infoDescribesTheBoard() {
        const QJsonDocument info = json("info cliff.escarp");
        QCOMPARE((QJsonArray{info["grid"], info["width"], info["height"], info["tiles"], info["minHeight"],
                             info["maxHeight"]}),
                 (QJsonArray{"square", 7, 1, 7, 0, 4}));
        QCOMPARE(json("info hex.escarp")["grid"].toString(), "hex");
        ESCARP_VERIFY_CONTAINS(cli("info cliff.escarp").out, "7 x 1, from -1,0 to 5,0");
    }

    void reachTakesOverrides() {
        const QString six = " --from 7,7 --move 6";
        QCOMPARE(reach("flat.escarp" + six), 85);
        QCOMPARE(reach("flat.escarp --diagonal euclidean" + six), 105);
        QCOMPARE(reach("flat.escarp --diagonal Alternating" + six), 121);
        QCOMPARE(reach("flat.escarp --diagonal equal" + six), 169);
        QCOMPARE(reach("hex.escarp" + six), 127);
        QCOMPARE(reach("flat.escarp --from 7,7 --move 2 --turns 3"), 85);
        QCOMPARE(reach("flat.escarp --from 7,7 --rules classes --type knight"), 41);
        QCOMPARE(reach("flat.escarp --from 7,7 --rules squad --diagonal none --move 1 --type heavy --bands"), 141);
        QCOMPARE(reach("cliff.escarp --from 2,0 --climb 4"), 5);
        QCOMPARE(reach("cliff.escarp --from 3,0 --drop unlimited"), 4);
    }

    void aRangeThatIsPrintedInPiecesIsOneDocument() {
        save(flatLevel(70, 70), "wide.escarp");
        QCOMPARE(reach("wide.escarp --from 0,0 --move 200"), 4900);
    }

    void pathGivesCostTurnsAndSteps() {
        const QJsonDocument path = json("path cliff.escarp --from=-1,0 --to 2,0 --move 3");
        QCOMPARE((QJsonArray{path["cost"], path["turns"], path["steps"][0]["x"], path["steps"][3]["x"],
                             path["steps"][3]["layer"]}),
                 (QJsonArray{5, 2, -1, 2, 0}));
        QCOMPARE(cost("cliff.escarp --from 0,0 --to -1,0"), 1);
        QCOMPARE(cost("--via 5,0 --via 5,5 flat.escarp --from 0,0 --to 0,1"), 19);
        QCOMPARE(cost("cliff.escarp --from 2,0 --to 4,0 --climb 4 --approach"), 1);
    }

    void aNoComesWithItsReason() {
        const ProgramRun run = cli("path cliff.escarp --from 2,0 --to 3,0");
        QCOMPARE(run.status, 1);
        ESCARP_VERIFY_CONTAINS(run.out, "climb 4, limit 1");
        QVERIFY(json("path cliff.escarp --from 2,0 --to 3,0")["cost"].isNull());
        ESCARP_VERIFY_CONTAINS(cli("reach flat.escarp --from 0,0 --why 7,0").out, "7,0: costs 7, has 5");
        QCOMPARE(cli("reach cliff.escarp --from 4,0").status, 1);
    }

    void theUnitAtTheStartIsTheMover() {
        Level level = levelFromRows({"00000"});
        level.rules.unitTypes[0].passesAllies = true;
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"player"}, {2, 0}};
        save(level, "units.escarp");
        QCOMPARE(reach("units.escarp --from 0,0"), 4);
        QCOMPARE(reach("units.escarp --from 0,0 --team enemy"), 2);
        QCOMPARE(reach("units.escarp --from 1,0"), 1);
        QCOMPARE(reach("units.escarp --from 1,0 --team player"), 3);
    }

    void queriesAnswerInOrder() {
        m_scratch.write(
            "list", "\xef\xbb\xbf# From, to\r\n0,0 2,0\r\n\r\n-1, 0\t0,0,0\n\"0,0\";\"9,9\"\n2.0,0,0,0\n,,,\n4 0 0 0");
        const ProgramRun run = cli("path cliff.escarp --queries list --no-steps");
        QCOMPARE(run.status, 0);
        QJsonArray costs;
        for (const QString& line : run.out.trimmed().split('\n')) {
            costs.push_back(QJsonDocument::fromJson(line.toUtf8())["cost"]);
        }
        QCOMPARE(costs, (QJsonArray{4, 1, QJsonValue(), 4, QJsonValue()}));
        QVERIFY(!run.out.contains("steps"));
    }

    void sharedRulesFollowAConversionAndMustBeThere() {
        Level level = flatLevel(9, 1);
        level.settings.rulesFile = "game.escarp-rules";
        save(level, "shared.escarp");
        for (const char* const command : {"reach shared.escarp --from 0,0", "convert shared.escarp shared.json"}) {
            QCOMPARE(cli(command).status, 2);
            ESCARP_VERIFY_CONTAINS(cli(command).err, "the shared rules in \"game.escarp-rules\" cannot be used");
        }
        QCOMPARE(reach("shared.escarp --from 0,0 --rules classic"), 6);
        m_scratch.write("sub/moved.escarp", "");
        QCOMPARE(cli("convert shared.escarp sub/moved.escarp").status, 0);

        m_scratch.write("game.escarp-rules", cli("presets heights").out.toUtf8());
        QCOMPARE(reach("sub/moved.escarp --from 0,0"), 5);
        QCOMPARE(cli("convert sub/moved.escarp shared.json").status, 0);
        QCOMPARE(reach("shared.json --from 0,0"), 5);
        QCOMPARE(reach("flat.escarp --from 0,0 --rules game.escarp-rules"), 15);
    }

    void presetsWorkOnImports() {
        m_scratch.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n.W.\n.S.\n");
        QCOMPARE(cli("convert flat.escarp flat.asset --script-guid " + QString(32, 'a')).status, 0);
        const QJsonArray presets = json("presets")["presets"].toArray();
        QCOMPARE(presets.size(), 7);
        for (const QJsonValue preset : presets) {
            QCOMPARE(cost("a.map --from 0,0 --to 2,0 --rules " + preset["id"].toString()), 4);
            QCOMPARE(cost("flat.asset --from 0,0 --to 2,0 --rules " + preset["id"].toString()), 2);
        }
    }

    void badInputGetsOneMessage_data() {
        QTest::addColumn<QString>("message");
        m_scratch.write("bad-list", "0,0 1,1\n#N/A,0,1,1\n");
        m_scratch.write("odd-list", "0,0,0,1,1\n");
        QTest::newRow("info nothing.escarp") << "nothing.escarp: cannot read";
        QTest::newRow("dance") << "dance";
        QTest::newRow("reach flat.escarp") << "--from is required";
        QTest::newRow("path flat.escarp --from 0,0") << "--to";
        QTest::newRow("reach flat.escarp --from 1.5,2") << "--from: \"1.5,2\" is not a position";
        QTest::newRow("reach flat.escarp --from 99,2") << "flat.escarp: --from: there is no tile at 99,2";
        QTest::newRow("reach flat.escarp --from 0,0 --type bat") << "\"bat\" is not one of: walk";
        QTest::newRow("reach flat.escarp --from 0,0 --team red") << "--team";
        QTest::newRow("reach flat.escarp --from 0,0 --move=-1") << "--move";
        QTest::newRow("reach flat.escarp --from 0,0 --climb high") << "--climb";
        QTest::newRow("reach flat.escarp --from 0,0 --diagonal 2") << "--diagonal";
        QTest::newRow("reach flat.escarp --from 0,0 --rules chess") << "presets classic, heights";
        QTest::newRow("reach cliff.escarp --from 0,0 --rules classic") << "tile 4,0 has the terrain \"wall\"";
        QTest::newRow("path flat.escarp --queries bad-list") << "bad-list:2:";
        QTest::newRow("path flat.escarp --queries odd-list") << "odd-list:1:";
        QTest::newRow("convert flat.escarp a.doc") << "a.doc";
        QTest::newRow("convert flat.escarp new.asset") << "--script-guid";
    }

    void badInputGetsOneMessage() {
        QFETCH(QString, message);
        const ProgramRun run = cli(QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QCOMPARE(run.err.count('\n'), 1);
        ESCARP_VERIFY_CONTAINS(run.err, message);
    }

    void aWriteThatFailsMidwayLeavesTheOldFile() {
        ESCARP_SKIP_ON_WINDOWS("The limit is set with ulimit");
        m_scratch.write("full/old.escarp", "old");
        const ProgramRun run = m_scratch.run(
            "sh",
            {"-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" convert flat.escarp full/old.escarp --force", ESCARP_CLI});
        QCOMPARE(run.status, 2);
        ESCARP_VERIFY_CONTAINS(run.err, "old.escarp: cannot write the file");
        QCOMPARE(m_scratch.read("full/old.escarp"), "old");
        QCOMPARE(QDir(m_scratch.path("full")).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void aLevelGetsTheReplacementThatItsSharedRulesRecord() {
        Level level = levelFromRows({".~."});
        level.settings.rulesFile = "replaced.escarp-rules";
        save(level, "replaced.escarp");
        std::erase_if(level.rules.terrains.detach(), [](const Terrain& terrain) { return terrain.id.text == "water"; });
        level.rules.replacements = {{RuleKind::Terrain, "water", "grass"}};
        ESCARP_VERIFY_OK(replaceRulesFile(level.rules, m_scratch.path("replaced.escarp-rules")));
        const QString query = "replaced.escarp --type walk --from 0,0 --to 2,0";
        QCOMPARE(cost(query), 2.0);
        ESCARP_VERIFY_CONTAINS(cli("path " + query).err, "\"water\" was deleted from the shared rules");
    }

    void listsTheChoicesOfAMapThatDoesNotOpen() {
        m_scratch.write("tall.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="s" tilewidth="8" tileheight="8">
<tile id="0"><properties><property name="height" value="tall"/></properties></tile></tileset>
<tileset firstgid="9" source="gone.tsx"/><layer name="Obstacles"><data encoding="csv">1,0</data></layer></map>)");
        const ProgramRun choices = cli("choices tall.tmx");
        QCOMPARE(choices.status, 0);
        ESCARP_VERIFY_CONTAINS(choices.err, "has height \"tall\"");
        for (const char* const line :
             {"missing:gone.tsx=\n", "layer:Obstacles=blocked", "its name marks", "tile:s#0="}) {
            ESCARP_VERIFY_CONTAINS(choices.out, line);
        }
        const QString answers = " --option missing:gone.tsx=skip --option tile:s#0=open --option layer:Obstacles=open";
        ESCARP_VERIFY_CONTAINS(cli("info tall.tmx" + answers).err, "recognised as an obstacle");
    }
};

ESCARP_TEST(CliTest)

} // namespace escarp::test

#include "cli_test.moc"
