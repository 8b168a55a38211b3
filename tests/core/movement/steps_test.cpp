#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void aRampIsMeasuredAtItsEdges() {
        Scene scene({"004", "020"});
        scene.type.climb = scene.type.drop = 0;
        scene.change({1, 0}, [](TileDetail& detail) { detail.ramp = Ramp{0, 4}; });
        QCOMPARE(scene.costTo({2, 0}), "2");
        QCOMPARE(drawn(scene.route({{1, 1}})), "0,0 1,0 1,1");
        scene.change({1, 0}, [](TileDetail& detail) { detail.ramp->rise = 3; });
        QCOMPARE(scene.whyNot({1, 1}), "climb 0.5, limit 0: 1,0 > 1,1");
    }

    void climbingCostsAndDroppingDoesNot() {
        Scene scene({"020"});
        scene.type.climb = scene.type.drop = 2;
        scene.type.climbCost = *Cost::parse("0.75");
        QCOMPARE(scene.costTo({2, 0}), "3.5");
    }

    void aBridgeIsEnteredByHeightWhateverItsLayer() {
        Scene scene({"4004"});
        scene.addDeck({1, 0, 5}, 4);
        scene.addDeck({2, 0, 1}, 4);
        scene.addDeck({1, 0, 2}, 9);
        QCOMPARE(drawn(scene.route({{3, 0}})), "0,0 1,0,5 2,0,1 3,0");
    }

    void wallsOfBothSurfacesCountAndCanBeOneWay() {
        Scene scene({".."});
        const TraversalTable fence{{Cost::points(2), Access::Open}};
        scene.addWall({0, 0}, 0, {fence});
        scene.addWall({1, 0}, 2, {fence});
        QCOMPARE(scene.costTo({1, 0}), "5");
        scene.addWall({1, 0}, 2, {.direction = WallDirection::Leaving});
        QCOMPARE(scene.costTo({1, 0}), "3");
        scene.start.place = {1, 0};
        QCOMPARE(scene.costTo({0, 0}), "none");
    }

    void cornersNeedBothOneOrNeitherSide() {
        for (const auto& [corners, pastOne, pastTwo] :
             {std::tuple{Corners::Both, "2", "none"}, {Corners::One, "1", "none"}, {Corners::Neither, "1", "1"}}) {
            for (const auto& [row, expected] : {std::pair{"..", pastOne}, {"#.", pastTwo}}) {
                Scene scene({".#", row});
                scene.level.rules.diagonals = Diagonals::Equal;
                scene.level.rules.corners = corners;
                QCOMPARE(scene.costTo({1, 1}), expected);
            }
        }
    }

    void neitherDiagonalsNorLeapsSlipThroughAWall() {
        Scene scene({"..", ".."});
        scene.level.rules.diagonals = Diagonals::Equal;
        scene.level.rules.corners = Corners::Neither;
        scene.addWall({0, 0}, 0);
        scene.addWall({1, 1}, 2);
        QCOMPARE(scene.costTo({1, 1}), "none");

        Scene gap({"3003"});
        gap.type.gapJump = 2;
        QCOMPARE(gap.costTo({3, 0}), "3");
        gap.addWall({1, 0}, 0);
        QCOMPARE(gap.costTo({3, 0}), "none");
    }

    void holesAreCrossedOnlyWithinTheBoard() {
        Scene scene({".  .#."});
        scene.type.crossesHoles = true;
        const Route route = *scene.route({{3, 0}});
        QCOMPARE(route.steps[2].kind, StepKind::OverHole);
        QCOMPARE(route.steps[3].kind, StepKind::Walk);
        QCOMPARE(scene.range().size(), 2U);
        QCOMPARE(scene.costTo({5, 0}), "none");
    }

    void aLinkIgnoresHeightAndKeepsItsDirectionAndTypes() {
        Scene scene({"0 9"});
        Link& link =
            scene.level.links[{"up"}] = {.from = {0, 0}, .to = {2, 0}, .twoWay = false, .cost = Cost::points(2)};
        QCOMPARE(scene.costTo({2, 0}), "2");
        QCOMPARE(scene.route({{2, 0}})->steps.back().kind, StepKind::Link);
        QCOMPARE(drawn(scene.route({{2, 0}, {0, 0}})), "none");
        link.allowed = {{"fly"}};
        QCOMPARE(scene.costTo({2, 0}), "none");
    }

    void aLargeUnitPaysTheDearestCellAndNeedsRoom() {
        Scene scene({"....#..", "..~....", "....#.."});
        scene.type.footprint = 2;
        QCOMPARE(scene.costTo({1, 0}), "3");
        QCOMPARE(scene.costTo({5, 0}), "none");
    }

    void aLargeUnitCrossesABridgeAndLeapsAGap() {
        Scene scene({"4400044", "4400044"});
        scene.type.footprint = 2;
        scene.type.gapJump = 3;
        QCOMPARE(drawn(scene.route({{5, 0}})), "0,0 5,0");
        scene.type.gapJump = 2;
        for (int x = 2; x <= 4; ++x) {
            scene.addDeck({x, 0, 1}, 4);
        }
        QCOMPARE(scene.costTo({5, 0}), "none");
        for (int x = 2; x <= 4; ++x) {
            scene.addDeck({x, 1, 1}, 4);
        }
        QCOMPARE(drawn(scene.route({{5, 0}})), "0,0 1,0 2,0,1 3,0,1 4,0,1 5,0");
    }

    void aZoneDoesNotReachThroughADeck() {
        Scene scene({"404", "   "});
        scene.addDeck({1, 0, 1}, 4);
        scene.addUnit({1, 0}, "archer", "enemy");
        QCOMPARE(drawn(scene.route({{2, 0}, {0, 0}})), "0,0 1,0,1 2,0 1,0,1 0,0");
    }

    void rulesThatMakeNoSenseStillGiveAnAnswer() {
        Scene scene({"..~."});
        scene.level.rules.terrains[1].traversal.everyone.cost = Cost::points(-1);
        scene.level.links[{"nowhere"}] = {.from = {0, 0}, .to = {9, 9, -3}};
        scene.level.links[{"free"}] = {.from = {0, 0}, .to = {1, 0}, .cost = {}};
        scene.addUnit({7, 7, 12}, "ghost", "nobody");
        QCOMPARE(scene.range().size(), 4U);
        QCOMPARE(scene.costTo({3, 0}), "1.000002");
        scene.type.move = {};
        QCOMPARE(scene.range().size(), 1U);
        QCOMPARE(scene.costTo({3, 0}), "none");
        scene.start.place = {0, 5};
        QVERIFY(scene.range().empty());
        QCOMPARE(scene.whyNot({0, 0}), "no ground: 0,5 > 0,5");
    }

    void everyTileCanHaveItsOwnCost() {
        Scene scene(std::vector(8, std::string(8, '.')));
        for (int index = 0; index < 64; ++index) {
            scene.change({index % 8, index / 8}, [&](TileDetail& detail) {
                detail.overrides.everyone.cost = Cost::points(100) * (64 - index);
            });
        }
        QCOMPARE(scene.costTo({7, 7}), "25200");
    }
};

ESCARP_TEST(StepsTest)

} // namespace escarp::test

#include "steps_test.moc"
