#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class RoutesTest : public QObject {
    Q_OBJECT

private slots:
    void tiesGoToTheLowestHeadingOnTheLastLeg() {
        Scene scene({"...", "...", "..."});
        QCOMPARE(drawn(scene.route({{2, 2}})), "0,0 0,1 0,2 1,2 2,2");
        scene.level.rules.diagonals = Diagonals::Equal;
        QCOMPARE(drawn(scene.route({{2, 0}})), "0,0 1,0 2,0");
        QCOMPARE(drawn(scene.route({{2, 1}})), "0,0 1,1 2,1");
    }

    void bandsComeBeforeLaterTurns() {
        Scene scene({std::string(12, '.')});
        scene.type.move = Cost::points(2);
        scene.type.bands = {Cost::points(1), Cost::points(2)};
        std::string marks;
        for (const Reached& tile : scene.range({.bands = true, .turns = 4})) {
            marks += std::to_string(tile.turn) + std::to_string(tile.band) + ' ';
        }
        QCOMPARE(marks, "10 10 10 11 12 12 30 40 40 ");
        QCOMPARE(drawn(scene.route({{5, 0}}, {.thisTurn = true})), "0,0 1,0 2,0 3,0 4,0 5,0");
        QCOMPARE(drawn(scene.route({{5, 0}})), "0,0 1,0 2,0 | 3,0 4,0 | 5,0");
    }

    void keptPointsAreSavedUpAndLostOnesAreNot() {
        Scene scene({".~~."});
        scene.type.move = Cost::points(2);
        QCOMPARE(drawn(scene.route({{3, 0}})), "0,0 | 1,0 | 2,0 | 3,0");
        scene.level.rules.leftover = Leftover::Lost;
        QCOMPARE(drawn(scene.route({{3, 0}})), "none");
    }

    void noTurnEndsOnAnAlly() {
        for (const Leftover leftover : {Leftover::Kept, Leftover::Lost}) {
            Scene scene({"....."});
            scene.level.rules.leftover = leftover;
            scene.type.move = Cost::points(3);
            scene.type.passesAllies = true;
            scene.addUnit({3, 0}, "knight", "player");
            QCOMPARE(drawn(scene.route({{4, 0}})), "0,0 1,0 2,0 | 3,0 4,0");
        }
    }

    void aZoneEndsTheTurnUnlessItIsIgnored() {
        Scene scene({"....", "#.##"});
        scene.addUnit({1, 1}, "archer", "enemy");
        QCOMPARE(drawn(scene.route({{3, 0}})), "0,0 1,0 | 2,0 3,0");
        scene.type.ignoresZones = true;
        QCOMPARE(drawn(scene.route({{3, 0}})), "0,0 1,0 2,0 3,0");
    }

    void ofTwoCheapestRoutesTheOneThatFitsThisTurnWins() {
        Scene scene({"..", "..", ".#"});
        scene.addUnit({0, 2}, "archer", "enemy");
        QCOMPARE(drawn(scene.route({{1, 1}})), "0,0 1,0 1,1");
    }

    void aUnitGoesOnWithWhatItHasLeft() {
        Scene scene(std::vector(5, std::string(5, '.')));
        scene.level.rules.diagonals = Diagonals::Alternating;
        scene.start = scene.route({{1, 1}})->steps.back().state;
        QCOMPARE(scene.costTo({2, 2}), "2");
        QVERIFY(scene.lit({3, 3}));
        QVERIFY(!scene.lit({4, 4}));
    }

    void approachEndsNextToTheTarget() {
        Scene scene({"....."});
        scene.addUnit({3, 0}, "knight", "enemy");
        QCOMPARE(drawn(scene.route({{3, 0}})), "none");
        QCOMPARE(drawn(scene.route({{3, 0}}, {.approach = true})), "0,0 1,0 2,0");
        scene.start.place = {4, 0};
        QCOMPARE(scene.route({{3, 0}}, {.approach = true})->turns(), 0);
    }

    void aTeleporterJumpsWhateverLiesBetween() {
        Scene scene({".# 9~#.."});
        scene.type.reach = ReachStyle::Distance;
        scene.type.move = Cost::points(4);
        QCOMPARE(scene.range().size(), 3U);
        QCOMPARE(drawn(scene.route({{7, 0}})), "0,0 4,0 | 7,0");
        QCOMPARE(scene.route({{4, 0}})->steps.back().kind, StepKind::Teleport);
        QCOMPARE(scene.costTo({4, 0}), "4");
    }

    void aFieldFollowsOneWayStepsAndStopsWhenAsked() {
        Scene scene({"202."});
        scene.type.drop = 2;
        Navigator navigator(scene.level, scene.type);
        QCOMPARE(navigator.fieldTowards({}, {0, 0}).size(), 1U);
        QCOMPARE(navigator.fieldTowards({}, {1, 0}).size(), 3U);
        QCOMPARE(navigator.fieldTowards({}, {1, 0}, 2).size(), 2U);
        QCOMPARE(navigator.fieldTowards({}, {1, 0}).back().next, (Place{1, 0}));
    }

    void theSearchViewShowsWhatAStarSettled() {
        for (const Leftover leftover : {Leftover::Kept, Leftover::Lost}) {
            Scene scene({"......#.", "........"});
            scene.level.rules.leftover = leftover;
            Navigator navigator(scene.level, scene.type);
            const std::vector<Explored> explored = navigator.explored({{{4, 0}}}, {7, 0});
            QCOMPARE(explored.size(), 8U);
            QCOMPARE(explored.front().h, Cost::points(3));
            QCOMPARE(explored.back().place, (Place{7, 0}));
            QCOMPARE(explored.back().g, Cost::points(5));
            QVERIFY(std::ranges::is_sorted(explored, {}, [](const Explored& tile) { return tile.g + tile.h; }));
        }
    }

    void theSearchViewStopsEarlyOnTheWayToNowhere() {
        for (const Leftover leftover : {Leftover::Kept, Leftover::Lost}) {
            Level level = flatLevel(200, 200);
            level.rules.leftover = leftover;
            level.board.set({300, 0}, level.board.at({0, 0}));
            Navigator navigator(level, level.rules.unitTypes[0]);
            QCOMPARE(navigator.explored({}, {300, 0}, 500).size(), 500U);
            QVERIFY(navigator.work().statesSettled < 2000);
            QCOMPARE(navigator.route({}, Place{199, 199})->cost(), Cost::points(398));
        }
    }

    void aLargeUnitIsFoundOnTheBridgeThatItHasAFootOn() {
        Level level = levelFromRows({"40", "44"});
        level.board.set({1, 0, 1}, level.board.at({0, 0}));
        level.rules.unitTypes[0].footprint = 2;
        level.units[{"ogre"}] = {{"ogre"}, {"walk"}, {"enemy"}, {0, 0}};
        QVERIFY(level.unitAt({1, 0, 1}) != nullptr);
        QVERIFY(level.unitAt({1, 0, 0}) == nullptr);
        QVERIFY(level.unitAt({1, 1, 0}) != nullptr);
    }
};

ESCARP_TEST(RoutesTest)

} // namespace escarp::test

#include "routes_test.moc"
