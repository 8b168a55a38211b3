#include "tests/core/movement/scene.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class StepRuleTest : public QObject {
    Q_OBJECT

    static Scene makeSolidCornerScene(const std::vector<std::string>& rows) {
        Scene scene(rows);
        scene.level.rules.diagonals = Diagonals::Equal;
        scene.level.rules.corners = Corners::Solid;
        return scene;
    }

    static Scene makeHorizontalLeapScene(const std::string& row) {
        Scene scene({row});
        scene.type.gapJump = 1;
        scene.type.leapStyle = LeapStyle::Horizontal;
        return scene;
    }

private slots:
    void solidCornersAllowADiagonalPastHolesAndPits() {
        QCOMPARE(makeSolidCornerScene({". ", " ."}).costTo({1, 1}), "1");
        QCOMPARE(makeSolidCornerScene({"50", "05"}).costTo({1, 1}), "1");
    }

    void solidCornersRejectADiagonalPastOneObstacle() {
        QCOMPARE(makeSolidCornerScene({".#", ".."}).costTo({1, 1}), "2");
        QCOMPARE(makeSolidCornerScene({"05", "00"}).costTo({1, 1}), "2");
        Scene walled = makeSolidCornerScene({"..", ".."});
        walled.addWall({0, 0}, 0);
        QCOMPARE(walled.costTo({1, 1}), "2");
    }

    void closedTerrainThatDoesNotBlockCornersIsPassed() {
        Scene scene = makeSolidCornerScene({".#", "#."});
        findById(scene.level.rules.terrains, TerrainId{"wall"})->blocksCorners = false;
        QCOMPARE(scene.costTo({1, 1}), "1");
        scene.change({1, 0}, [](TileDetail& detail) { detail.prop = {"rock"}; });
        QCOMPARE(scene.costTo({1, 1}), "none");
        QCOMPARE(scene.whyNot({1, 1}), "cannot cut the corner: 0,0 > 1,1");
    }

    void solidCornersIgnoreObstaclesFarBelowABridge() {
        Scene scene = makeSolidCornerScene({"##", "##"});
        scene.addDeck({0, 0, 1}, 6);
        scene.addDeck({1, 1, 1}, 6);
        scene.start.place = {0, 0, 1};
        QCOMPARE(scene.costTo({1, 1, 1}), "1");
    }

    void aDifficultDiagonalHasAFixedCostAndKeepsTheAlternation() {
        Scene scene({".    ", " .   ", "  ~  ", "   . ", "    ."});
        scene.level.rules.diagonals = Diagonals::Alternating;
        scene.level.rules.corners = Corners::Solid;
        scene.type.move = Cost::points(20);
        QCOMPARE(scene.costTo({2, 2}), "7"); // 1, then twice the water's 3.
        scene.level.rules.difficultDiagonals = DifficultDiagonals::OneAndAHalf;
        QCOMPARE(scene.costTo({2, 2}), "5.5");
        QCOMPARE(scene.costTo({3, 3}), "7.5");
        QCOMPARE(scene.costTo({4, 4}), "8.5");
    }

    void aHorizontalLeapNeverLandsHigher() {
        QCOMPARE(makeHorizontalLeapScene("1 1").costTo({2, 0}), "2");
        QCOMPARE(makeHorizontalLeapScene("2 1").costTo({2, 0}), "2");
        QCOMPARE(makeHorizontalLeapScene("1 2").costTo({2, 0}), "none");
        QCOMPARE(makeHorizontalLeapScene("1 2").whyNot({2, 0}), "cannot leap upwards: 0,0 > 2,0");
    }

    void aHorizontalLeapClearsHinderingTerrainAtItsOwnHeight() {
        QCOMPARE(makeHorizontalLeapScene(".~.").costTo({2, 0}), "2");
        QCOMPARE(makeHorizontalLeapScene("~~.").costTo({2, 0}), "4");
        Scene closed = makeHorizontalLeapScene(".#.");
        QCOMPARE(closed.costTo({2, 0}), "none");
        findById(closed.level.rules.terrains, TerrainId{"wall"})->blocksCorners = false;
        QCOMPARE(closed.costTo({2, 0}), "2");
        Scene scene = makeHorizontalLeapScene(".~.");
        scene.type.leapStyle = LeapStyle::Gap;
        QCOMPARE(scene.costTo({2, 0}), "4");
    }

    void aHorizontalLeapDoesNotClearPropsOrUnitsOnOpenGround() {
        Scene withProp = makeHorizontalLeapScene(".~.");
        withProp.change({1, 0}, [](TileDetail& detail) { detail.prop = {"tree"}; });
        QCOMPARE(withProp.costTo({2, 0}), "none");
        Scene withEnemy = makeHorizontalLeapScene("...");
        withEnemy.addUnit({1, 0}, "knight", "enemy");
        QCOMPARE(withEnemy.costTo({2, 0}), "none");
    }

    void aHorizontalLeapIsBlockedByAnEnemyThatReachesItsHeight() {
        Scene inWater = makeHorizontalLeapScene(".~.");
        inWater.addUnit({1, 0}, "knight", "enemy");
        QCOMPARE(inWater.costTo({2, 0}), "none");
        ESCARP_VERIFY_CONTAINS(QString::fromStdString(inWater.whyNot({2, 0})), "blocked by the knight");
        inWater.type.passesEnemies = true;
        QCOMPARE(inWater.costTo({2, 0}), "2");

        Scene inTrench = makeHorizontalLeapScene("303");
        inTrench.addUnit({1, 0}, "knight", "enemy");
        QCOMPARE(inTrench.costTo({2, 0}), "2");
        inTrench.level.rules.unitTypes.back().bodyHeight = 4;
        QCOMPARE(inTrench.costTo({2, 0}), "none");
    }

    void aLeapOpensAgainWhenItsBlockerLeaves() {
        Scene scene = makeHorizontalLeapScene(".~.");
        scene.addUnit({1, 0}, "knight", "enemy");
        const Occupancy others(scene.level, scene.level.units);
        Navigator navigator(scene.level, scene.type);
        QVERIFY(!navigator.route({.team = {"player"}, .others = &others}, {2, 0}));
        QCOMPARE(navigator.route({}, {2, 0}).value().cost(), Cost::points(2));
    }
};

ESCARP_TEST(StepRuleTest)

} // namespace escarp::test

#include "step_rule_test.moc"
