#include "core/analysis/sight.h"
#include "core/movement/neighbourhood.h"
#include "core/playtest/ai.h"
#include "core/playtest/balance.h"
#include "tests/core/playtest/random_scenario.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace escarp::test {

/// Whole battles on boards with every kind of tile, rule and unit, checked after each action.
class InvariantsTest : public QObject {
    Q_OBJECT

    static constexpr unsigned firstVariantSeed = 1'000'000;

    static Level drawLevel(unsigned seed, bool hasScenario) {
        RandomBattle random(seed, 9);
        if (seed >= firstVariantSeed) {
            random.drawRuleVariants();
        }
        Level level = random.level;
        level.rules.combat = {{{{"a"}, "A", {{"b"}}}, {{"b"}, "B"}}, 1, 15, random.oneIn(2), 12};
        level.rules.terrains[1].defence = random.below(3);
        level.rules.unitTypes.front() = random.type;
        for (UnitType& type : level.rules.unitTypes) {
            type.movementType = random.type.movementType;
            type.move = random.type.move;
            type.loadout = {3 + random.below(6), {}};
            for (int count = 1 + random.below(3); count > 0; --count) {
                const int least = 1 + random.below(4) / 3;
                type.loadout.items.push_back({"Item",
                                              random.oneIn(4) ? ItemUse::Vial : ItemUse::Weapon,
                                              2 + random.below(4),
                                              50 + random.below(51),
                                              {least, least + random.below(3), random.oneIn(2)},
                                              {random.oneIn(2) ? "a" : "b"}});
            }
        }
        level.regions[{"goal"}] = {{"goal"}, "Goal", RegionKind::Objective, {}, {random.anyPlace()}};
        level.units.clear();
        for (int count = 0; count < 12; ++count) {
            const Unit unit{.id = {std::to_string(count)},
                            .type = level.rules.unitTypes[random.below(3)].id,
                            .team = level.settings.teams[random.below(3)].id,
                            .place = random.anyPlace(),
                            .orders = static_cast<Orders>(std::max(random.below(8) - 5, 0))};
            const Occupancy others(level, level.units);
            if (Navigator(level, *findById(level.rules.unitTypes, unit.type))
                    .canStand({{unit.place}, unit.team, unit.id, &others})) {
                level.units[unit.id] = unit;
            }
        }
        if (hasScenario && !level.units.empty()) {
            addRandomScenario(level, random);
        }
        return level;
    }

    static Units living(const playtest::Roster& roster, const playtest::Battle& battle) {
        Units units;
        for (std::size_t index = 0; index < battle.combatants.size(); ++index) {
            if (const Unit& unit = *roster.specs[index].unit; battle.combatants[index].isOnBoard()) {
                units[unit.id] = {unit.id, unit.type, unit.team, battle.combatants[index].place};
            }
        }
        return units;
    }

    /// Calls `check(queryCache, before, actionResult, after)` for every action of many battles, until a check fails.
    template <typename Check>
    static void forEachAction(unsigned firstSeed, const Check& check) {
        QFETCH_GLOBAL(bool, hasScenario);
        unsigned deaths = 0;
        for (unsigned seed = firstSeed; seed < firstSeed + scaled(hasScenario ? 25 : 50); ++seed) {
            const Level level = drawLevel(seed, hasScenario);
            const auto roster = playtest::buildRoster(level);
            if (!roster) {
                continue;
            }
            playtest::BattleQueryCache queryCache(level);
            playtest::Battle battle =
                playtest::beginBattle(queryCache, playtest::CounterRng(seed),
                                      static_cast<int>(seed % std::min<std::size_t>(roster->teams.size(), 2)));
            while (!battle.over) {
                const playtest::Battle before = battle;
                const playtest::ActionResult actionResult = playtest::playNext(queryCache, battle);
                check(queryCache, before, actionResult, battle);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
            }
            deaths += static_cast<int>(std::ranges::count(battle.combatants, false, &playtest::CombatantState::alive));
        }
        QVERIFY2(deaths > scaled(hasScenario ? 20 : 100), qPrintable(QString::number(deaths)));
    }

    using Battle = const playtest::Battle&;
    using ActionResult = const playtest::ActionResult&;

    /// As a `Navigator` gives them: nothing for a cost that exceeds the first.
    static std::vector<std::optional<Cost>> getExactCosts(const playtest::StopCosts& costs) {
        std::vector<std::optional<Cost>> exact(costs.size());
        std::ranges::transform(costs, exact.begin(), [&](Cost cost) {
            return playtest::hasPath(costs) && cost <= costs.front() ? std::optional(cost) : std::nullopt;
        });
        return exact;
    }

    static void compareMovement(playtest::BattleQueryCache& queryCache, Battle battle, int unit) {
        const Level& level = queryCache.level();
        const playtest::CombatantSpec& spec = queryCache.getSpec(unit);
        const Occupancy others(level, living(queryCache.roster(), battle));
        const Mover mover{{battle.combatants[unit].place}, spec.unit->team, spec.unit->id, &others};
        Navigator navigator(level, *spec.type);
        std::vector<Reached> range = navigator.range(mover, {.bands = true});
        std::erase_if(range, [](const Reached& reached) { return !reached.canStop; });
        std::vector<playtest::Stop> stops;
        queryCache.findStops(unit, true, stops);
        QCOMPARE(stops.size(), range.size());
        QVERIFY(stops.front().place == mover.start.place);
        std::vector<Reached> expectedStops;
        expectedStops.reserve(stops.size());
        for (const playtest::Stop& stop : stops) {
            const auto expected = std::ranges::find(range, stop.place, &Reached::place);
            QVERIFY(expected != range.end() && expected->cost == stop.cost && expected->band == stop.band);
            expectedStops.push_back(*expected);
        }
        for (const Place target : {stops.back().place, stops[stops.size() / 2].place, Place{0, 0}}) {
            QCOMPARE(spelled(queryCache.route(battle, unit, target)),
                     spelled(navigator.route(mover, target, {.thisTurn = true})));
        }
        const int target = (unit + 1) % static_cast<int>(battle.combatants.size());
        const std::array targets{&queryCache.getFiringSpots(unit, 0, target, queryCache.getUnits().getNode(target))};
        std::vector<Place> places;
        queryCache.getPlaces().appendPlaces(targets[0]->nodes, places);
        QVERIFY(getExactCosts(queryCache.findCosts(unit, targets, stops, true)) ==
                navigator.costsTowards(mover, places, expectedStops));
        const auto expectedCosts = navigator.costsTowards({mover.start}, places, expectedStops);
        for (int repetition = 0; repetition < 4; ++repetition) { // The later ones read a cost field.
            QVERIFY(getExactCosts(queryCache.findCosts(unit, targets, stops, false)) == expectedCosts);
        }
        places.resize(std::min<std::size_t>(places.size(), 4));
        places.push_back(stops.back().place);
        for (; !places.empty(); places.pop_back()) { // The later ones repair a shared search.
            QVERIFY(getExactCosts(queryCache.findCosts(unit, places, stops, false)) ==
                    navigator.costsTowards({mover.start}, places, expectedStops));
        }
    }

    static void compareThreats(playtest::BattleQueryCache& queryCache, Battle battle, int unit) {
        const Place place = battle.combatants[unit].place;
        std::vector<playtest::Threat> threats;
        queryCache.findThreats(unit, {place.cell(), place.cell()}, threats);
        for (int enemy = 0; enemy < std::ssize(battle.combatants); ++enemy) {
            const playtest::CombatantSpec& spec = queryCache.getSpec(enemy);
            const Place start = battle.combatants[enemy].place;
            if (!battle.combatants[enemy].isOnBoard() || spec.alliance == queryCache.getSpec(unit).alliance) {
                continue;
            }
            bool isExpected = false;
            for (const Reached& stop : Navigator(queryCache.level(), *spec.type).range({{start}})) {
                const bool isAllowed = spec.unit->orders == Orders::Hold
                                           ? stop.place == start
                                           : !std::ranges::contains(spec.objective, start) ||
                                                 std::ranges::contains(spec.objective, stop.place);
                for (const AttackRange range : attackRangesOf(*spec.type)) {
                    isExpected |= stop.canStop && isAllowed &&
                                  canHitUnit(queryCache.getEffects(), *spec.type, range, stop.place, place,
                                             queryCache.getSpec(unit).footprint);
                }
            }
            const auto threat = std::ranges::find(threats, enemy, &playtest::Threat::enemy);
            QCOMPARE(threat != threats.end() && queryCache.threatens(*threat, unit, place), isExpected);
        }
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("hasScenario");
        QTest::newRow("plain") << false;
        QTest::newRow("scenario") << true;
    }

    void noTwoUnitsShareATile() {
        forEachAction(0, [](playtest::BattleQueryCache& queryCache, Battle, ActionResult, Battle after) {
            std::set<Place> taken;
            for (const auto& [id, unit] : living(queryCache.roster(), after)) {
                const int footprint = queryCache.level().footprintOf(unit.type);
                for (const Place place : movement::coveredPlaces(queryCache.level(), unit.place, footprint)) {
                    QVERIFY(taken.insert(place).second);
                }
            }
        });
    }

    void noMoveExceedsItsRange() {
        forEachAction(
            100, [](playtest::BattleQueryCache& queryCache, Battle before, ActionResult actionResult, Battle after) {
                // The reference is the scenario's own level, and not a version that the cache has kept.
                const Level& level = before.scenario ? before.scenario->state.getLevel() : queryCache.level();
                const Unit& moving = level.units.at(queryCache.getSpec(actionResult.plan.unit).unit->id);
                for (int unit = 0; unit < std::ssize(before.combatants); ++unit) {
                    const Place expected =
                        unit == actionResult.plan.unit ? actionResult.plan.to : before.combatants[unit].place;
                    QVERIFY(!before.combatants[unit].isOnBoard() || after.combatants[unit].place == expected);
                }
                if (actionResult.route.steps.empty()) {
                    return;
                }
                const Occupancy others(level, living(queryCache.roster(), before));
                const Mover mover{{before.combatants[actionResult.plan.unit].place}, moving.team, moving.id, &others};
                // Only a unit that does nothing else may dash.
                const auto range = Navigator(level, level.resolveUnitType(moving).value())
                                       .range(mover, {.bands = actionResult.plan.item == playtest::invalidIndex &&
                                                               actionResult.plan.object.empty()});
                const auto reached = std::ranges::find(range, actionResult.plan.to, &Reached::place);
                QVERIFY(reached != range.end());
                QVERIFY(reached->canStop);
                QCOMPARE(actionResult.route.cost(), reached->cost);
            });
    }

    void aDeathSkipsNobodysTurn() {
        std::set<int> acted;
        forEachAction(
            200, [&](playtest::BattleQueryCache& queryCache, Battle before, ActionResult actionResult, Battle after) {
                QCOMPARE(queryCache.getSpec(actionResult.plan.unit).team, before.team);
                QVERIFY(before.combatants[actionResult.plan.unit].isOnBoard());
                const bool actsAgain = after.combatants[actionResult.plan.unit].stage == playtest::Stage::Moved;
                QVERIFY(actsAgain || acted.insert(actionResult.plan.unit).second);
                if (after.over || after.round != before.round) {
                    for (int unit = 0; after.outcome == playtest::Outcome() && unit < std::ssize(after.combatants);
                         ++unit) {
                        const bool isInitial = queryCache.getSpec(unit).unit->isOnBoard();
                        QVERIFY(!isInitial || !after.combatants[unit].isOnBoard() || acted.contains(unit));
                    }
                    acted.clear();
                }
            });
    }

    void noBlowLandsOnAnAlly() {
        forEachAction(
            400, [](playtest::BattleQueryCache& queryCache, Battle before, ActionResult actionResult, Battle) {
                for (const playtest::Blow& blow : actionResult.blows) {
                    QVERIFY(before.combatants[blow.striker].isOnBoard() && before.combatants[blow.target].isOnBoard());
                    QVERIFY(!queryCache.level().settings.areAllies(queryCache.getSpec(blow.striker).unit->team,
                                                                   queryCache.getSpec(blow.target).unit->team));
                }
            });
    }

    void aRunIsTheSameOnAnyNumberOfThreads() {
        QFETCH_GLOBAL(bool, hasScenario);
        int levelCount = 0;
        for (unsigned seed = 500; seed < 500 + scaled(10); ++seed) {
            const Level level = drawLevel(seed, hasScenario);
            WorkProgress progress;
            if (const auto alone = playtest::runBattles(level, {.runs = 6, .threads = 1}, progress)) {
                QVERIFY(playtest::runBattles(level, {.runs = 6, .threads = 3}, progress).value() == *alone);
                ++levelCount;
            }
        }
        QVERIFY(std::cmp_greater(levelCount, scaled(10) * 2 / 5));
    }

    void cachedQueriesEqualThoseOfANavigator() {
        forEachAction(firstVariantSeed,
                      [](playtest::BattleQueryCache& queryCache, Battle before, ActionResult actionResult, Battle) {
                          if ((actionResult.plan.unit + before.round) % 4 == 0) {
                              queryCache.selectBoard(before);
                              compareMovement(queryCache, before, actionResult.plan.unit);
                              compareThreats(queryCache, before, actionResult.plan.unit);
                          }
                      });
    }

    void exclusiveUseChangesNoBattle() {
        QFETCH_GLOBAL(bool, hasScenario);
        for (unsigned seed = 600; seed < 600 + scaled(15); ++seed) {
            if (const Level level = drawLevel(seed, hasScenario); playtest::buildRoster(level)) {
                playtest::BattleQueryCache queryCache(level);
                playtest::Battle expected = playtest::beginBattle(queryCache, playtest::CounterRng(seed));
                playtest::Battle battle = expected;
                while (!expected.over) {
                    playtest::playNext(queryCache, expected);
                }
                const playtest::BattleQueryCache::ExclusiveUse exclusiveUse(queryCache, battle);
                while (!battle.over) {
                    playtest::playNext(queryCache, battle);
                }
                QVERIFY2(battle == expected, qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void cachedQueriesChangeNoPlan() {
        forEachAction(
            300, [](playtest::BattleQueryCache& queryCache, Battle before, ActionResult actionResult, Battle after) {
                if (actionResult.plan.unit % 3 == 0) {
                    playtest::BattleQueryCache fresh(queryCache.getInitialLevel());
                    playtest::Battle again = before;
                    playtest::playNext(fresh, again);
                    QVERIFY(again == after);
                }
            });
    }
};

ESCARP_TEST(InvariantsTest)

} // namespace escarp::test

#include "invariants_test.moc"
