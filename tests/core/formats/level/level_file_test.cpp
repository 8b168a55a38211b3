#include "core/formats/level/level_format.h"
#include "core/formats/level/rules_file.h"
#include "tests/core/formats/random_level.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace escarp::test {

class LevelFileTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Level& level) {
        return QString::fromStdString(writeLevelFile(level)->bytes).split('\n');
    }

    /// The larger of the lines removed and the lines added.
    static qsizetype linesChanged(const Level& before, const Level& after) {
        const auto missingFrom = [](const QStringList& whole, QStringList lines) {
            return lines.size() - lines.removeIf([&](const QString& line) { return whole.contains(line); });
        };
        return std::max(missingFrom(linesOf(before), linesOf(after)), missingFrom(linesOf(after), linesOf(before)));
    }

    static std::string frozen(const char* name) {
        return contentsOf(ESCARP_SOURCE_DIR "/tests/core/formats/frozen/" + QString(name)).toStdString();
    }

    /// Without the fields that version 3 writes for rules of an earlier version.
    static std::string asVersionTwo(const std::string& bytes) {
        const QRegularExpression added(" *.difficultDiagonals.: .alternating.,\n|"
                                       ", .leapStyle.: .gap., .ignoresTowers.: false, .analysisBaseline.: [a-z]+");
        return QString::fromStdString(bytes).remove(added).replace("\"version\": 3", "\"version\": 2").toStdString();
    }

    /// Also without what version 2 writes for rules that say nothing of combat.
    static std::string asVersionOne(const std::string& bytes) {
        const QRegularExpression added(
            ", .combat.: [{].health.: 12, .items.: .[^]]*.[}]| *.(combat|towers).: [{].(advantageDamage|range).*\n");
        QString text = QString::fromStdString(asVersionTwo(bytes));
        return text.remove(added).replace("\"version\": 2", "\"version\": 1").toStdString();
    }

private slots:
    void anyLevelReopensEqual() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            const Level level = randomLevel(seed, true);
            const auto written = writeLevelFile(level);
            ESCARP_VERIFY_OK(written);
            const auto loaded = readLevelFile(written->bytes, {});
            ESCARP_VERIFY_OK(loaded);
            QVERIFY2(loaded->level == level, qPrintable(QString::number(seed)));
            QCOMPARE(writeLevelFile(loaded->level)->bytes, written->bytes);
        }
    }

    void aBoardAtTheLimitsReopensEqual() {
        Level level{.rules = plainRules()};
        for (int index = 0; index < limits::terrains; ++index) {
            const Place place{index % limits::boardSide, index / limits::boardSide * (limits::boardSide - 1),
                              limits::layers - 1};
            level.board.set(place, {-limits::height, level.board.terrainKey({std::to_string(index)})});
        }
        const auto loaded = readLevelFile(writeLevelFile(level)->bytes, {});
        ESCARP_VERIFY_OK(loaded);
        QVERIFY(loaded->level == level);
    }

    void theOrderOfEditsDoesNotShow() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Level level = randomLevel(seed, true);
            std::map<Place, Tile, std::greater<>> backwards;
            level.board.forEachTile([&](Place place, Tile tile) { backwards[place] = tile; });
            Level rebuilt = level;
            Board& board = rebuilt.board = {};
            const Place stray{backwards.begin()->first.x - 300, backwards.begin()->first.y + 300, 7};
            board.set(stray, {1, board.terrainKey({"painted and erased"}), board.detailKey({.thickness = 9})});
            for (const auto& [place, tile] : backwards) {
                board.set(place, {tile.height, board.terrainKey(level.board.terrainId(tile.terrain)),
                                  board.detailKey(level.board.detail(tile))});
            }
            board.set(stray, {});
            QCOMPARE(linesOf(rebuilt), linesOf(level));
        }
    }

    void aOneTileEditChangesOneLine() {
        for (const Level& before : {levelFromRows({"123", "~1~", " 4 "}), levelFromRows({"1"}), levelFromRows({})}) {
            for (const Place place :
                 {Place{0, 0}, {1, 2}, {-40, 1}, {90, 2}, {1, -1}, {1, 3}, {0, 700}, {1, 1, 1}, {0, 0, 7}}) {
                Level after = before;
                after.board.set(
                    place, {-12, after.board.terrainKey({"first-use"}), after.board.detailKey({.walls = {{1, {}}}})});
                QCOMPARE(linesChanged(before, after), 1);
                after.board.set(place, {});
                QCOMPARE(linesChanged(before, after), before.board.at(place).exists() ? 1 : 0);
            }
        }
    }

    void branchesMergeInGit_data() {
        QTest::addColumn<QString>("secondId");
        QTest::addColumn<QString>("warnings");
        QTest::newRow("different ids") << "b" << "";
        QTest::newRow("the same id") << "a" << "duplicate-id";
    }

    void branchesMergeInGit() {
        ESCARP_NEEDS_PROGRAM("git");
        QFETCH(QString, secondId);
        QFETCH(QString, warnings);
        const auto edited = [](Level level, int row, const std::string& id) {
            level.board.set({3, row}, {2, level.board.terrainKey({row < 5 ? "water" : "wall"})});
            level.units[{id}] = {{id}, {"walk"}, {"player"}, {1, row < 5 ? 4 : 5}};
            const RegionId zone{"zone" + std::to_string(row)};
            level.regions[zone] = {.id = zone, .places = {{2, row < 5 ? 2 : 7}}};
            return level;
        };
        const Level base = flatLevel(10, 10);
        const TemporaryDirectory scratch;
        scratch.write("base", writeLevelFile(base)->bytes.c_str());
        scratch.write("ours", writeLevelFile(edited(base, -1, "a"))->bytes.c_str());
        scratch.write("theirs", writeLevelFile(edited(base, 10, secondId.toStdString()))->bytes.c_str());
        QCOMPARE(scratch.run("git", {"merge-file", "ours", "base", "theirs"}).status, 0);

        const auto merged = readLevelFile(scratch.read("ours").toStdString(), {});
        ESCARP_VERIFY_OK(merged);
        QCOMPARE(codesOf(merged->warnings), warnings);
        QVERIFY(merged->level == edited(edited(base, -1, "a"), 10, secondId == "a" ? "a-2" : "b"));
    }

    void versionOneKeepsItsMeaning() {
        const std::string bytes = frozen("version-1.escarp");
        const auto loaded = readLevelFile(bytes, {});
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(codesOf(loaded->warnings), "unknown-entry unknown-terrain");
        const Level& level = loaded->level;
        QCOMPARE(asVersionOne(writeLevelFile(level)->bytes), bytes);

        QCOMPARE(level.settings.rows, RowDirection::South);
        QCOMPARE(level.settings.teams.at(0).colour, 0x0000ffU);
        QCOMPARE(level.rules.diagonals, Diagonals::OneAndAHalf);
        QCOMPARE(level.rules.corners, Corners::One);
        QCOMPARE(level.rules.leftover, Leftover::Lost);
        UnitType ogre{{"ogre"},
                      "Ogre",
                      {"foot"},
                      MoveStyle::Teleport,
                      ReachStyle::Distance,
                      Cost{4'500'000},
                      {Cost::points(2)},
                      3,
                      std::nullopt,
                      Cost{250'000},
                      1,
                      true,
                      4,
                      2,
                      true,
                      false,
                      true,
                      false};
        ogre.analysisBaseline = false;
        QVERIFY(level.rules.unitTypes.at(0) == ogre);
        QCOMPARE(level.board.tileCount(), 75);
        QCOMPARE(level.board.at({-1, -1}).height, -2);
        QVERIFY((level.traversalRuleOf(level.board.at({1, -1}), {"wing"}) ==
                 TraversalRule{Cost{333'333}, Access::PassOnly}));
        QVERIFY((level.traversalRuleOf(level.board.at({1, -1}), {"foot"}) ==
                 TraversalRule{Cost{2'500'000}, Access::Closed}));
        TileDetail detail{.ramp = Ramp{2, 2}, .prop = {"tree"}};
        detail.overrides.everyone.cost = Cost::points(3);
        detail.walls[1].traversal.everyone = {Cost::points(1), Access::Open};
        detail.walls[1].direction = WallDirection::Leaving;
        detail.walls[3] = {};
        detail.unknownFields["loot"] = "[1,2]";
        QVERIFY(level.board.detail(level.board.at({-2, -1})) == detail);
        QCOMPARE(level.board.detail(level.board.at({2, 0, 1})).thickness, 2);
        QVERIFY((level.units.at({"ogre-1"}) == Unit{{"ogre-1"}, {"ogre"}, {"blue"}, {-1, -1}, 1}));
        const Link link{{"ladder-1"},
                        LinkKind::Drop,
                        {0, 0},
                        {1, 0, 1},
                        false,
                        Cost::points(2),
                        std::vector<MovementTypeId>{{"foot"}}};
        QVERIFY(level.links.at(link.id) == link);
    }

    void versionOneRegionsAndPropertiesKeepTheirMeaning() {
        const std::string bytes = frozen("version-1-regions.escarp");
        const auto loaded = readLevelFile(bytes, {});
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(codesOf(loaded->warnings), "unknown-team region-over-hole");
        const Level& level = loaded->level;
        QCOMPARE(asVersionOne(writeLevelFile(level)->bytes), bytes);
        const Properties typed{{"flag", true},
                               {"real", 1.0},
                               {"text", "#00ff00"},
                               {"tint", ColourValue{0xff00}},
                               {"whole", std::int64_t{1}}};
        QVERIFY(level.settings.properties == typed);
        QVERIFY((level.settings.exports == std::vector<ExportTarget>{{"../game/ford.csv", "csv"}}));
        QCOMPARE(level.rules.terrains.at(0).look, TerrainLook::Woods);
        const Region start{{"start"},
                           "Start",
                           RegionKind::Deployment,
                           {"blue"},
                           {{0, 0}, {1, 0}, {3, 0}, {-1, 2, 1}},
                           {},
                           {{"wave", std::int64_t{2}}}};
        QVERIFY(level.regions.at(start.id) == start);

        const auto with = [&](const char* good, const QByteArray& other) {
            return readLevelFile(QByteArray(bytes.c_str()).replace(good, other).toStdString(), {});
        };
        QVERIFY(with("[[0, 1], [3, 3]]", "[[3, 3], [1, 1], [0, 1]]")->level == level);
        ESCARP_VERIFY_CONTAINS(outcomeOf(with("[3, 3]", "[3, 2]")), "board[1].rows[0].x[1]: a span is");
        ESCARP_VERIFY_CONTAINS(outcomeOf(with("[3, 3]", QByteArray("[0, 30000],").repeated(1200) + "[0, 0]")),
                               "count-limit");
        ESCARP_VERIFY_CONTAINS(QString::fromStdString(writeLevelFile(with("1.0", "[1]").value().level, {})->bytes),
                               "\"real\": [1]");
        ESCARP_VERIFY_CONTAINS(outcomeOf(with("1.0", "9223372036854775808")), "properties.real");
    }

    void versionOneRulesKeepTheirMeaning() {
        const std::string bytes = frozen("version-1.escarp-rules");
        const auto rules = readRulesFile(bytes);
        ESCARP_VERIFY_OK(rules);
        QCOMPARE(rules->terrains.at(0).traversalRule({"foot"}).cost, Cost::points(3));
        QCOMPARE(asVersionOne(*writeRulesFile(*rules)), bytes);
    }

    void versionOneFieldsWithNamesThatVersionTwoUsesAreKept() {
        const auto loaded = readLevelFile(frozen("version-1-own-names.escarp"), {});
        ESCARP_VERIFY_OK(loaded);
        const Level& level = loaded->level;
        QVERIFY(level.lanes.empty());
        QVERIFY(level.settings.dismissed.empty());
        QVERIFY(!level.rules.terrains.at(0).buildable);
        QVERIFY((level.units.at({"a"}).unknownFields ==
                 UnknownFields{{"goalV1", "1"}, {"goalV1V1", "[2,3]"}, {"ordersV1", "\"flee\""}}));
        const std::string upgraded = writeLevelFile(level)->bytes;
        QCOMPARE(QByteArray(upgraded.c_str()).count("V1\""), 12);
        QVERIFY(readLevelFile(upgraded, {}).value().level == level);
    }

    void versionTwoKeepsItsMeaning() {
        const std::string bytes = frozen("version-2.escarp");
        const auto loaded = readLevelFile(bytes, {});
        ESCARP_VERIFY_OK(loaded);
        const Level& level = loaded->level;
        QCOMPARE(asVersionTwo(writeLevelFile(level)->bytes), bytes);
        QVERIFY((level.rules.combat == Combat{{{{"axe"}, "Axe", {{"lance"}}}}, 2, 20, true, 30}));
        QVERIFY(
            (level.rules.towerTypes == std::vector<TowerType>{{.range = 3.5, .damage = 7, .reload = 0.5, .cap = 4}}));
        const Item sling{"Sling", ItemUse::Weapon, 3, 70, {2, 4, true}, {"axe"}};
        QVERIFY((level.rules.unitTypes.at(0).loadout == Loadout{9, {sling, {"Vial", ItemUse::Vial, 5}}}));
        QVERIFY((level.lanes.at({"road"}) == Lane{{"road"}, "Road", {{0, 0}, {2, 0}}, {{"scout"}}, {3, 1.5, 4, 11}}));
        QVERIFY((level.settings.dismissed == std::vector<ProblemSuppression>{{"pit", {1, 0}, 2}}));
        QVERIFY(level.units.at({"a"}).orders == Orders::Objective);
        QVERIFY(level.units.at({"a"}).goal.text == "camp");
        QCOMPARE(level.regions.at({"camp"}).party, 2);
        QCOMPARE(level.rules.terrains.at(0).defence, 1);
        QVERIFY(level.isBuildable(level.board.at({0, 0})));
        QVERIFY(!level.isBuildable(level.board.at({1, 0})));
    }

    void aLevelThatCouldNotReopenIsNotWritten() {
        Level level = flatLevel(2, 2);
        level.rules.terrains[1].traversal.everyone.cost = Cost{};
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevelFile(level)), "terrains[water]: cost is 0");
        level = flatLevel(2, 2);
        level.regions[{"a"}] = {.id = {"a"}, .properties = {{"odds", HUGE_VAL}}};
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevelFile(level)), "regions[a]: the property \"odds\"");
    }
};

ESCARP_TEST(LevelFileTest)

} // namespace escarp::test

#include "level_file_test.moc"
