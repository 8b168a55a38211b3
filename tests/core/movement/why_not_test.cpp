#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class WhyNotTest : public QObject {
    Q_OBJECT

private slots:
    void saysNothingOfALitTile() { QCOMPARE(Scene({"..."}).whyNot({2, 0}), ""); }

    void namesACliffEvenIfStairsLieOutOfRange() {
        Scene scene({"004444", "001234"});
        QCOMPARE(scene.whyNot({3, 0}), "climb 4, limit 1: 1,0 > 2,0");
        scene.start.place = {2, 0};
        QCOMPARE(scene.whyNot({0, 0}), "drop 4, limit 1: 2,0 > 1,0");
    }

    void goesRoundABoulderToNameTheCliffBehindIt() {
        QCOMPARE(Scene({".#.4", "...4"}).whyNot({3, 1}), "climb 4, limit 1: 2,1 > 3,1");
    }

    void marksWhereThePointsRunOut() {
        Scene scene({".~~."});
        QCOMPARE(scene.whyNot({3, 0}), "costs 7, has 5: 1,0 > 2,0");
        scene.start.spent = *Cost::parse("2.5");
        QCOMPARE(scene.whyNot({1, 0}), "costs 3, has 2.5: 0,0 > 1,0");
    }

    void namesAZone() {
        Scene scene({"....", "#.##"});
        scene.addUnit({1, 1}, "archer", "enemy");
        QCOMPARE(scene.whyNot({3, 0}), "zone of control of the archer: 0,0 > 1,0");
        scene.start = scene.route({{1, 0}})->steps.back().state;
        QCOMPARE(scene.whyNot({0, 0}), "zone of control of the archer: 1,0 > 1,0");
    }

    void namesWhatShutsTheOnlyWay() {
        Scene scene({"...."});
        scene.addUnit({2, 0}, "knight", "enemy");
        QCOMPARE(scene.whyNot({3, 0}), "blocked by the knight: 1,0 > 2,0");
        QCOMPARE(Scene({".#......."}).whyNot({8, 0}), "wall is impassable: 0,0 > 1,0");

        Scene tunnel({"..."});
        tunnel.type.climb = 0;
        tunnel.type.bodyHeight = 3;
        tunnel.addDeck({1, 0, 1}, 3);
        QCOMPARE(tunnel.whyNot({2, 0}), "no headroom: 0,0 > 1,0");
    }

    void namesAWallWithOnlyALongWayRound() {
        Scene scene(std::vector(9, std::string("..")));
        for (int y = 0; y < 8; ++y) {
            scene.addWall({0, y}, 0);
        }
        QCOMPARE(scene.whyNot({1, 0}), "wall in the way: 0,0 > 1,0");
    }

    void measuresAGap() {
        Scene scene({".  ."});
        QCOMPARE(scene.whyNot({3, 0}), "no ground: 0,0 > 1,0");
        scene.type.gapJump = 1;
        QCOMPARE(scene.whyNot({3, 0}), "gap 2, limit 1: 0,0 > 1,0");
    }

    void namesTheClimbOntoABridge() {
        Scene scene({"...", "..."});
        scene.addDeck({2, 0, 1}, 4);
        QCOMPARE(scene.whyNot({2, 0, 1}), "climb 4, limit 1: 1,0 > 2,0,1");
    }

    void namesTheTroubleWithTheTileItself() {
        Scene scene({".#~.... ."});
        scene.level.rules.terrains[2].name = "Castle Wall";
        scene.level.rules.terrains[1].traversal.everyone.access = Access::PassOnly;
        scene.change({3, 0}, [](TileDetail& detail) { detail.prop = {"tree"}; });
        scene.addUnit({4, 0}, "knight", "player");
        scene.addDeck({5, 0, 1}, 1);
        scene.change({6, 0}, [](TileDetail& detail) { detail.overrides.everyone.access = Access::Closed; });
        scene.level.board.set({8, 0}, {0, scene.level.board.terrainKey({"lava"})});
        const std::array reasons{"castle wall is impassable",
                                 "cannot stop on water",
                                 "blocked by a tree",
                                 "occupied by the knight",
                                 "no headroom",
                                 "this tile is impassable",
                                 "no ground",
                                 "unknown terrain lava"};
        const Occupancy others(scene.level, scene.level.units);
        Navigator navigator(scene.level, scene.type);
        int x = 0;
        for (const std::string reason : reasons) {
            const Place place{++x, 0};
            QCOMPARE(scene.whyNot(place), reason + ": " + place.toString() + " > " + place.toString());
            QCOMPARE(navigator.canStand({.start = {place}, .others = &others}).error().message(), reason);
        }
    }
};

ESCARP_TEST(WhyNotTest)

} // namespace escarp::test

#include "why_not_test.moc"
