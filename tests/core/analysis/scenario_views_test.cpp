#include "core/analysis/asymmetry.h"
#include "core/analysis/report.h"
#include "core/analysis/sight.h"
#include "core/analysis/threat.h"
#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// Objects, alliances, own stats and reinforcements in sight, the overlays and the report.
class ScenarioViewsTest : public QObject {
    Q_OBJECT

    static Unit& addUnit(Level& level, const char* team, Place place) {
        const UnitId id{place.toString()};
        return level.units[id] = {id, {"walk"}, {team}, place};
    }

    /// The count on each tile of row 0.
    static std::string drawThreat(const Level& level, const char* team) {
        const PlaceMap<int> threat = threatOf(level, {team});
        std::string row;
        for (int x = 0; x < level.board.bounds().width(); ++x) {
            row += std::to_string(threat.at({x, 0}));
        }
        return row;
    }

private slots:
    void aClosedDoorBlocksSightAndMeleeOnEveryGrid() {
        for (int shape = 0; shape < 5; ++shape) {
            Level level = flatLevel(7, 7, static_cast<GridShape>(shape));
            const UnitType type = level.rules.unitTypes.front();
            const Grid grid = level.grid();
            for (Side side = 0; side < grid.sideCount(); ++side) {
                const Place near = Place::at(grid.neighbour({3, 3}, side), 0);
                const Place far = Place::at(grid.neighbour(near.cell(), side), 0);
                for (const bool isOpen : {false, true}) {
                    addObject(level, "gate", "door", near, {{"open", isOpen}});
                    QCOMPARE(canSee(level, type, {3, 3}, far), isOpen);
                    addEdgeObject(level, "gate", "door", near, grid.opposite(side), {{"open", isOpen}});
                    QCOMPARE(canSee(level, type, far, {3, 3}), isOpen);
                    QCOMPARE(canHit(level, type, {}, {3, 3}, near), isOpen);
                }
            }
        }
    }

    void aGrateStopsOnlyMeleeAndACurtainOnlySight() {
        Scene scene({"..."});
        scene.addWall({1, 0}, 2);
        scene.level.rules.objectTypes.push_back(
            {.id = {"grate"}, .effects = {{.traversal = {{.access = Access::Closed}}}}});
        scene.level.rules.objectTypes.push_back({.id = {"curtain"}, .effects = {{.blocksSight = true}}});
        for (const bool isGrate : {false, true}) {
            addEdgeObject(scene.level, "screen", isGrate ? "grate" : "curtain", {0, 0}, 0);
            QCOMPARE(canSee(scene.level, scene.type, {0, 0}, {2, 0}), isGrate);
            QCOMPARE(canHit(scene.level, scene.type, {}, {0, 0}, {1, 0}), !isGrate);
        }
    }

    void threatFollowsDoorsOwnStatsAlliesAndReinforcements() {
        Level level = flatLevel(10, 1);
        addUnit(level, "enemy", {0, 0}).move = Cost::points(1);
        QCOMPARE(drawThreat(level, "enemy"), "1110000000");
        level.units.at({"0,0"}).items = {Item{.range = {3, 3}}};
        addUnit(level, "neutral", {9, 0});
        addUnit(level, "enemy", {5, 0}).arrivalTurn = 2;
        addObject(level, "gate", "door", {7, 0});
        QCOMPARE(drawThreat(level, "enemy"), "0001100000");
        level.settings.teams[1].alliance = level.settings.teams[2].alliance = "pact";
        QCOMPARE(drawThreat(level, "enemy"), "0001100011");
        addObject(level, "gate", "door", {7, 0}, {{"open", true}});
        QCOMPARE(drawThreat(level, "enemy"), "0002211111");
    }

    void theReportSaysWhatMustBeOpened() {
        Level level = levelFromRows({"...#..#..", "...#..#..", "...#..#.."});
        addUnit(level, "player", {0, 1});
        level.regions[{"throne"}] = {{"throne"}, "Throne", RegionKind::Objective, {}, {{8, 1}}};
        level.regions[{"span"}] = {{"span"}, "Span", RegionKind::Area, {}, {{6, 1}}};
        addObject(level, "gate", "door", {3, 1});
        const auto getCell = [&](std::size_t table, std::size_t column) {
            return tablesOf(level, reportOn(level)).at(table).rows.at(1).at(column);
        };
        QCOMPARE(getCell(0, 1), "never");
        level.settings.scenario.events.push_back({{"breach"},
                                                  {.turn = 2},
                                                  {{.kind = ActionKind::ChangeTiles,
                                                    .target = EntityReference::to<Region>({"span"}),
                                                    .terrain = {"grass"}}}});
        QCOMPARE(getCell(0, 1), R"(2 (cost 8) after opening "gate", after the event "breach")");
        QCOMPARE(getCell(1, 2), "1 with doors open");
    }

    void alliesAreOneSideAndReinforcementsNoStart() {
        Level level = flatLevel(9, 1);
        addUnit(level, "player", {0, 0});
        addUnit(level, "enemy", {8, 0});
        addUnit(level, "neutral", {4, 0});
        addUnit(level, "enemy", {1, 0}).group = "ambush";
        level.settings.teams[0].alliance = level.settings.teams[2].alliance = "crown";
        const ArrivalAnalysis analysis = computeArrivals(level, level.rules.unitTypes.front());
        QCOMPARE(analysis.sides.size(), 2U);
        QCOMPARE(analysis.sides.front().name, "Player + Neutral");
        QCOMPARE(analysis.firsts.at({1, 0}).side, 0);
        QCOMPARE(analysis.firsts.at({4, 0}).side, 0);
        QCOMPARE(analysis.firsts.at({8, 0}).side, 1);
    }

    void anOpenDoorwayCanBeAChokepointButNoTowerSpot() {
        Level level = levelFromRows({"..#..", "..#..", "..#.."});
        level.rules.terrains.front().buildable = level.rules.terrains.back().buildable = true;
        level.rules.unitTypes.front().gapJump = 1;
        level.rules.diagonals = Diagonals::Equal;
        level.rules.corners = Corners::Solid;
        addObject(level, "gate", "door", {2, 1}, {{"open", true}});
        const AnalysisEndpoint west{.places = {{1, 0}, {1, 1}, {1, 2}}};
        const AnalysisEndpoint east{.places = {{3, 0}, {3, 1}, {3, 2}}};
        QCOMPARE(formatPlaces(findChokepoint(level, level.rules.unitTypes.front(), west, east).tiles), "2,1");
        level.lanes[{"road"}] = {{"road"}, "Road", {{0, 1}, {4, 1}}, {{"walk"}}};
        QCOMPARE(formatPlaces(LanePlanner(level).sealingTiles()), "0,1 1,1 3,1 4,1");
    }

    void aDoorNeedsItsMirrorImage() {
        Level level = flatLevel(4, 1);
        const Symmetry mirror = symmetriesOf(level).front();
        addEdgeObject(level, "west", "door", {0, 0}, 0);
        addObject(level, "memo", "note", {0, 0});
        QCOMPARE(asymmetryUnder(level, mirror).tiles, 4U);
        addEdgeObject(level, "east", "door", {2, 0}, 0);
        QCOMPARE(asymmetryUnder(level, mirror).tiles, 0U);
    }
};

ESCARP_TEST(ScenarioViewsTest)

} // namespace escarp::test

#include "scenario_views_test.moc"
