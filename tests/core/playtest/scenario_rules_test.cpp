#include "core/playtest/simulation.h"
#include "tests/core/playtest/field.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// The rules of a skirmish with a scenario, command by command.
class ScenarioRulesTest : public QObject {
    Q_OBJECT

    using UnitStatus = playtest::UnitStatus;

private slots:
    void aNamedUnitHasItsOwnStatsAndItems() {
        Field field({"......"});
        Unit& hero = field.add("player", "sword", {0, 0});
        hero.health = 30;
        hero.move = Cost::points(4);
        hero.attack = 2;
        hero.items = {{{"Club", ItemUse::Weapon, 7, 100}}};
        field.add("enemy", "sword", {5, 0}).defence = 3;
        playtest::Battle& battle = field.begin();
        QCOMPARE(battle.combatants[0].health, 30);
        ESCARP_VERIFY_OK(field.move(0, {4, 0}));
        ESCARP_VERIFY_OK(field.attack(0, 1));
        QCOMPARE(battle.combatants[1].health, 10 - (7 + 2 - 3));
        QVERIFY(!field.move(1, {2, 0}));
    }

    void alliesCannotFightAndWinTogether() {
        Field field({"..."});
        field.allyNeutral();
        field.level.rules.combat.pincer = true;
        field.add("player", "sword", {0, 0});
        field.add("enemy", "sword", {1, 0}).health = 8;
        field.add("neutral", "sword", {2, 0});
        field.begin();
        QCOMPARE(field.attack(0, 1)->size(), 2U);
        QCOMPARE(field.getResult(), "Player + Neutral: No enemy is left");
        WorkProgress progress;
        const playtest::Balance balance = playtest::runBattles(field.level, {.runs = 3}, progress).value();
        QCOMPARE(std::tuple(balance.teams[0].wins, balance.teams[1].wins, balance.teams[2].wins), std::tuple(3, 0, 3));

        std::swap(field.level.units[{"101"}].place, field.level.units[{"102"}].place);
        field.begin();
        ESCARP_VERIFY_CONTAINS(outcomeOf(field.attack(0, 2)), "no-target");
        field.level.units.erase({"101"});
        ESCARP_VERIFY_CONTAINS(outcomeOf(playtest::buildRoster(field.level)), "one-alliance");
    }

    void aSurvivorStrikesBackWithAWeaponThatReaches() {
        Field field({"..."});
        field.level.rules.combat.counterattacks = true;
        field.type("sword").loadout.items[0].range = {1, 2};
        field.type("lance").loadout.items.push_back({"Bow", ItemUse::Weapon, 2, 100, {2, 2}});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "lance", {2, 0});
        playtest::Battle& battle = field.begin();
        const auto getCounterDamage = [&](Place from) {
            const auto counter = playtest::forecast(*field.queryCache, battle, 0, 0, from, 1).counter;
            return counter ? counter->damage : -1;
        };
        QCOMPARE(std::pair(getCounterDamage({0, 0}), getCounterDamage({1, 0})), std::pair(2, 5));
        ESCARP_VERIFY_OK(field.attack(0, 1));
        QCOMPARE(std::tuple(battle.combatants[0].health, battle.combatants[1].health, battle.combatants[1].weapon),
                 std::tuple(8, 7, 0));

        field.begin().combatants[1].health = 1;
        QCOMPARE(field.attack(0, 1)->size(), 1U);
        field.begin().combatants[0].health = 2;
        ESCARP_VERIFY_OK(field.attack(0, 1));
        QCOMPARE(field.getResult(), "Enemy: No enemy is left");
        field.type("lance").loadout.items.pop_back();
        field.begin();
        QCOMPARE(getCounterDamage({0, 0}), -1);
    }

    void aReinforcementTakesTheNearestFreeTileOrWaits() {
        Field field({"....#."});
        field.add("player", "sword", {0, 0});
        field.add("player", "sword", {5, 0});
        field.add("enemy", "axe", {0, 0}).arrivalTurn = 2;
        field.add("enemy", "axe", {1, 0}).arrivalTurn = 2;
        field.add("enemy", "axe", {5, 0}).arrivalTurn = 2;
        playtest::Battle& battle = field.begin();
        QVERIFY(!battle.over);
        field.endTurn();
        QCOMPARE(std::pair(battle.round, battle.team), std::pair(2, 0));
        QCOMPARE(std::pair(battle.combatants[2].place, battle.combatants[3].place),
                 std::pair(Place{2, 0}, Place{1, 0}));
        QCOMPARE(battle.combatants[4].status, UnitStatus::Delayed);
        battle.combatants[1].health = 0;
        field.endTurn();
        QCOMPARE(std::pair(battle.combatants[2].stage, battle.combatants[4].stage),
                 std::pair(playtest::Stage::Ready, playtest::Stage::Done));
        field.endTurn();
        QVERIFY(battle.combatants[4].isOnBoard());
    }

    void aRoutWaitsOnlyForATeamThatHasNotAppeared() {
        for (const char* const lateTeam : {"enemy", "neutral"}) {
            Field field({"...."});
            field.add("player", "sword", {0, 0});
            field.add("enemy", "axe", {1, 0}).health = 1;
            field.add(lateTeam, "axe", {3, 0}).arrivalTurn = 5;
            field.begin();
            ESCARP_VERIFY_OK(field.attack(0, 1));
            QCOMPARE(field.battle.over, lateTeam == std::string("enemy"));
        }
    }

    void aDefeatThatSpawnsAGroupIsNoRout() {
        Field field({"...."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {1, 0}).health = 1;
        field.add("enemy", "axe", {1, 0}).group = "second form";
        appendEvent(field.level, "revenge", {.kind = TriggerKind::Defeat, .target = unitRef("101")},
                    {{.kind = ActionKind::Spawn, .group = "second form"}});
        const playtest::Battle& battle = field.begin();
        ESCARP_VERIFY_OK(field.attack(0, 1));
        QCOMPARE(std::tuple(battle.over, battle.team, battle.combatants[2].place), std::tuple(false, 1, Place{1, 0}));
    }

    void aDoorBlocksUntilItsKeyIsCollectedAndItIsUsed() {
        Field field({".....#."});
        placeObject(field.level, "gate", "door", {2, 0}, {{"key", placeObject(field.level, "brass", "key", {0, 0})}});
        field.add("player", "sword", {1, 0});
        field.add("enemy", "axe", {6, 0});
        const playtest::Battle start = field.begin();
        QVERIFY(!field.move(0, {3, 0}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(field.interact(0, "gate")), "needs the key");
        QVERIFY(field.battle == start);
        ESCARP_VERIFY_OK(field.move(0, {0, 0}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(field.interact(0, "gate")), "out-of-reach");
        field.endRound();
        ESCARP_VERIFY_OK(field.move(0, {1, 0}));
        ESCARP_VERIFY_OK(field.interact(0, "gate"));
        field.endRound();
        ESCARP_VERIFY_OK(field.move(0, {3, 0}));

        field.battle = start; // Stepping back closes it again.
        QVERIFY(!field.move(0, {3, 0}));
        QCOMPARE(field.queryCache->getCreatedVersionCount(), 2U);
    }

    void aWallOnAnEdgeBreaksAfterSeveralHits() {
        for (const GridShape shape : {GridShape::Square, GridShape::HexPointyOdd}) {
            Field field({"...#."}, shape);
            const Grid grid(shape);
            const Side side = grid.sideFacing({1, 0});
            field.level.objects.emplace(
                {"crack"},
                {.type = {"breakable-wall"}, .placement = Placement::Edge, .places = {{1, 0}}, .side = side});
            field.add("player", "sword", {0, 0});
            field.add("enemy", "axe", {4, 0});
            field.begin();
            ESCARP_VERIFY_CONTAINS(outcomeOf(field.interact(0, "crack")), "out-of-reach");
            ESCARP_VERIFY_OK(field.move(0, {1, 0}));
            for (const int damage : {4, 4, 2}) {
                QVERIFY(!field.move(0, {2, 0}));
                QCOMPARE(field.interact(0, "crack").value(), damage);
                field.endRound();
            }
            ESCARP_VERIFY_OK(field.move(0, {2, 0}));
        }
    }

    void anEventChangesTilesAndStats() {
        Field field({"..#.#."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {5, 0});
        appendEvent(field.level, "bridge",
                    {.kind = TriggerKind::Use, .target = placeObject(field.level, "inn", "village", {1, 0})},
                    {{.kind = ActionKind::ChangeTiles,
                      .target = placeRegion(field.level, "gap", {{2, 0}}),
                      .terrain = {"grass"}},
                     {.target = unitRef("100"), .key = "health", .value = std::int64_t{15}}});
        field.begin().combatants[0].health = 6;
        ESCARP_VERIFY_CONTAINS(outcomeOf(field.interact(0, "inn")), "out-of-reach");
        ESCARP_VERIFY_OK(field.move(0, {1, 0}));
        ESCARP_VERIFY_OK(field.interact(0, "inn"));
        field.endRound();
        ESCARP_VERIFY_OK(field.move(0, {3, 0}));
        QCOMPARE(field.battle.combatants[0].health, 11);
    }

    void aMoveCanInterruptTheActionAfterIt() {
        Field field({"...."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {3, 0});
        const auto trap = placeRegion(field.level, "trap", {{2, 0}});
        appendEvent(field.level, "pit", {.kind = TriggerKind::Enter, .target = trap},
                    {{.kind = ActionKind::ChangeTiles, .target = trap, .height = -9}});
        field.begin();
        QCOMPARE(playtest::playNext(*field.queryCache, field.battle).plan.reason, playtest::Reason::IsInterrupted);
        QCOMPARE(std::pair(field.battle.combatants[0].stage, field.battle.combatants[1].health),
                 std::pair(playtest::Stage::Moved, 10));
    }

    void defeatAndProtectWatchOneUnit() {
        for (const auto& [kind, team] :
             {std::pair(ConditionKind::Defeat, "player"), {ConditionKind::Protect, "enemy"}}) {
            Field field({"..."});
            field.add("player", "sword", {1, 0});
            field.add("enemy", "axe", {0, 0});
            Unit& boss = field.add("enemy", "axe", {2, 0});
            boss.health = 1;
            boss.name = "Baron";
            field.addCondition({kind, {team}, unitRef("102")});
            field.begin();
            ESCARP_VERIFY_OK(field.attack(0, 2));
            QCOMPARE(field.getResult(), "Player: Baron is defeated");
        }
    }

    void onlyTheNamedUnitSeizes() {
        Field field({"...#.", "...#."});
        field.add("player", "sword", {0, 0});
        field.add("player", "sword", {0, 1});
        field.add("enemy", "axe", {4, 0});
        field.addCondition(
            {ConditionKind::Seize, {"player"}, placeRegion(field.level, "Hall", {{2, 0}, {2, 1}}), {"101"}});
        field.begin();
        ESCARP_VERIFY_OK(field.move(0, {2, 0}));
        QVERIFY(!field.battle.over);
        ESCARP_VERIFY_OK(field.move(1, {2, 1}));
        QCOMPARE(field.getResult(), "Player: Hall is seized");
    }

    void unitsEscapeUntilEnoughHave() {
        for (const auto& [count, expectedMoveCount] : {std::pair(0, 3), {2, 2}}) {
            Field field({"...#.", "...#."});
            for (const Place place : {Place{0, 0}, Place{2, 0}, Place{1, 1}}) {
                field.add("player", "sword", place);
            }
            field.add("enemy", "axe", {4, 0});
            field.addCondition({.kind = ConditionKind::Escape,
                                .team = {"player"},
                                .target = placeRegion(field.level, "Pass", {{1, 0}}),
                                .count = count});
            field.begin();
            for (int unit = 0; unit < expectedMoveCount; ++unit) {
                QVERIFY(!field.battle.over);
                ESCARP_VERIFY_OK(field.move(unit, {1, 0}));
                QCOMPARE(field.battle.combatants[unit].status, UnitStatus::Escaped);
            }
            QCOMPARE(field.getResult(), "Player: The escape at Pass succeeds");
        }
    }

    void anEscapingTeamIsNotRoutedWhileMoreAreToArrive() {
        Field field({"...#."});
        field.add("player", "sword", {0, 0});
        field.add("player", "sword", {2, 0});
        field.add("enemy", "axe", {4, 0});
        field.level.units.modifyEach([](Unit& unit) { unit.arrivalTurn = unit.place.x == 2 ? 3 : 1; });
        field.addCondition({.kind = ConditionKind::Escape,
                            .team = {"player"},
                            .target = placeRegion(field.level, "Pass", {{1, 0}}),
                            .count = 2});
        field.begin();
        ESCARP_VERIFY_OK(field.move(0, {1, 0}));
        QVERIFY(!field.battle.over);
    }

    void survivingToTheTurnLimitIsAWin() {
        Field field({".#."});
        field.level.rules.combat.turnLimit = 2;
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {2, 0});
        field.addCondition({.kind = ConditionKind::Survive, .team = {"enemy"}, .turn = 2});
        field.begin();
        field.endRound();
        field.endTurn();
        QVERIFY(!field.battle.over);
        field.endTurn();
        QCOMPARE(std::pair(field.getResult(), field.battle.round), std::pair(QString("Enemy: Round 2 is survived"), 2));
    }

    void aProtectedSiteIsLostOnlyToAnEnemy() {
        for (const bool isRegion : {true, false}) {
            for (const char* const protector : {"player", "enemy"}) {
                Field field({"..#."});
                field.add("player", "sword", {0, 0});
                field.add("enemy", "axe", {3, 0});
                const auto village = placeObject(field.level, "site", "village", {1, 0});
                field.addCondition({ConditionKind::Protect,
                                    {protector},
                                    isRegion ? placeRegion(field.level, "site", {{1, 0}}) : village});
                field.begin();
                ESCARP_VERIFY_OK(field.move(0, {1, 0}));
                QVERIFY(field.battle.over || field.interact(0, "site"));
                QCOMPARE(field.getResult(), protector == std::string("enemy") ? "Player: site is lost" : "not over");
            }
        }
    }

    void anEventOrACycleOfEventsEndsTheBattle() {
        Field field({".#."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {2, 0});
        appendEvent(field.level, "truce", {.turn = 3}, {{.kind = ActionKind::EndBattle}});
        QCOMPARE(field.playToEnd(), "draw: The event \"truce\" ends the battle");
        QCOMPARE(field.battle.round, 3);

        const auto gate = placeObject(field.level, "gate", "door", {1, 0}, {{"sealed", true}});
        appendEventCycle(field.level, gate);
        appendEvent(field.level, "start", {}, {{.target = gate, .key = "open"}});
        const std::string message = R"(The events "close", "reopen" trigger each other without end)";
        QCOMPARE(field.playToEnd().toStdString(), "draw: " + message);
        WorkProgress progress;
        const auto simulation = playtest::simulate(field.level, {.runs = 4}, {}, progress).value();
        QCOMPARE(simulation.remarks.at(0).message(), message);
        QVERIFY(!simulation.battles->hasOnlyTurnLimitDraws());
    }
};

ESCARP_TEST(ScenarioRulesTest)

} // namespace escarp::test

#include "scenario_rules_test.moc"
