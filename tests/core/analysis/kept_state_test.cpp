// The structures that analyses keep between edits, each against a new one.
#include "core/analysis/component_graph.h"
#include "core/analysis/grade_cache.h"
#include "core/analysis/lanes.h"
#include "core/analysis/views.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class KeptStateTest : public QObject {
    Q_OBJECT

    static void setHeight(Level& level, Place place, unsigned height) {
        level.board.set(place, {static_cast<std::int16_t>(height), level.board.terrainKey({"grass"})});
    }

    template <typename Value>
    static std::map<Place, Value> listValues(const PlaceMap<Value>& values) {
        std::map<Place, Value> listed;
        values.forEach([&](Place place, Value value) { listed[place] = value; });
        return listed;
    }

    /// The stops that the largest component leads to, and those of them that lead back.
    static std::pair<TileMask, TileMask> findStopsOfLargest(ComponentGraph& graph) {
        const TileMask reached = *graph.findReachableStops({}, true);
        TileMask returning = graph.getStopsReachingLargest();
        std::ranges::transform(returning, reached, returning.begin(), std::bit_and());
        return {reached, returning};
    }

private slots:
    void aCopyOfAPlaceMapKeepsItsValues() {
        std::mt19937 random(1);
        const auto drawPlace = [&] {
            return Place{static_cast<int>(random() % 12) * 50 - 300, static_cast<int>(random() % 3) * 20 - 20,
                         static_cast<int>(random() % 2)};
        };
        PlaceMap<int> values;
        std::map<Place, int> expected;
        for (int step = 0; step < 40; ++step) {
            const PlaceMap<int> copy = values;
            const std::map<Place, int> expectedCopy = expected;
            const Place place = drawPlace();
            values[place] = expected[place] = 1 + static_cast<int>(random() % 2);
            values.getChunk(Chunk::keyOf(drawPlace())); // Unshared, but equal.
            QVERIFY(listValues(values) == expected);
            QVERIFY(listValues(copy) == expectedCopy);
            const std::vector expectedKeys(expected == expectedCopy ? 0 : 1, Chunk::keyOf(place));
            QVERIFY(values.findChangedKeys(copy) == expectedKeys);
            QVERIFY(copy.findChangedKeys(values) == expectedKeys);
        }
    }

    void keptGradesEqualFreshOnes() {
        std::mt19937 random(1);
        const auto drawPlace = [&] { return Place{static_cast<int>(random() % 8) * 16, 0}; };
        GradeCache cache;
        PlaceMap<int> amounts;
        Overlay base{.legend = {{}}};
        for (int step = 0; step < 100; ++step) {
            if (step % 25 == 24) {
                amounts = {};
            }
            amounts[drawPlace()] = static_cast<int>(random() % 12);
            base.tints[drawPlace()] = static_cast<Overlay::Tint>(random() % 2);
            Overlay kept = base;
            Overlay expected = base;
            cache.addGrades(kept, amounts, "%1", "%1 to %2");
            addGrades(expected, amounts, "%1", "%1 to %2");
            QCOMPARE(kept.legend.size(), expected.legend.size());
            QVERIFY(listValues(kept.tints) == listValues(expected.tints));
        }
    }

    void theKeptLargestComponentEqualsAFreshOne() {
        int changedCount = 0;
        for (unsigned seed = 0; seed < scaled(10); ++seed) {
            std::mt19937 random(seed);
            const int rowCount = 1 + static_cast<int>(seed % 2);
            Level level = flatLevel(160, rowCount, static_cast<GridShape>(seed % 5));
            level.rules.unitTypes.front().drop = 1 + seed % 3;
            const UnitType type = level.rules.unitTypes.front();
            const std::vector<std::vector<Place>> groups(seed % 4 == 3 ? 1 : 0, {{40, 0}, {130, 0}});
            LevelTracker tracker;
            tracker.update(level);
            ComponentGraph kept(tracker, type, StepFilter::Any);
            TileMask previous;
            for (int step = 0; step < 40; ++step) {
                const int x = static_cast<int>(random() % 20) * 8 + static_cast<int>(seed % 8);
                const unsigned height = random() % 2 == 0 ? 0 : random() % 5;
                for (int y = 0; y < rowCount; ++y) {
                    setHeight(level, {x, y}, height);
                }
                kept.invalidate(tracker.update(level));
                ComponentGraph fresh(tracker, type, StepFilter::Any);
                for (ComponentGraph* const graph : {&kept, &fresh}) {
                    graph->update({});
                    graph->connectGroups(groups);
                }
                if (random() % 4 == 0) { // The next query follows several changes.
                    continue;
                }
                const auto expected = findStopsOfLargest(fresh);
                QVERIFY2(findStopsOfLargest(kept) == expected, std::format("seed {}, step {}", seed, step).c_str());
                const PlaceNumbers::Number number = tracker.getNumbers().of({static_cast<int>(random() % 160), 0});
                QCOMPARE(kept.reachesLargest(kept.getComponent(number)),
                         fresh.reachesLargest(fresh.getComponent(number)));
                changedCount += std::exchange(previous, expected.second) != expected.second ? 1 : 0;
            }
        }
        QVERIFY(std::cmp_greater(changedCount, scaled(30)));
    }

    void anEditOfAFragmentedBoardSearchesOnlyNearbyComponents() {
        std::mt19937 random(1);
        Level level = flatLevel(256, 256);
        for (int index = 0; index < 256 * 256; ++index) {
            setHeight(level, {index % 256, index / 256}, random() % 8);
        }
        level.rules.unitTypes.front().drop = 1;
        LevelTracker tracker;
        tracker.update(level);
        ComponentGraph graph(tracker, level.rules.unitTypes.front(), StepFilter::Any);
        graph.update({});
        const std::size_t firstCount = graph.countSearchedComponents();
        setHeight(level, {80, 80}, 20);
        setHeight(level, {81, 80}, 20);
        graph.invalidate(tracker.update(level));
        graph.update({});
        QVERIFY(graph.countSearchedComponents() < firstCount / 5);
    }

    void keptSealingTilesEqualFreshOnes() {
        int keptCount = 0;
        int changedCount = 0;
        for (unsigned seed = 0; seed < scaled(20); ++seed) {
            std::mt19937 random(seed);
            Level level = flatLevel(40, 6, static_cast<GridShape>(seed % 5));
            level.rules.terrains.front().buildable = true;
            level.rules.diagonals = seed % 10 == 0 ? Diagonals::Equal : level.rules.diagonals;
            level.rules.corners = seed % 20 == 0 ? Corners::Solid : level.rules.corners;
            level.rules.unitTypes.front().drop = 2;
            level.lanes[{"lane"}] = {{"lane"}, "Lane", {{0, 0}, {39, 5}}, {{"walk"}}};
            for (int y = 1; y < 6; ++y) {
                setHeight(level, {12, y}, 9);
                setHeight(level, {26, y - 1}, 9);
            }
            LanePlanner planner(level, LanePlanner::Fields::Repaired);
            std::vector<Place> previous;
            for (int step = 0; step < 60; ++step) {
                const int x = random() % 2 == 0 ? 11 + static_cast<int>(random() % 3) : static_cast<int>(random() % 40);
                const Level before = level;
                setHeight(level, {x, static_cast<int>(random() % 6)}, std::array{0U, 0U, 1U, 2U, 9U}.at(random() % 5));
                planner.update(level);
                const std::vector<LaneRoute> routes = planner.routes();
                const std::size_t workCount = planner.work().statesSettled;
                const std::vector<Place> sealing = planner.findSealingTiles(routes);
                QVERIFY2(sealing == LanePlanner(level).sealingTiles(),
                         std::format("seed {}, step {}", seed, step).c_str());
                keptCount += sealing.size() > 2 && planner.work().statesSettled - workCount < 40 ? 1 : 0;
                changedCount += std::exchange(previous, sealing) != sealing ? 1 : 0;
                level = routes.front().blockage ? before : level;
            }
        }
        QVERIFY(std::cmp_greater(keptCount, scaled(200)));
        QVERIFY(std::cmp_greater(changedCount, scaled(60)));
    }

    void towerSpotsBehindAGateCostTheSameOnAnyBoard() {
        const auto countWork = [](int side) {
            Level level = flatLevel(side, side);
            level.rules.terrains.front().buildable = true;
            level.lanes[{"lane"}] = {{"lane"}, "Lane", {{0, 0}, {side - 1, 0}}, {{"walk"}}};
            for (int y = 1; y < side; ++y) {
                setHeight(level, {side - 8, y}, 9);
            }
            ViewTracker tracker;
            tracker.getTowerView(level, {});
            const std::size_t before = tracker.getWorkCount();
            setHeight(level, {20, 45}, 9);
            const Overlay overlay = tracker.getTowerView(level, {});
            const bool isGateSealing = overlay.tints.at({side - 8, 0}) == overlay.legend.size();
            return isGateSealing ? tracker.getWorkCount() - before : 0;
        };
        QVERIFY(countWork(128) > 0);
        QCOMPARE(countWork(256), countWork(128));
    }
};

ESCARP_TEST(KeptStateTest)

} // namespace escarp::test

#include "kept_state_test.moc"
