#include "tests/core/movement/random_battle.h"
#include "tests/core/movement/reference_search.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>
#include <ranges>
#include <set>

namespace escarp::test {

/// The caches and the symmetry pruning change no answer, on boards with uniform patches, where they apply.
class PruningTest : public QObject {
    Q_OBJECT

    static constexpr int boardSide = 40;

    /// Replaces every column of `cells` with one tile, or with none.
    static ChangeSet fillColumns(Level& level, CellRect cells, Tile tile) {
        ChangeSet changes;
        for (int layer = 0; layer < level.board.layerCount(); ++layer) {
            for (int y = cells.min.y; y <= cells.max.y; ++y) {
                for (int x = cells.min.x; x <= cells.max.x; ++x) {
                    level.board.set({x, y, layer}, layer == 0 ? tile : Tile{});
                    changes.addTile({x, y, layer});
                }
            }
        }
        return changes;
    }

    static ChangeSet paintPatch(RandomBattle& battle) {
        const std::array terrains{"grass", "water", "water", "wall", "wall", "ford"};
        const Cell corner = battle.anyPlace().cell();
        const Tile tile{static_cast<std::int16_t>(battle.oneIn(4) ? 1 : 0),
                        battle.level.board.terrainKey({terrains.at(battle.below(6))})};
        return fillColumns(battle.level, {corner, {corner.x + battle.below(9), corner.y + battle.below(5)}},
                           battle.oneIn(8) ? Tile{} : tile);
    }

    /// Level ground with patches. A strip of the random board, with its ramps, walls and decks, is left at the top.
    static void drawPatchyBoard(RandomBattle& battle, unsigned seed) {
        battle.drawRuleVariants();
        constexpr int half = boardSide / 2;
        fillColumns(battle.level, {{-half, -half + battle.below(8)}, {half - 1, half - 1}},
                    {0, battle.level.board.terrainKey({"grass"})});
        for (int count = battle.below(24); count > 0; --count) {
            paintPatch(battle);
        }
        if (seed % 3 == 0) {
            battle.drawScenario();
        }
    }

    static std::set<std::pair<Place, Cost>> listSteps(Navigator& navigator, Place place, bool isIncoming) {
        OutgoingEdges edges;
        isIncoming ? navigator.getIncomingEdges(place, edges) : navigator.getOutgoingEdges(place, edges);
        std::set<std::pair<Place, Cost>> steps;
        for (const OnwardStep& step : edges.steps) {
            steps.emplace(step.to, step.cost);
        }
        return steps;
    }

private slots:
    void cachedStepsMatchTheReference() {
        for (unsigned seed = 0; seed < scaled(16); ++seed) {
            RandomBattle battle(seed, boardSide);
            drawPatchyBoard(battle, seed);
            battle.type.reach = ReachStyle::Path;
            battle.level.units.clear();
            Navigator navigator(battle.level, battle.type);
            navigator.fieldTowards({}, battle.anyPlace());
            navigator.levelChanged(paintPatch(battle));
            ReferenceSteps reference(battle.level, battle.type, {});
            for (int round = 0; round < 100; ++round) {
                const Place place = battle.anyPlace();
                if (!reference.hasTile(place)) {
                    continue;
                }
                std::set<std::pair<Place, Cost>> expected;
                for (const ReferenceStep& step : reference.from(place)) {
                    expected.emplace(step.to, step.cost);
                    QVERIFY(listSteps(navigator, step.to, true).contains({place, step.cost}));
                }
                QVERIFY2(listSteps(navigator, place, false) == expected, qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    // A navigator's first route comes from the plain search, which `ReferenceTest` and `BruteForceTest` check.
    void prunedRoutesEqualPlainOnesAfterEdits() {
        std::set<std::pair<GridShape, Diagonals>> prunedGrids;
        for (unsigned seed = 0; seed < scaled(50); ++seed) {
            RandomBattle battle(seed, boardSide);
            drawPatchyBoard(battle, seed);
            const auto shape = static_cast<GridShape>(seed % 8 < 4 ? 0 : seed % 8 - 3);
            battle.level.settings.grid = Grid(shape);
            battle.level.rules.diagonals = static_cast<Diagonals>(seed % 8 < 4 ? seed % 8 : 0);
            battle.level.rules.leftover = seed % 5 == 0 ? Leftover::Lost : Leftover::Kept;
            const Occupancy others(battle.level, battle.level.units);
            Navigator kept(battle.level, battle.type);
            for (int round = 0; round < 40; ++round) {
                if (round % 8 == 7) {
                    kept.levelChanged(paintPatch(battle));
                }
                const Occupancy current = round < 7 ? others : Occupancy(battle.level, battle.level.units);
                for (int query = 0; query < (round < 7 ? 1 : 2); ++query) {
                    battle.start.place = battle.anyPlace();
                    const Mover mover{battle.start, {"player"}, {"self"}, seed % 7 < 4 ? &current : nullptr};
                    const Place target = battle.anyPlace();
                    Navigator fresh(battle.level, battle.type);
                    const std::optional<Route> expected = fresh.route(mover, target);
                    QCOMPARE(fresh.work().jumpTablesDerived, 0U);
                    if (query == 1 && battle.oneIn(3)) {
                        const auto summary = kept.findRouteSummary(mover, target);
                        QCOMPARE(summary.has_value(), expected.has_value());
                        QVERIFY(!summary || *summary == (RouteSummary{expected->cost(), expected->turns()}));
                    } else {
                        QCOMPARE(spelled(kept.route(mover, target)), spelled(expected));
                    }
                }
            }
            if (kept.work().jumpTablesDerived > 9) {
                prunedGrids.emplace(shape, battle.level.rules.diagonals);
            }
        }
        QVERIFY(prunedGrids.size() >= std::min(scaled(8), 8U));
    }

    // With no ramps, decks or links, nearly all ties are swaps. Water and drops make steps asymmetric, for the
    // landmarks.
    void routesAmongObstaclesEqualPlainOnes() {
        constexpr int side = 50;
        constexpr std::array diagonals{Diagonals::None, Diagonals::Euclidean, Diagonals::OneAndAHalf, Diagonals::Equal};
        for (unsigned seed = 0; seed < scaled(48); ++seed) {
            std::mt19937 random(seed);
            const auto drawCell = [&] {
                return Place{static_cast<int>(random() % side), static_cast<int>(random() % side)};
            };
            const std::string_view marks = std::array{"#", "#~", "#2 "}.at(seed % 3);
            const unsigned maxExtent = seed / 24 % 2 == 0 ? 9 : 1;
            std::vector rows(side, std::string(side, '.'));
            for (int count = maxExtent > 1 ? 24 : 700; count > 0; --count) {
                const Place corner = drawCell();
                const auto width = std::min<std::size_t>(1 + random() % maxExtent, side - corner.x);
                const char mark = marks[random() % marks.size()];
                for (std::string& row :
                     rows | std::views::drop(corner.y) | std::views::take(1 + random() % maxExtent)) {
                    row.replace(corner.x, width, width, mark);
                }
            }
            Level level = levelFromRows(rows, static_cast<GridShape>(seed % 8 < 4 ? 0 : seed % 8 - 3));
            level.rules.diagonals = diagonals.at(seed % 4);
            UnitType type = level.rules.unitTypes.front();
            type.drop = 2;
            Navigator kept(level, type);
            for (int query = 0; query < 60; ++query) {
                const Mover mover{{drawCell()}};
                const Place target = drawCell();
                QCOMPARE(spelled(kept.route(mover, target)), spelled(Navigator(level, type).route(mover, target)));
            }
            QVERIFY(maxExtent == 1 || kept.work().jumpTablesDerived > 0);
        }
    }

    void firstArrivalsMatchTheReference() {
        constexpr int maxTurn = 3; // The reference visits every state of every turn.
        for (unsigned seed = 0; seed < scaled(30); ++seed) {
            RandomBattle battle(seed, 7);
            battle.type.reach = ReachStyle::Path;
            battle.level.units.clear();
            std::vector<Place> starts(1 + battle.below(2));
            std::vector<std::vector<Place>> goals(1 + battle.below(3));
            for (std::vector<Place>& goal : goals) {
                std::generate_n(std::back_inserter(goal), 1 + battle.below(3), [&] { return battle.anyPlace(); });
                sortUnique(goal);
            }
            ReferenceSteps steps(battle.level, battle.type, {});
            std::set<std::pair<Score, Place>> arrivals;
            for (Place& start : starts) {
                start = battle.anyPlace();
                const ReferenceQuery query{{start}, battle.type.move, maxTurn, battle.level.rules.leftover};
                for (const auto& [place, score] :
                     steps.hasTile(start) ? referenceSearch(steps, query) : std::map<Place, Score>{}) {
                    arrivals.emplace(score, place);
                }
            }
            const auto found = Navigator(battle.level, battle.type).findFirstArrivals(starts, goals);
            for (std::size_t index = 0; index < goals.size(); ++index) {
                const auto expected = std::ranges::find_if(arrivals, [&](const auto& arrival) {
                    return std::ranges::contains(goals[index], arrival.second) && steps.canStop(arrival.second);
                });
                QCOMPARE(found[index] && found[index]->turn <= maxTurn, expected != arrivals.end());
                QVERIFY(expected == arrivals.end() ||
                        *expected == std::pair(Score{found[index]->turn, found[index]->cost}, found[index]->place));
            }
        }
    }

    void anUpdatedOccupancyMatchesTheLevel() {
        RandomBattle battle(1, 70);
        Level& level = battle.level;
        level.settings.grid = {};
        Occupancy occupancy(level, level.units);
        for (int round = 0; round < 200; ++round) {
            const UnitId id{std::to_string(battle.below(50))};
            const Place place{battle.below(8) - 4, 28 + battle.below(8)}; // Where blocks meet.
            level.units.erase(id);
            if (!battle.oneIn(4)) {
                level.units[id] = {.id = id, .type = {battle.oneIn(2) ? "giant" : "walk"}, .place = place};
            }
            occupancy = Occupancy(level, level.units, occupancy);
            QCOMPARE(occupancy.unitsIn({{-40, -40}, {40, 40}}).size(), level.units.size());
            for (int index = 0; index < 64; ++index) {
                const Place probe{index % 8 - 4, 28 + index / 8};
                QCOMPARE(occupancy.unitAt(probe) != nullptr, level.unitAt(probe) != nullptr);
            }
        }
    }
};

ESCARP_TEST(PruningTest)

} // namespace escarp::test

#include "pruning_test.moc"
