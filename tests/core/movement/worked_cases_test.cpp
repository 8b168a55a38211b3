#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class WorkedCasesTest : public QObject {
    Q_OBJECT

    static std::size_t cellsWithinSix(Diagonals diagonals, GridShape shape = GridShape::Square) {
        Scene scene(std::vector(21, std::string(21, '.')), shape);
        scene.level.rules.diagonals = diagonals;
        scene.type.move = Cost::points(6);
        scene.start.place = {10, 10};
        return scene.range().size();
    }

private slots:
    void moveSixOnOpenGround() {
        QCOMPARE(cellsWithinSix(Diagonals::None), 85U);
        QCOMPARE(cellsWithinSix(Diagonals::Euclidean), 105U);
        QCOMPARE(cellsWithinSix(Diagonals::Alternating), 121U);
        QCOMPARE(cellsWithinSix(Diagonals::Equal), 169U);
        for (const GridShape shape :
             {GridShape::HexFlatOdd, GridShape::HexFlatEven, GridShape::HexPointyOdd, GridShape::HexPointyEven}) {
            QCOMPARE(cellsWithinSix(Diagonals::Equal, shape), 127U);
        }
    }

    void fourAlternatingDiagonals() {
        Scene scene(std::vector(5, std::string(5, '.')));
        scene.level.rules.diagonals = Diagonals::Alternating;
        const Route route = *scene.route({{4, 4}});
        std::string totals;
        for (const RouteStep& step : route.steps) {
            totals += step.total.toString();
        }
        QCOMPARE(totals, "01346");
    }

    void blockersForceADetour() {
        Scene scene({"...", "...", "..."});
        scene.start.place = {0, 2};
        scene.addUnit({1, 1}, "knight", "enemy");
        scene.addUnit({1, 2}, "knight", "enemy");
        QCOMPARE(scene.costTo({2, 2}), "6");
        QVERIFY(scene.lit({2, 1}));
        QVERIFY(!scene.lit({2, 2}));
        QCOMPARE(scene.whyNot({2, 2}), "costs 6, has 5: 2,1 > 2,2");
    }

    void theDearerRouteWinsWhenLeftoversAreLost() {
        // Five tiles of cost 3 along the top and one of cost 1, or twenty of cost 1 round the bottom.
        std::vector<std::string> rows(8, ".     .");
        rows.front() = ".~~~~~.";
        rows.back() = ".......";
        Scene scene(rows);
        QCOMPARE(scene.route({{6, 0}})->cost(), Cost::points(16));
        scene.level.rules.leftover = Leftover::Lost;
        QCOMPARE(scene.route({{6, 0}})->cost(), Cost::points(20));
        QCOMPARE(scene.route({{6, 0}})->turns(), 4);
        QCOMPARE(scene.route({{3, 0}, {6, 0}})->turns(), 5);
    }

    void anAllyCanBePassedButNotJoined() {
        Scene scene({"......"});
        scene.type.passesAllies = true;
        scene.addUnit({2, 0}, "knight", "player");
        QVERIFY(scene.lit({3, 0}));
        QVERIFY(scene.lit({5, 0}));
        QVERIFY(!scene.lit({2, 0}));
    }

    void aPitHasNoWayOut() {
        Scene scene({"202"});
        scene.type.drop = 3;
        QVERIFY(scene.lit({1, 0}));
        scene.start.place = {1, 0};
        QCOMPARE(scene.range().size(), 1U);
    }

    void aBodyNeedsHeadroomUnderADeck() {
        Scene scene({"..."});
        scene.type.bodyHeight = 3;
        scene.addDeck({1, 0, 1}, 4);
        QVERIFY(scene.lit({1, 0}));
        scene.addDeck({1, 0, 1}, 3);
        QVERIFY(!scene.lit({1, 0}));
        QVERIFY(!scene.lit({2, 0}));
    }

    void nobodyRisesThroughADeck() {
        Scene scene({"..4"});
        scene.type.bodyHeight = 3;
        scene.type.climb = scene.type.drop = std::nullopt;
        scene.addDeck({0, 0, 1}, 4);
        scene.addDeck({1, 0, 1}, 4);
        QCOMPARE(scene.range().size(), 2U);
        scene.start.place = {2, 0};
        QCOMPARE(scene.range().size(), 3U);
        QVERIFY(scene.lit({0, 0, 1}));
    }

    void aGapTwoWideNeedsAJumpOfFour() {
        Scene scene({".  ."});
        scene.type.gapJump = 4 / 2;
        QCOMPARE(scene.costTo({3, 0}), "3");
        QCOMPARE(scene.route({{3, 0}})->steps.back().kind, StepKind::Leap);
        scene.type.gapJump = 3 / 2;
        QCOMPARE(scene.costTo({3, 0}), "none");
    }
};

ESCARP_TEST(WorkedCasesTest)

} // namespace escarp::test

#include "worked_cases_test.moc"
