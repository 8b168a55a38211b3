#include "app/storage/level_files.h"
#include "core/formats/game/game_format.h"
#include "core/formats/presets.h"
#include "tests/core/formats/game/scenario_level.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class CSharpLoaderTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_scratch;

    static QByteArray exportOf(const Level& level) {
        return QByteArray::fromStdString(writeCheckedGameExport(level).value().bytes);
    }
    ProgramRun check(const QString& mode, const QByteArrayList& exports) const {
        QStringList arguments{"check.exe", mode};
        for (const QByteArray& bytes : exports) {
            arguments << m_scratch.write(QString::number(arguments.size()), bytes);
        }
        return m_scratch.run("mono", arguments);
    }

    /// `value` without the fields named `keys`, at any depth.
    static QJsonValue removeFields(const QJsonValue& value, const QStringList& keys) {
        if (value.isArray()) {
            QJsonArray entries;
            for (const QJsonValue entry : value.toArray()) {
                entries.append(removeFields(entry, keys));
            }
            return entries;
        }
        QJsonObject fields;
        for (const QString& key : value.toObject().keys()) {
            if (!keys.contains(key)) {
                fields[key] = removeFields(value[key], keys);
            }
        }
        return value.isObject() ? QJsonValue(fields) : value;
    }

    static QJsonObject exportPlainLevel() {
        Level level = flatLevel(2, 1);
        level.rules = builtInPreset("hex-skirmish").value().rules;
        level.units[{"a"}] = {.id = {"a"}, .type = {"rider"}, .team = {"player"}, .orders = Orders::Hold};
        level.regions[{"camp"}] = {.id = {"camp"}, .places = {{0, 0}}, .party = 2};
        level.lanes[{"road"}] = {{"road"}, "Road", {{0, 0}, {1, 0}}, {{"rider"}}};
        return QJsonDocument::fromJson(writeGameExport(level)->bytes.c_str()).object();
    }

    /// The names of the fields of that export that the schema requires nowhere.
    static QStringList findOptionalFields() {
        const QJsonObject schema =
            QJsonDocument::fromJson(contentsOf(ESCARP_SOURCE_DIR "/resources/schemas/game-export.schema.json"))
                .object();
        QJsonObject definitions = schema["$defs"].toObject();
        definitions["root"] = schema;
        QStringList names;
        QStringList required;
        for (const QJsonValue definition : std::as_const(definitions)) {
            for (const QString& name : definition["properties"].toObject().keys()) {
                (definition["required"].toArray().contains(name) ? required : names) << name;
            }
        }
        names.removeDuplicates();
        const QJsonObject complete = exportPlainLevel();
        names.removeIf([&](const QString& name) {
            return (required.contains(name) && name != "defence") || removeFields(complete, {name}) == complete;
        });
        return names;
    }

private slots:
    void initTestCase() {
        ESCARP_NEEDS_PROGRAM("mcs");
        const QString source = ESCARP_SOURCE_DIR;
        const ProgramRun run = m_scratch.run("mcs", {"-warnaserror", "-r:System.Runtime.Serialization",
                                                     "-out:check.exe", source + "/resources/loaders/EscarpLevel.cs",
                                                     source + "/tests/core/formats/peers/LoaderCheck.cs"});
        QVERIFY2(run.status == 0, qPrintable("mcs: " + run.out + run.err));
    }

    void dijkstraOnTheStepGraphsGivesTheExpectedRanges() {
        QByteArrayList exports;
        for (unsigned seed = 0; seed < 30; ++seed) {
            exports << exportOf(randomLevel(seed, false));
        }
        const ProgramRun run = check("ranges", exports);
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        QVERIFY2(run.out.toInt() > 10'000, qPrintable(run.out));
    }

    void followingTheFieldsGivesTheRoutes() {
        QByteArrayList exports;
        for (unsigned seed = 0; seed < 60; ++seed) {
            exports << QByteArray::fromStdString(writeGameExport(randomLevel(seed, false)).value().bytes);
        }
        exports << QByteArray::fromStdString(
            writeGameExport(openLevel(ESCARP_SOURCE_DIR "/resources/samples/tower-lane.escarp")->level).value().bytes);
        const ProgramRun run = check("lanes", exports);
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        QVERIFY2(run.out.toInt() > 90, qPrintable(run.out));
    }

    void aWrongStepIsFoundOut() {
        QByteArray bytes = exportOf(levelFromRows({"..~."}));
        const ProgramRun run = check("ranges", {bytes.replace(R"("cost": 3, "extra")", R"("cost": 2, "extra")")});
        QCOMPARE(run.status, 1);
        ESCARP_VERIFY_CONTAINS(run.out, "walk from 0,0,0 differs");
    }

    void tilesStandWhereTheEditorHasThem() {
        for (int shape = 0; shape < 5; ++shape) {
            Level level = levelFromRows({"1 ~", ".2"}, static_cast<GridShape>(shape));
            level.board.set({-1, -1, 1}, level.board.at({0, 0}));
            level.settings.rows = static_cast<RowDirection>(shape % 2);
            const int north = level.settings.rows == RowDirection::North ? 100 : -100;
            QString expected;
            for (const Place place : {Place{0, 0}, {2, 0}, {0, 1}, {1, 1}, {-1, -1, 1}}) {
                const Tile tile = level.board.at(place);
                const PlanPoint centre = level.grid().centre(place.cell());
                expected += QString::asprintf("%d,%d,%d %s %d %d %d\n", place.x, place.y, place.layer,
                                              level.board.terrainId(tile.terrain).text.c_str(), qRound(centre.x * 100),
                                              tile.height * 25, qRound(centre.y * north));
            }
            QCOMPARE(check("list", {exportOf(level)}).out, expected);
        }
    }

    void regionsAndPropertiesArriveInAnyLocale() {
        Level level = flatLevel(1, 1);
        level.regions[{"gate"}] = {.id = {"gate"}, .name = "Gate", .places = {{-1, 0}, {0, 0}, {0, 5}}};
        level.settings.properties = {
            {"a", INT64_MAX}, {"b", 1.5}, {"c", true}, {"d", ColourValue{0xff00}}, {"e", "\"x\""}};
        QCOMPARE(check("list", {exportOf(level)}).out,
                 "0,0,0 grass 0 0 0\nGate hole 0,0,0 hole\na=9223372036854775807\nb=1.5\nc=True\nd=#00ff00\ne=\"x\"\n");
    }

    void entitiesAndTheScenarioArrive() {
        const ProgramRun run = check("dump", {exportOf(createScenarioLevel())});
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        for (const char* const expected :
             {"entities[0].properties[0].value=iron", "entities[0].properties[0].store=entity",
              "entities[1].properties[1].at.x=4", "entities[2].properties[1].items[0].value=gate",
              "entityTypes[0].effects[0].passages[0].access=closed", "entityTypes[0].interaction.lockProperty=key",
              "baseTiles[0].x=2", "units[0].stats.health=30", "reinforcements[0].stats.health=12",
              "reinforcements[0].group=relief", "teams[0].alliance=crown", "scenario.conditions[0].target=hero",
              "scenario.events[0].trigger.target=lever", "scenario.events[0].actions[2].property.name=open",
              "scenario.waves[0].start=5", "rules.towerTypes[1].splash=1", "rules.unitTypes[0].creepHealth=50",
              "rules.combat.counterattacks=True", "rules.levelProperties[0].options[1]=sun"}) {
            ESCARP_VERIFY_CONTAINS(run.out, QString("level.%1\n").arg(expected));
        }
    }

    void missingOptionalFieldsGetTheEditorsDefaults_data() {
        QTest::addColumn<QStringList>("keys");
        const QList<QStringList> groups{{"lanes", "nextSteps"},
                                        {"difficultDiagonals", "objective", "blocksCorners", "leapStyle",
                                         "ignoresTowers", "analysisBaseline", "counterattacks"}};
        QStringList names = findOptionalFields();
        QTest::newRow("all") << names;
        for (const QStringList& group : groups) {
            QTest::newRow(qPrintable(group.front())) << group;
            names.removeIf([&](const QString& name) { return group.contains(name); });
        }
        for (const QString& name : std::as_const(names)) {
            QTest::newRow(qPrintable(name)) << QStringList{name};
        }
    }

    void missingOptionalFieldsGetTheEditorsDefaults() {
        QFETCH(QStringList, keys);
        const QJsonObject complete = exportPlainLevel();
        const QJsonObject reduced = removeFields(complete, keys).toObject();
        QVERIFY(reduced != complete);

        const QByteArray bytes = QJsonDocument(reduced).toJson();
        const auto reopened = readGameExport(bytes.toStdString());
        ESCARP_VERIFY_OK(reopened);
        const ProgramRun run = check("dump", {bytes});
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        QCOMPARE(run.out, check("dump", {writeGameExport(reopened->level)->bytes.c_str()}).out);
    }

    void anExportFromBeforeRegionsLoads() {
        const ProgramRun run =
            check("dump", {contentsOf(ESCARP_SOURCE_DIR "/tests/core/formats/frozen/version-1-game.json")});
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        QVERIFY(!run.out.contains("(null)"));
    }

    void otherFilesAreRejected() {
        for (const QByteArray& bytes :
             {QByteArray("{}"), QByteArray("hello"), exportOf({}).replace("\"version\": 1", "\"version\": 2")}) {
            ESCARP_VERIFY_CONTAINS(check("list", {bytes}).out, "not an Escarp game export of version 1");
        }
    }
};

ESCARP_TEST(CSharpLoaderTest)

} // namespace escarp::test

#include "csharp_loader_test.moc"
