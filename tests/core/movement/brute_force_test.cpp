#include "tests/core/movement/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>
#include <utility>

namespace escarp::test {

/// Small boards of heights and costs, against trying every walk that the unit can pay for.
class BruteForceTest : public QObject {
    Q_OBJECT

    using Best = std::map<Place, std::pair<Cost, int>>; ///< The least cost, and with it the fewest straight legs.

    static void walk(const Scene& scene, Place here, Cell heading, std::pair<Cost, int> sofar, Best& best) {
        best[here] = best.contains(here) ? std::min(best[here], sofar) : sofar;
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            const Place next{here.x + step.x, here.y + step.y};
            const Tile tile = scene.level.board.at(next);
            const TraversalRule traversalRule = scene.level.traversalRuleOf(tile, {"walk"});
            const int rise = tile.height - scene.level.board.at(here).height;
            if (traversalRule.access == Access::Open && rise <= scene.type.climb && -rise <= scene.type.drop &&
                sofar.first + traversalRule.cost <= scene.type.move) {
                walk(scene, next, step, {sofar.first + traversalRule.cost, sofar.second + (step == heading ? 0 : 1)},
                     best);
            }
        }
    }

    static int legsOf(const Route& route) {
        int legs = 0;
        Cell heading;
        for (std::size_t index = 1; index < route.steps.size(); ++index) {
            const Place from = route.steps[index - 1].state.place;
            const Place to = route.steps[index].state.place;
            const Cell step{to.x - from.x, to.y - from.y};
            legs += std::exchange(heading, step) == step ? 0 : 1;
        }
        return legs;
    }

private slots:
    void routesAreCheapestAndThenStraightest() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            std::mt19937 random(seed);
            const std::string_view marks = "..........1112~~# ";
            std::vector<std::string> rows(7, std::string(7, '.'));
            for (std::string& row : rows) {
                std::ranges::generate(row, [&] { return marks[random() % marks.size()]; });
            }
            rows[2][2] = '.';
            Scene scene(rows);
            scene.start.place = {2, 2};
            scene.type.move = Cost::points(7);
            scene.type.drop = static_cast<int>(1 + seed % 2);
            Best best;
            walk(scene, scene.start.place, {}, {}, best);

            Navigator navigator(scene.level, scene.type);
            const std::vector<Reached> range = navigator.range({scene.start});
            QCOMPARE(range.size(), best.size());
            for (const Reached& tile : range) {
                const auto route = navigator.route({scene.start}, tile.place);
                QCOMPARE(tile.cost, best.at(tile.place).first);
                QCOMPARE(std::pair(route->cost(), legsOf(*route)), best.at(tile.place));
                QCOMPARE(drawn(navigator.route({scene.start}, tile.place, {.thisTurn = true})), drawn(route));
            }
        }
    }
};

ESCARP_TEST(BruteForceTest)

} // namespace escarp::test

#include "brute_force_test.moc"
