#include "core/formats/level/level_format.h"
#include "tests/core/formats/game/scenario_level.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class CliEntitiesTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    ProgramRun runCli(const QString& command, const QString& options) const {
        return m_directory.run(ESCARP_CLI, QStringList{command, "level.escarp"} + options.split(' '));
    }
    QJsonValue findEntity(const char* id, const QString& options = "--json") const {
        const QJsonDocument document = QJsonDocument::fromJson(runCli("entities", options).out.toUtf8());
        for (const QJsonValue entity : document["entities"].toArray()) {
            if (entity["id"] == id) {
                return entity;
            }
        }
        return {};
    }

private slots:
    void initTestCase() {
        Level level = createScenarioLevel();
        level.units.at({"hero"}).move = Cost::points(1);
        level.regions[{"hero"}] = {.id = {"hero"}, .name = "Camp", .places = {{0, 0}}};
        level.objects.emplace({"a.b"}, {.type = {"breakable-wall"}, .placement = Placement::Edge, .places = {{5, 0}}});
        m_directory.write("level.escarp", writeLevelFile(level)->bytes.c_str());
    }

    void listsEntitiesWithDefaultsResolved() {
        const QJsonValue gate = findEntity("gate");
        QCOMPARE((QJsonArray{gate["type"], gate["x"], gate["y"], gate["layer"]}), (QJsonArray{"door", 2, 0, 0}));
        QCOMPARE(gate["properties"].toObject(), (QJsonObject{{"open", false}, {"key", "iron"}, {"sealed", false}}));
        QVERIFY(findEntity("iron")["properties"]["holder"].isNull());
        QCOMPARE(findEntity("rider")["properties"]["level"], 3);
        QCOMPARE(findEntity("rider")["properties"]["health"], 12);
        const QJsonDocument info = QJsonDocument::fromJson(runCli("info", "--json").out.toUtf8());
        QCOMPARE((QJsonArray{info["entities"], info["terrains"]}), (QJsonArray{8, 1}));
    }

    void setOpensADoorForOneCommand() {
        const QByteArray original = m_directory.read("level.escarp");
        QCOMPARE(runCli("path", "--from 0,0 --to 3,0").status, 1);
        QCOMPARE(runCli("path", "--from 0,0 --to 3,0 --set gate.open=true").status, 0);
        QCOMPARE(runCli("path", "--from 0,0 --to 3,0 --set gate.open=TRUE --set gate.open=no").status, 1);
        QCOMPARE(m_directory.read("level.escarp"), original);
    }

    void aUnitAtTheStartHasItsOwnMove() {
        const auto countTiles = [&](const QString& options) {
            const QString output = runCli("reach", "--json --from 0,0 --set gate.open=true" + options).out;
            return QJsonDocument::fromJson(output.toUtf8())["tiles"].toArray().size();
        };
        QCOMPARE(countTiles(""), 2);
        QCOMPARE(countTiles(" --set hero.move=3"), 4);
        QCOMPARE(countTiles(" --move 2"), 3);
    }

    void setParsesEachKindOfValue() {
        const QString options = "--json --set a.b.health=7 --set lever.targets=gate;a.b --set iron.spot=3,0 "
                                "--set iron.holder=unit:hero --set gate.key= --set rider.orders=hold";
        QCOMPARE(findEntity("a.b", options)["properties"]["health"], 7);
        QCOMPARE(findEntity("lever", options)["properties"]["targets"].toArray(), (QJsonArray{"gate", "a.b"}));
        QCOMPARE(findEntity("iron", options)["properties"]["spot"]["x"], 3);
        QCOMPARE(findEntity("iron", options)["properties"]["holder"], "hero");
        QVERIFY(findEntity("gate", options)["properties"]["key"].isNull());
        QCOMPARE(findEntity("rider", options)["properties"]["orders"], "hold");
    }

    void setNamesTheCauseOfAnError_data() {
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("expected");
        QTest::newRow("syntax") << "gate=true" << "expected ID.PROPERTY=VALUE";
        QTest::newRow("entity") << "gat.open=true" << "no entity \"gat\"";
        QTest::newRow("property") << "gate.opn=true" << "its properties are: open, key, sealed";
        QTest::newRow("type") << "gate.open=ajar" << "neither yes nor no";
        QTest::newRow("range") << "a.b.health=0" << "outside the range 1 to 100000";
        QTest::newRow("option") << "rider.orders=flee" << "one of: attack, hold, objective";
        QTest::newRow("ambiguous") << "hero.name=X" << R"(write "unit:hero" or "region:hero")";
    }

    void setNamesTheCauseOfAnError() {
        QFETCH(QString, assignment);
        QFETCH(QString, expected);
        for (const char* const command : {"check", "report", "simulate"}) {
            const ProgramRun run = runCli(command, "--set " + assignment);
            QCOMPARE(run.status, 2);
            ESCARP_VERIFY_CONTAINS(run.err, "--set " + assignment);
            ESCARP_VERIFY_CONTAINS(run.err, expected);
        }
    }
};

ESCARP_TEST(CliEntitiesTest)

} // namespace escarp::test

#include "cli_entities_test.moc"
