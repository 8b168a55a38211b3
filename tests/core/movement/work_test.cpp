#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// Speed, as counts of work.
class WorkTest : public QObject {
    Q_OBJECT

    static constexpr int side = 300;
    static constexpr std::size_t tiles = std::size_t{side} * side;

    /// A cliff cuts off the last third.
    static Level dividedLevel() {
        return levelFromRows(std::vector(side, std::string(200, '.') + std::string(side - 200, '5')));
    }

    template <typename Query>
    static SearchWork workOf(Navigator& navigator, const Query& query) {
        const SearchWork before = navigator.work();
        query();
        return {navigator.work().pagesDerived - before.pagesDerived,
                navigator.work().statesSettled - before.statesSettled,
                navigator.work().surfacesEvaluated - before.surfacesEvaluated,
                navigator.work().jumpTablesDerived - before.jumpTablesDerived};
    }

private slots:
    void aRangeCostsTheSameOnAnyBoard() {
        for (const int size : {32, side}) {
            const Level level = flatLevel(size, size);
            Navigator navigator(level, level.rules.unitTypes.front());
            QCOMPARE(navigator.range({{{16, 16}}}).size(), 61U);
            QCOMPARE(navigator.work().pagesDerived, 4U);
            QCOMPARE(navigator.work().statesSettled, 61U);
        }
    }

    void anEditRedoesOnlyThePagesNearIt() {
        Level level = flatLevel(64, 64);
        Navigator navigator(level, level.rules.unitTypes.front());
        const auto field = [&] { navigator.fieldTowards({}, {0, 0}); };
        QCOMPARE(workOf(navigator, field).pagesDerived, 16U);
        for (const auto& [place, pages] : {std::pair{Place{40, 40}, 1U}, {Place{32, 32}, 4U}}) {
            level.board.set(place, {});
            navigator.levelChanged({.tiles = {place}});
            QCOMPARE(workOf(navigator, field).pagesDerived, pages);
        }
        navigator.levelChanged({.entities = {EntityReference::to<Unit>({"a"})}});
        QCOMPARE(workOf(navigator, field).pagesDerived, 0U);
    }

    void aRouteAcrossOpenGroundNeedsNoSearch() {
        const Level level = flatLevel(side, side);
        Navigator navigator(level, level.rules.unitTypes.front());
        QCOMPARE(navigator.route({}, {side - 1, side - 1})->cost(), Cost::points(side - 1) * 2);
        QCOMPARE(navigator.work().statesSettled, 0U);
        QVERIFY(navigator.work().pagesDerived < tiles / 256 / 4);
    }

    void lostPointsNeedNoSearchWhereNoneAreWasted() {
        Level level = flatLevel(side, side);
        level.rules.leftover = Leftover::Lost;
        Navigator navigator(level, level.rules.unitTypes.front());
        const auto route = navigator.route({}, {side - 1, side - 1});
        QCOMPARE(route->turns(), 120);
        QVERIFY(navigator.work().statesSettled < 3 * route->steps.size());
    }

    void hoversOverUnreachableGroundFloodOnce() {
        for (const Leftover leftover : {Leftover::Kept, Leftover::Lost}) {
            Level level = dividedLevel();
            level.rules.leftover = leftover;
            Navigator navigator(level, level.rules.unitTypes.front());
            QVERIFY(!navigator.route({}, {250, 10}));
            QVERIFY(navigator.work().statesSettled > tiles / 2);
            navigator.range({});
            navigator.whyNot({}, {250, 10});
            QCOMPARE(workOf(navigator, [&] { QVERIFY(!navigator.route({}, {260, 90})); }).statesSettled, 0U);
        }
    }

    void aTargetThatIsShutInIsNoticedEarly() {
        Level level = flatLevel(side, side);
        level.board.set({3, 3}, {5, level.board.terrainKey({"grass"})});
        Navigator navigator(level, level.rules.unitTypes.front());
        QVERIFY(!navigator.route({}, {3, 3}));
        QVERIFY(navigator.work().statesSettled < tiles / 10);
        QCOMPARE(navigator.whyNot({}, {3, 3})->reason.message(), "climb 5, limit 1");
    }

    void whyNotIsBounded() {
        const Level level = dividedLevel();
        Navigator navigator(level, level.rules.unitTypes.front());
        QCOMPARE(navigator.whyNot({}, {290, 290})->reason.message(), "costs at least 579, has 5");
        QVERIFY(navigator.work().statesSettled < tiles / 4);
    }

    void theStepRuleIsEvaluatedOnlyForNewSituations() {
        Level level = flatLevel(side, side);
        const Tile water{1, level.board.terrainKey({"water"})};
        for (int index = 0; index < side * side; index += 7) {
            level.board.set({index % side, index / side}, water);
        }
        Navigator navigator(level, level.rules.unitTypes.front());
        QCOMPARE(navigator.fieldTowards({}, {0, 0}).size(), tiles);
        QVERIFY(navigator.work().surfacesEvaluated < 50);
    }

    void uniformPagesAreSharedOnEveryLayerAndFootprint() {
        constexpr int length = 96;
        Level level = flatLevel(length, length);
        for (int index = 0; index < length * length; ++index) {
            level.board.set({index % length, index / length, 1}, {4, level.board.terrainKey({"grass"})});
        }
        UnitType type = level.rules.unitTypes.front();
        type.footprint = 3;
        Navigator navigator(level, type);
        QCOMPARE(navigator.range({{{24, 24}}}).size(), 61U);
        const SearchWork work = workOf(navigator, [&] { QCOMPARE(navigator.range({{{64, 64, 1}}}).size(), 61U); });
        QCOMPARE(work.pagesDerived, 8U);
        QCOMPARE(work.surfacesEvaluated, 0U);
    }

    void unitsOnOneTileAreExaminedAsTwo() {
        Level level = flatLevel(16, 16);
        for (int index = 0; index < 1000; ++index) {
            const UnitId id{std::to_string(index)};
            level.units[id] = {id, {"walk"}, {"enemy"}, {8, 8}};
        }
        const Occupancy others(level, level.units);
        Navigator navigator(level, level.rules.unitTypes.front());
        const auto range = navigator.range({{{8, 7}}, {"player"}, {"0"}, &others});
        QVERIFY(!std::ranges::contains(range, Place{8, 8}, &Reached::place));
        QVERIFY(navigator.work().unitsExamined <= 2);
    }

    void routesAcrossPatchesArePrunedAndAnEditIsLocal() {
        std::vector rows(96, std::string(96, '.'));
        for (int y = 8; y < 88; ++y) {
            rows[y].replace(44, 8, 8, y < 80 ? '~' : '#');
        }
        Level level = levelFromRows(rows);
        level.rules.diagonals = Diagonals::Euclidean;
        Navigator navigator(level, level.rules.unitTypes.front());
        const auto routeFrom = [&](int y) {
            return workOf(navigator, [&] { QVERIFY(navigator.route({{{2, y}}}, {93, 60})); });
        };
        const SearchWork plain = routeFrom(30);
        routeFrom(31);
        QVERIFY(routeFrom(30).statesSettled < plain.statesSettled / 4);
        level.board.set({8, 8}, {});
        navigator.levelChanged({.tiles = {{8, 8}}});
        const SearchWork afterEdit = routeFrom(30);
        QVERIFY(afterEdit.statesSettled < plain.statesSettled / 4);
        QVERIFY(afterEdit.jumpTablesDerived <= 4);
    }

    void aPrunedRouteSettlesOnlyCorners() {
        std::vector rows(96, std::string(96, '.'));
        for (int y = 0; y < 80; ++y) {
            rows[y][32] = '#';
            rows[95 - y][64] = '#';
        }
        Level level = levelFromRows(rows);
        level.rules.diagonals = Diagonals::Euclidean;
        Navigator navigator(level, level.rules.unitTypes.front());
        const auto routeFrom = [&](int y) {
            return workOf(navigator, [&] { QVERIFY(navigator.route({{{2, y}}}, {93, 90})); }).statesSettled;
        };
        QVERIFY(routeFrom(0) > 96 * 96 / 4);
        QVERIFY(routeFrom(1) <= 8);
    }

    void manyRoutesThroughAMazeGetCheaper() {
        std::vector<std::string> rows;
        for (int bend = 0; bend < 20; ++bend) {
            rows.emplace_back(40, '.');
            rows.push_back(bend % 2 == 0 ? std::string(39, '#') + '.' : '.' + std::string(39, '#'));
        }
        const Level level = levelFromRows(rows);
        Navigator navigator(level, level.rules.unitTypes.front());
        const auto routeFrom = [&](int x) {
            return workOf(navigator, [&] { navigator.route({{{x, 20}}}, {20, 36}); }).statesSettled;
        };
        const std::size_t first = routeFrom(0);
        for (int query = 1; query < 40; ++query) {
            routeFrom(query);
        }
        QVERIFY(routeFrom(0) < first * 2 / 3);
    }
};

ESCARP_TEST(WorkTest)

} // namespace escarp::test

#include "work_test.moc"
