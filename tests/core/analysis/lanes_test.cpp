#include "core/analysis/lanes.h"
#include "core/edit/lane_edits.h"
#include "core/edit/tile_edits.h"
#include "tests/core/analysis/plain_answers.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class LanesTest : public QObject {
    Q_OBJECT

    static Level laneLevel(const std::vector<std::string>& rows, std::vector<Place> stops) {
        Level level = levelFromRows(rows);
        level.rules.terrains.front().buildable = true;
        level.lanes[{"a"}] = {{"a"}, "A", std::move(stops), {{"walk"}}};
        return level;
    }

    static QString walked(const LaneRoute& route) {
        QStringList places;
        for (const LaneStep& step : route.steps) {
            places << QString::fromStdString(step.place.toString() + '>' + std::to_string(step.nextStop));
        }
        return places.join(' ') + (route.blockage ? " blocked" : "");
    }

    static Level randomLanes(unsigned seed) {
        RandomBattle battle(seed, 6);
        if (seed % 2 == 1) {
            battle.drawRuleVariants();
        }
        Level level = soloLevel(battle);
        for (Terrain& terrain : level.rules.terrains) {
            terrain.buildable = true;
        }
        level.lanes[{"a"}] = {{"a"}, "A", {battle.anyPlace(), battle.anyPlace(), battle.anyPlace()}, {battle.type.id}};
        return level;
    }

    /// With each stop moved to where the creep stands when it is there.
    static Level withStopPositions(Level level) {
        for (Place& stop : level.lanes.at({"a"}).stops) {
            const std::vector<Place> positions = findPositionsIn(level, {stop});
            if (!positions.empty()) {
                stop = std::ranges::min(positions, {},
                                        [](Place place) { return std::tuple(-place.y, -place.x, place.layer); });
            }
        }
        return level;
    }

    /// By the navigator's own search for routes, which uses no field.
    static std::optional<Cost> plainCost(Level level) {
        level.rules.leftover = Leftover::Kept;
        level.rules.diagonals =
            level.rules.diagonals == Diagonals::Alternating ? Diagonals::OneAndAHalf : level.rules.diagonals;
        const std::vector<Place>& stops = level.lanes.at({"a"}).stops;
        Navigator navigator(level, level.rules.unitTypes.front());
        const auto route = navigator.route({{stops.front()}}, std::span(stops).subspan(1));
        const bool stands = std::ranges::all_of(stops, [&](Place stop) { return standsOn(level, stop); });
        return route && stands ? std::optional(route->cost()) : std::nullopt;
    }

private slots:
    void aRoutePassesItsStopsInOrder() {
        const LaneRoute route = LanePlanner(laneLevel({".~.."}, {{0, 0}, {3, 0}, {2, 0}})).routes().front();
        QCOMPARE(walked(route), "0,0>1 1,0>1 2,0>1 3,0>2 2,0>3");
        QCOMPARE(route.length, 4.0);
        QCOMPARE(route.steps.back().total, Cost::points(6));
        QCOMPARE(route.seconds, 3.0);
    }

    void towersTurnWalkersAsideButNotFliers() {
        Level level = laneLevel({"...", ". .", "..."}, {{0, 0}, {2, 0}});
        level.rules.unitTypes.push_back(
            {.id = {"bat"}, .movementType = {"walk"}, .crossesHoles = true, .ignoresTowers = true});
        level.lanes[{"a"}].creeps.push_back({"bat"});
        LanePlanner planner(level);
        QCOMPARE(listed(planner.sealingTiles()), "0,0 2,0");
        planner.setTowers({{1, 0}});
        QCOMPARE(planner.routes()[0].length, 6.0);
        QCOMPARE(planner.routes()[1].length, 2.0);
        QCOMPARE(listed(planner.sealingTiles()), "0,0 2,0 0,1 2,1 0,2 1,2 2,2");
        QCOMPARE(walked(planner.routeOn(level.lanes[{"a"}], level.rules.unitTypes[1], {0, 1}, 1)),
                 "0,1>1 1,1>1 2,1>1 2,0>2");
        planner.setTowers({{1, 0}, {1, 2}});
        QCOMPARE(walked(planner.routes()[0]), "0,0>1 blocked");
        planner.setTowers({});
        QCOMPARE(planner.routes()[0].length, 2.0);
    }

    void clampsStopsOutsideTheBoardToItsEdge() {
        Level level = laneLevel({"###", "...", "#.#"}, {{-4, 1}, {3, 1}});
        LanePlanner planner(level, LanePlanner::Fields::Repaired);
        QCOMPARE(walked(planner.routes().front()), "0,1>1 1,1>1 2,1>2");
        QCOMPARE(listed(planner.sealingTiles()), "0,1 1,1 2,1");
        level.board.set({3, 1}, level.board.at({2, 1}));
        planner.update(level);
        QCOMPARE(walked(planner.routes().front()), "0,1>1 1,1>1 2,1>1 3,1>2");
        level.lanes.at({"a"}).stops.back() = {2, 9};
        planner.update(level);
        QCOMPARE(planner.routes().front().blockage.value_or(Obstacle{}).to, (Place{2, 2}));
    }

    void aLargeCreepReachesAStopAtEitherEdge() {
        Level level = laneLevel({"....", "...."}, {{0, 1}, {3, 1}});
        level.rules.unitTypes.front().footprint = 2;
        QCOMPARE(walked(LanePlanner(level).routes().front()), "0,0>1 1,0>1 2,0>2");
        std::ranges::reverse(level.lanes.at({"a"}).stops);
        QCOMPARE(walked(LanePlanner(level).routes().front()), "2,0>1 1,0>1 0,0>2");
    }

    void aTowerBesideADiagonalPastAPitSealsIt() {
        Level level = laneLevel({".#", " ."}, {{0, 0}, {1, 1}});
        level.board.set({1, 0}, {-1, level.board.at({0, 0}).terrain});
        level.rules.unitTypes.front().drop = 0;
        level.rules.diagonals = Diagonals::Equal;
        level.rules.corners = Corners::Solid;
        QCOMPARE(listed(LanePlanner(level).sealingTiles()), "0,0 1,0 1,1");
    }

    void buildableIsApartFromWalkable() {
        Level level = laneLevel({".....", "#####"}, {{0, 0}, {4, 0}});
        level.rules.terrains.front().buildable = false;
        level.rules.terrains.back().buildable = true;
        level.rules.towerTypes[0].range = 1.5;
        LanePlanner planner(level);
        const PlaceMap<int> covered = planner.coverage(planner.routes(), level.rules.towerTypes[0]);
        QCOMPARE(sketch(level, [&](Place place) { return '0' + covered.at(place); }), "00000/23332");
        QVERIFY(planner.sealingTiles().empty());
        QCOMPARE(planner.findBestTowerPlace(level.rules.towerTypes[0]), (Place{1, 1}));
        planner.setTowers({{1, 1}});
        QCOMPARE(planner.findBestTowerPlace(level.rules.towerTypes[0]), (Place{2, 1}));
    }

    void routesCostWhatTheNavigatorsDoAndFollowTheField() {
        unsigned complete = 0;
        for (unsigned seed = 0; seed < scaled(300); ++seed) {
            const Level level = randomLanes(seed);
            LanePlanner planner(level);
            const LaneRoute route = planner.routes().front();
            const QByteArray where = "seed " + QByteArray::number(seed);
            QVERIFY2((route.blockage ? std::nullopt : std::optional(route.steps.back().total)) ==
                         plainCost(withStopPositions(level)),
                     where);
            for (std::size_t index = 1; index < route.steps.size(); ++index) {
                const LaneStep& before = route.steps[index - 1];
                const auto field =
                    planner.field(level.rules.unitTypes.front(), level.lanes.at({"a"}).stops.at(before.nextStop));
                QVERIFY2(std::ranges::find(field, before.place, &FieldEntry::place)->next == route.steps[index].place,
                         where);
            }
            complete += route.blockage ? 0 : 1;
        }
        QVERIFY(complete > scaled(60));
    }

    void sealingTilesAndCoverageMatchTryingEveryTile() {
        std::size_t between = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Level level = randomLanes(seed);
            const Level resolved = withStopPositions(level);
            if (!plainCost(resolved)) {
                continue;
            }
            LanePlanner planner(level);
            const std::vector<LaneRoute> routes = planner.routes();
            const PlaceMap<int> covered = planner.coverage(routes, level.rules.towerTypes[0]);
            std::vector<Place> sealing;
            for (const Place place : tilesOf(level)) {
                const bool buildable = level.isBuildable(level.board.at(place));
                const PlanPoint centre = level.grid().centre(place.cell());
                const auto inRange = std::ranges::count_if(routes.front().steps, [&](const LaneStep& step) {
                    return std::ranges::any_of(getCoveredTiles(level, {step.place}), [&](Place part) {
                        const PlanPoint point = level.grid().centre(part.cell());
                        return std::hypot(point.x - centre.x, point.y - centre.y) <= level.rules.towerTypes[0].range;
                    });
                });
                QCOMPARE(covered.at(place), buildable ? inRange : 0);
                if (buildable && !plainCost(withClosed(resolved, {place}))) {
                    sealing.push_back(place);
                    between += !std::ranges::contains(level.lanes.at({"a"}).stops, place) ? 1 : 0;
                }
            }
            const QString where = QString("seed %1: ").arg(seed);
            QCOMPARE(where + listed(planner.sealingTiles()), where + listed(sealing));
        }
        QVERIFY(between > 40);
    }

    void sealingVisitsEachTileOfACorridorAtMostTwice() {
        const Level level = laneLevel({std::string(300, '.')}, {{0, 0}, {299, 0}});
        LanePlanner routing(level);
        routing.routes();
        LanePlanner sealing(level);
        QCOMPARE(sealing.sealingTiles().size(), 300U);
        QVERIFY(sealing.work().statesSettled <= routing.work().statesSettled + 2 * level.board.tileCount());
    }

    void anEditOnALargeBoardRedoesOnlyWhatIsNear() {
        Level level = laneLevel(std::vector(400, std::string(400, '.')), {{200, 200}, {210, 200}});
        LanePlanner planner(level);
        QCOMPARE(planner.routes().front().length, 10.0);
        const SearchWork first = planner.work();
        QVERIFY(first.pagesDerived < 60);
        Transaction edit(level);
        setTerrain(edit, {205, 200}, {"wall"});
        planner.update(level);
        QCOMPARE(planner.routes().front().length, 12.0);
        QCOMPARE(planner.work().pagesDerived, first.pagesDerived + 1);
    }

    void lanesThatShareAStopMoveItTogether() {
        Level level = laneLevel({"....."}, {{0, 0}, {4, 0}});
        Transaction edit(level);
        const LaneId second = addLane(edit, "B", {1, 0}).value();
        QVERIFY(insertStops(edit, second, SIZE_MAX, std::array{Place{4, 0}}));
        moveStop(edit, {4, 0}, {3, 0});
        QCOMPARE(listed(level.lanes.at({"a"}).stops), "0,0 3,0");
        QCOMPARE(listed(level.lanes.at(second).stops), "1,0 3,0");
        removeStop(edit, {3, 0});
        removeStop(edit, {1, 0});
        QCOMPARE(level.lanes.size(), 1U);
    }
};

ESCARP_TEST(LanesTest)

} // namespace escarp::test

#include "lanes_test.moc"
