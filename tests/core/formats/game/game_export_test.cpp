#include "app/storage/level_files.h"
#include "core/formats/game/game_format.h"
#include "core/model/entity_values.h"
#include "core/movement/navigator.h"
#include "tests/core/formats/game/scenario_level.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class GameExportTest : public QObject {
    Q_OBJECT

    /// Every unit type's range from every unit and link, over two turns.
    static std::vector<std::tuple<Place, Cost, int, int, bool>> rangesOn(const Level& level) {
        std::vector<std::tuple<Place, Cost, int, int, bool>> found;
        const Occupancy occupancy(level, level.units);
        for (const UnitType& type : level.rules.unitTypes) {
            Navigator navigator(level, type);
            for (const auto& [id, unit] : level.units) {
                for (const Place start : {unit.place, level.links.at({id.text}).from}) {
                    for (const Reached& tile : navigator.range({{start}, unit.team, id, &occupancy}, {true, 2})) {
                        found.emplace_back(tile.place, tile.cost, tile.turn, tile.band, tile.canStop);
                    }
                }
            }
        }
        std::ranges::sort(found);
        return found;
    }

    /// The units with the values that the game sees, which are those that an export holds.
    static std::vector<Unit> resolveUnits(const Level& level) {
        std::vector<Unit> units;
        for (const auto& [id, unit] : level.units) {
            units.emplace_back(unit).properties = resolveEntityProperties(level, Entity::from(unit));
        }
        return units;
    }

    /// The same for each tile, and then for the level.
    static std::vector<Properties> resolveTileAndLevelValues(const Level& level) {
        std::vector<Properties> values;
        level.board.forEachTile([&](Place /*place*/, Tile tile) {
            Properties stored = level.board.detail(tile).properties;
            stored.merge(Properties(level.terrainOf(tile)->properties));
            values.push_back(resolveProperties(level.rules.terrainProperties, stored));
        });
        values.push_back(resolveProperties(level.rules.levelProperties, level.settings.properties));
        return values;
    }

private slots:
    void rangesOnTheExportEqualThoseOnTheLevel() {
        std::size_t compared = 0;
        for (unsigned seed = 0; seed < scaled(60); ++seed) {
            const Level level = randomLevel(seed, false);
            const auto written = writeGameExport(level);
            ESCARP_VERIFY_OK(written);
            const auto loaded = readGameExport(written->bytes);
            ESCARP_VERIFY_OK(loaded);
            const auto ranges = rangesOn(level);
            QVERIFY2(rangesOn(loaded->level) == ranges, qPrintable(QString::number(seed)));
            QCOMPARE(writeGameExport(loaded->level)->bytes, written->bytes);
            QVERIFY(loaded->level.regions == level.regions);
            QVERIFY(resolveUnits(loaded->level) == resolveUnits(level));
            QVERIFY(loaded->level.lanes == level.lanes);
            QVERIFY(loaded->level.rules.combat == level.rules.combat);
            QVERIFY(resolveTileAndLevelValues(loaded->level) == resolveTileAndLevelValues(level));
            compared += ranges.size();
        }
        QVERIFY(compared > 2000);
    }

    void exportsMatchTheSchema() {
        ESCARP_NEEDS_PROGRAM("/usr/bin/python3");
        const TemporaryDirectory scratch;
        const auto validate = [&](const QStringList& arguments) {
            return scratch.run("/usr/bin/python3", QStringList{"-m", "jsonschema"} << arguments
                                                                                   << ESCARP_SOURCE_DIR
                                                       "/resources/schemas/game-export.schema.json");
        };
        QStringList instances{"-i", scratch.write("empty", writeGameExport({})->bytes.c_str())};
        for (unsigned seed = 0; seed < scaled(10); ++seed) {
            instances << "-i"
                      << scratch.write(QString::number(seed), writeGameExport(randomLevel(seed, false))->bytes.c_str());
        }
        instances << "-i" << scratch.write("scenario", writeGameExport(createScenarioLevel())->bytes.c_str());
        instances << "-i" << scratch.write("checked", writeCheckedGameExport(randomLevel(1, false))->bytes.c_str());
        const ProgramRun run = validate(instances);
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const ProgramRun broken =
            validate({"-i", scratch.write("broken", scratch.read("0").replace("\"thickness\"", "\"t\""))});
        ESCARP_VERIFY_CONTAINS(broken.err, "'thickness' is a required property");
    }

    void aGameFindsTheFinalCostOnTheTile() {
        Level level = levelFromRows({"2 ~~"});
        Tile ford = level.board.at({3, 0});
        ford.detail = level.board.detailKey({.overrides = {{Cost{1'500'000}}}, .prop = {"rock"}});
        level.board.set({3, 0}, ford);
        const QJsonDocument game = QJsonDocument::fromJson(writeGameExport(level)->bytes.c_str());
        QCOMPARE(game["surfaces"][0]["kinds"].toArray(), (QJsonArray{0, -1, 1, 2}));
        QCOMPARE(game["surfaces"][0]["heights"][0].toInt(), 2);
        const auto traversalRule = [&](int kind) { return game["tileKinds"][kind]["passages"][0].toObject(); };
        QCOMPARE(traversalRule(0), (QJsonObject{{"movementType", "walk"}, {"cost", 1}, {"access", "open"}}));
        QCOMPARE(traversalRule(1), (QJsonObject{{"movementType", "walk"}, {"cost", 3}, {"access", "open"}}));
        QCOMPARE(traversalRule(2), (QJsonObject{{"movementType", "walk"}, {"cost", 1.5}, {"access", "closed"}}));
    }

    void aPlacedUnitsExpectedRangeCountsTheOtherUnits() {
        Level level = levelFromRows({".~..."});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"b"}] = {{"b"}, {"walk"}, {"enemy"}, {2, 0}};
        const std::string bytes = writeCheckedGameExport(level)->bytes;
        ESCARP_VERIFY_CONTAINS(
            bytes.c_str(),
            R"("amongUnits": true, "unit": "a", "tiles": [{"x": 0, "y": 0, "layer": 0, "cost": 0}, {"x": 1, "y": 0, "layer": 0, "cost": 3}]})");
        QCOMPARE(writeGameExport(readGameExport(bytes)->level)->bytes, writeGameExport(level)->bytes);
    }

    void lanesComeWithTheirRoutesAndABrokenOneWithAWarning() {
        Level level = levelFromRows({".~.#."});
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}, {2, 0}, {4, 0}}, {{"walk"}}};
        QCOMPARE(codesOf(writeGameExport(level)->warnings), "no-route");
        level.lanes[{"a"}].stops.pop_back();
        const QJsonDocument game = QJsonDocument::fromJson(writeGameExport(level)->bytes.c_str());
        const QJsonValue route = game["lanes"][0]["routes"][0];
        QCOMPARE((QJsonArray{route["complete"], route["length"], route["seconds"], route["steps"][1]["cost"]}),
                 (QJsonArray{true, 2, 2, 3}));
        QCOMPARE(game["nextSteps"][0]["rows"][0]["next"].toArray(), (QJsonArray{0, 0, 1}));
        QCOMPARE(game["nextSteps"][0]["steps"][0]["dx"].toInt(), 1);
    }

    void exportsAStopOutsideTheBoardAtItsEdge() {
        Level level = flatLevel(3, 1);
        level.lanes[{"a"}] = {{"a"}, "A", {{0, 0}, {2, 0}}, {{"walk"}}};
        const std::string expected = writeGameExport(level)->bytes;
        level.lanes[{"a"}].stops = {{-2, 0}, {3, 1}};
        QCOMPARE(writeGameExport(level)->bytes, expected);
    }

    void vastRangesAreLeftOutWithAWarning() {
        Level level = flatLevel(100, 100);
        level.rules.unitTypes[0].move = Cost::points(200);
        const auto written = writeCheckedGameExport(level);
        QCOMPARE(codesOf(written->warnings), "ranges-left-out");
        QCOMPARE(QByteArray::fromStdString(written->bytes).count("amongUnits"), 10);
    }

    void anExportFromBeforeRegionsOpens() {
        const auto loaded = openLevel(ESCARP_SOURCE_DIR "/tests/core/formats/frozen/version-1-game.json");
        ESCARP_VERIFY_OK(loaded);
        const Level original = openLevel(ESCARP_SOURCE_DIR "/tests/core/formats/frozen/version-1.escarp")->level;
        QCOMPARE(loaded->level.board.tileCount(), original.board.tileCount());
        QCOMPARE(loaded->level.units.at({"ogre-1"}).place, (Place{-1, -1}));
        QCOMPARE(loaded->level.links.size(), original.links.size());
    }

    void aBrokenExportIsRejected() {
        const auto outcomeWith = [](const char* good, const char* bad) {
            return outcomeOf(readGameExport(
                QByteArray::fromStdString(writeGameExport(flatLevel(2, 1))->bytes).replace(good, bad).toStdString()));
        };
        ESCARP_VERIFY_CONTAINS(outcomeWith("\"kinds\": [0, 0]", "\"kinds\": [0, 1]"), "surfaces[0].kinds[1]");
        ESCARP_VERIFY_CONTAINS(outcomeWith("\"kinds\": [0, 0]", "\"kinds\": [0]"), "1 kinds but 2 heights");
        for (const QByteArray type : {"integer", "number", "flag", "colour"}) {
            const QByteArray bad =
                QByteArray(R"("properties": [{"name": "a", "value": "1,5", "type": "?"}])").replace('?', type);
            ESCARP_VERIFY_CONTAINS(outcomeWith("\"properties\": []", bad), "properties[0].value");
        }
        ESCARP_VERIFY_CONTAINS(outcomeWith("\"version\": 1", "\"version\": 2"), "newer-version");
    }
};

ESCARP_TEST(GameExportTest)

} // namespace escarp::test

#include "game_export_test.moc"
