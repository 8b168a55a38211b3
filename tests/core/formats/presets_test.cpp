#include "core/formats/level/level_format.h"
#include "core/formats/presets.h"
#include "core/movement/navigator.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace escarp::test {

/// The expected values are those of the sources that docs/presets.md lists.
class PresetsTest : public QObject {
    Q_OBJECT

    /// A flat board. Each row lists terrain ids, with `-` for a hole.
    static Level makeLevel(const char* preset, const QStringList& rows) {
        Level level{.rules = builtInPreset(preset).value().rules};
        for (int y = 0; y < rows.size(); ++y) {
            const QStringList ids = rows[y].split(' ');
            for (int x = 0; x < ids.size(); ++x) {
                if (ids[x] != "-") {
                    level.board.set({x, y}, {0, level.board.terrainKey({ids[x].toStdString()})});
                }
            }
        }
        return level;
    }

    static std::optional<Route> findRoute(const Level& level, const char* type, Place target) {
        return Navigator(level, *findById(level.rules.unitTypes, UnitTypeId{type})).route({}, target);
    }

    static std::string findCost(const Level& level, const char* type, Place target) {
        const std::optional<Route> route = findRoute(level, type, target);
        return route ? route->cost().toString() : "none";
    }

private slots:
    void movesAndCostsMatchTheGame_data() {
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("costs"); // In the order of the preset's terrains. `-`: closed. `p`: pass-only.
        const auto addRow = [](const char* name, const char* move, const char* costs) {
            QTest::newRow(name) << QString(move) << QString(costs);
        };
        addRow("classic/walk", "5", "1 1 1 1 1 1");
        addRow("classic/fly", "5", "1 1 1 1 1 1");
        addRow("classic/teleport", "5", "1 1 1 1 1 1");
        addRow("heights/squire", "4", "1 1 1 1 1 1 2 -");
        addRow("heights/lancer", "3", "1 1 1 1 1 1 2 -");
        addRow("heights/flier", "3", "1 1 1 1 1 1 1 1p");
        addRow("classes/soldier", "5", "1 1 2 2 4 - - 2 1 -");
        addRow("classes/knight", "4", "1 1 2 3 - - - 2 1 -");
        addRow("classes/cavalier", "7", "1 1 3 4 - - - 2 1 -");
        addRow("classes/mage", "5", "1 1 2 1 4 - - 2 1 -");
        addRow("classes/flier", "7", "1 1 1 1 1 1 1 1 1 -");
        addRow("hex-skirmish/spearman", "5", "1 1 2 2 3 2 3 - 1 1");
        addRow("hex-skirmish/rider", "8", "1 1 3 2 - 2 4 - 1 1");
        addRow("hex-skirmish/ranger", "6", "1 1 1 2 3 2 3 - 1 1");
        addRow("hex-skirmish/skirmisher", "6", "1 1 2 2 3 2 2 - 1 1");
        addRow("hex-skirmish/flier", "8", "1 1 1 1 1 1 1 1 1 1");
        addRow("squad/soldier", "7.992", "1 1 1 1 1 1 -");
        addRow("squad/heavy", "7.992", "1 1 1 1 1 1 -");
        addRow("tabletop/medium", "6", "1 1 1 2 2 2 - -");
        addRow("tabletop/small", "4", "1 1 1 2 2 2 - -");
        addRow("tabletop/large", "8", "1 1 1 2 2 2 - -");
        addRow("tabletop/flier", "12", "1 1 1 1 1 1 1p -");
    }

    void movesAndCostsMatchTheGame() {
        QFETCH(QString, move);
        QFETCH(QString, costs);
        const QStringList ids = QString(QTest::currentDataTag()).split('/');
        const Rules rules = builtInPreset(ids[0].toStdString()).value().rules;
        const UnitType* const type = findById(rules.unitTypes, UnitTypeId{ids[1].toStdString()});
        QVERIFY(type != nullptr);
        QStringList actualCosts;
        for (const Terrain& terrain : rules.terrains) {
            const TraversalRule rule = terrain.traversalRule(type->movementType);
            const std::string cost = rule.cost.toString() + (rule.access == Access::PassOnly ? "p" : "");
            actualCosts << (rule.access == Access::Closed ? "-" : cost.c_str());
        }
        QCOMPARE(actualCosts.join(' '), costs);
        QCOMPARE(type->move.toString(), move.toStdString());
    }

    void tabletopDiagonalsPassPitsAndLavaButNotWalls() {
        QCOMPARE(findCost(makeLevel("tabletop", {"floor -", "floor floor"}), "medium", {1, 1}), "1");
        QCOMPARE(findCost(makeLevel("tabletop", {"floor lava", "floor floor"}), "medium", {1, 1}), "1");
        QCOMPARE(findCost(makeLevel("tabletop", {"floor wall", "floor floor"}), "medium", {1, 1}), "2");
    }

    void tabletopDiagonalsIntoDifficultTerrainCostThree() {
        const Level level = makeLevel("tabletop", {"floor - -", "- rubble -", "- - rubble"});
        QCOMPARE(findCost(level, "medium", {1, 1}), "3");
        QCOMPARE(findCost(level, "medium", {2, 2}), "6");
    }

    void classesPointsDoNotCarryOverToTheNextTurn() {
        const Level level = makeLevel("classes", {"grass forest forest forest forest forest"});
        QCOMPARE(findRoute(level, "soldier", {5, 0}).value().turns(), 3);
    }

    void heightsSquireLeapsAChannelOfWater() {
        QCOMPARE(findCost(makeLevel("heights", {"grass water grass"}), "squire", {2, 0}), "2");
    }

    void squadRangesMatchTheGame() {
        const Level level = makeLevel("squad", QStringList(17, QString("pavement ").repeated(17).trimmed()));
        std::array<int, 2> straight{}; // By band: the move, then the dash.
        std::array<int, 2> diagonal{};
        for (const Reached& tile : Navigator(level, level.rules.unitTypes.front()).range({}, {.bands = true})) {
            straight.at(tile.band) = std::max(straight.at(tile.band), tile.place.y == 0 ? tile.place.x : 0);
            diagonal.at(tile.band) = std::max(diagonal.at(tile.band), tile.place.y == tile.place.x ? tile.place.x : 0);
        }
        QCOMPARE(straight, (std::array{7, 15}));
        QCOMPARE(diagonal, (std::array{5, 11}));
    }

    void samplesFollowTheirPresets() {
        for (const auto& [sample, preset] : {std::pair{"first-skirmish", "classic"},
                                             {"hex-skirmish", "hex-skirmish"},
                                             {"river-crossing", "heights"}}) {
            const QByteArray bytes = contentsOf(ESCARP_SOURCE_DIR "/resources/samples/" + QString(sample) + ".escarp");
            QVERIFY2(readLevelFile(bytes.toStdString(), {}).value().level.rules == builtInPreset(preset).value().rules,
                     sample);
        }
    }

    void everyPresetIsBuiltInAndStartsWithOpenGround() {
        const std::vector<Preset> presets = builtInPresets();
        QCOMPARE(std::ssize(presets), QDir(ESCARP_SOURCE_DIR "/resources/presets").entryList({"*.json"}).size());
        QCOMPARE(presets.front().id, "classic");
        QVERIFY(!builtInPreset("chess"));
        for (const Preset& preset : presets) {
            QVERIFY(preset.rules.terrains.at(0).traversal.empty());
            // A misspelt field would be kept as an extra, and do nothing.
            const auto hasExtras = [](const auto& entry) { return !entry.unknownFields.empty(); };
            QVERIFY(!hasExtras(preset.rules));
            QVERIFY(std::ranges::none_of(preset.rules.terrains, hasExtras));
            QVERIFY(std::ranges::none_of(preset.rules.unitTypes, hasExtras));
        }
    }

    void presetsHaveTheirGamesCosts_data() {
        QTest::addColumn<QString>("costs");
        QTest::newRow("classic water") << "1 1 1";
        QTest::newRow("classes forest") << "2 2 3 2 1";
        QTest::newRow("classes desert") << "2 3 4 1 1";
        QTest::newRow("classes mountain") << "4 - - 4 1";
        QTest::newRow("classes wall") << "- - - - -";
        QTest::newRow("hex-skirmish forest") << "2 3 1 1 2";
        QTest::newRow("hex-skirmish hills") << "2 2 2 1 2";
        QTest::newRow("hex-skirmish mountains") << "3 - 3 1 3";
        QTest::newRow("hex-skirmish shallows") << "3 4 3 1 2";
    }

    void presetsHaveTheirGamesCosts() {
        QFETCH(QString, costs);
        const QStringList ids = QString(QTest::currentDataTag()).split(' ');
        const Rules rules = builtInPreset(ids[0].toStdString())->rules;
        QStringList found;
        for (const MovementType& type : rules.movementTypes) {
            const TraversalRule traversalRule =
                findById(rules.terrains, TerrainId{ids[1].toStdString()})->traversalRule(type.id);
            found.push_back(
                traversalRule.access == Access::Closed ? "-" : QString::fromStdString(traversalRule.cost.toString()));
        }
        QCOMPARE(found.join(' '), costs);
    }
};

ESCARP_TEST(PresetsTest)

} // namespace escarp::test

#include "presets_test.moc"
