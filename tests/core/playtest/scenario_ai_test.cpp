#include "tests/core/playtest/field.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// What the AI does about objects, events and conditions.
class ScenarioAiTest : public QObject {
    Q_OBJECT

    using Reason = playtest::Reason;

    /// The player has to seize a room that is behind the wall at x = 6. Its gap at 6,1 is left to the test.
    struct Siege : Field {
        explicit Siege(GridShape shape = GridShape::Square)
            : Field({"......#...#.", "..........#.", "......#...#."}, shape) {
            add("player", "sword", {3, 1});
            add("enemy", "axe", {11, 0}, Orders::Hold);
            addCondition({ConditionKind::Seize, {"player"}, placeRegion(level, "Room", {{9, 1}})});
        }
        EntityReference addGate(Properties properties = {}) {
            return placeObject(level, "gate", "door", {6, 1}, std::move(properties));
        }
    };
    static constexpr const char* seized = "Player: Room is seized";

private slots:
    void itFetchesAKeyFromTheFloorOnEveryGrid() {
        for (const GridShape shape : {GridShape::Square, GridShape::HexFlatOdd, GridShape::HexFlatEven,
                                      GridShape::HexPointyOdd, GridShape::HexPointyEven}) {
            Siege siege(shape);
            siege.level.units[{"100"}].place = {5, 1};
            siege.addGate({{"key", placeObject(siege.level, "brass", "key", {0, 0})}});
            QCOMPARE(siege.playToEnd(), seized);
        }
    }

    void itTakesAKeyFromALockedChestWhoseKeyAnEnemyCarries() {
        Siege siege;
        siege.add("enemy", "axe", {0, 2}, Orders::Hold);
        const auto iron = placeObject(siege.level, "iron", "key", {0, 2}, {{"holder", unitRef("102")}});
        const auto box = placeObject(siege.level, "box", "chest", {0, 0}, {{"key", iron}});
        siege.addGate({{"key", placeObject(siege.level, "brass", "key", {0, 0}, {{"holder", box}})}});
        QCOMPARE(siege.playToEnd(), seized);
    }

    void itTakesAKeyFromAChestThatIsOpenOrThatASwitchOpens() {
        for (const bool startsOpen : {true, false}) {
            Siege siege;
            const auto iron = placeObject(siege.level, "iron", "key", {8, 0});
            const auto box = placeObject(siege.level, "box", "chest", {0, 0}, {{"key", iron}, {"open", startsOpen}});
            placeObject(siege.level, "lever", "switch", {0, 2}, {{"targets", PropertyList{{box}}}});
            siege.addGate({{"key", placeObject(siege.level, "brass", "key", {0, 0}, {{"holder", box}})}});
            QCOMPARE(siege.playToEnd(), seized);
        }
    }

    void itIgnoresAKeyBehindItsOwnDoorAndBreaksAWall() {
        Siege siege;
        siege.addGate({{"key", placeObject(siege.level, "brass", "key", {7, 1})}});
        placeObject(siege.level, "crack", "breakable-wall", {6, 2});
        QCOMPARE(siege.playToEnd(), seized);
        QVERIFY(siege.isUsed("crack"));
    }

    void itPrefersTheQuickerOfADoorAndAWall() {
        for (const std::int64_t health : {4, 90}) {
            Siege siege;
            siege.addGate({{"key", placeObject(siege.level, "brass", "key", {0, 0})}});
            placeObject(siege.level, "crack", "breakable-wall", {6, 2}, {{"health", health}});
            siege.level.units[{"100"}].place = {5, 2};
            QCOMPARE(siege.playToEnd(), seized);
            QCOMPARE(siege.isUsed("crack"), health == 4);
        }
    }

    void itOpensADoorOnlyWhereThatIsShorter() {
        for (const int height : {2, 9}) {
            std::vector<std::string> rows(height, ".#.#.");
            rows.back() = "...#.";
            Field field(rows);
            field.add("player", "sword", {0, height == 2 ? 1 : 0});
            field.add("enemy", "axe", {4, 0}, Orders::Hold);
            placeObject(field.level, "gate", "door", {1, 0});
            field.addCondition(
                {ConditionKind::Seize, {"player"}, placeRegion(field.level, "Room", {{2, height == 2 ? 1 : 0}})});
            QCOMPARE(field.playToEnd(), seized);
            QCOMPARE(field.isUsed("gate"), height == 9);
        }
    }

    void anAllyInAnotherRoomThrowsTheSwitch() {
        Siege siege;
        siege.allyNeutral();
        siege.level.units[{"101"}].place = {0, 0};
        siege.level.board.set({1, 0}, siege.level.board.at({6, 0}));
        siege.level.board.set({0, 1}, siege.level.board.at({6, 0}));
        siege.add("neutral", "sword", {11, 0});
        placeObject(siege.level, "lever", "switch", {11, 2},
                    {{"targets", PropertyList{{siege.addGate({{"sealed", true}})}}}});
        QCOMPARE(siege.playToEnd(), "Player + Neutral: Room is seized");
    }

    void itEntersARegionWhoseEventsBuildABridge() {
        for (const Place plate : {Place{0, 2}, Place{3, 1}}) { // The second is where it starts.
            Siege siege;
            siege.level.board.set({6, 1}, siege.level.board.at({6, 0}));
            const auto lever = placeObject(siege.level, "lever", "switch", {11, 2});
            appendEvent(siege.level, "press",
                        {.kind = TriggerKind::Enter, .target = placeRegion(siege.level, "plate", {plate})},
                        {{.target = lever, .key = "on"}});
            appendEvent(siege.level, "bridge", {.kind = TriggerKind::Change, .target = lever, .key = "on"},
                        {{.kind = ActionKind::ChangeTiles,
                          .target = placeRegion(siege.level, "gap", {{6, 1}}),
                          .terrain = {"grass"}}});
            QCOMPARE(siege.playToEnd(), seized);
        }
    }

    void itWaitsAtADoorThatOpensOnATurn() {
        Siege siege;
        appendEvent(siege.level, "dawn", {.turn = 6}, {{.target = siege.addGate({{"sealed", true}}), .key = "open"}});
        QCOMPARE(siege.playToEnd(), seized);
        QCOMPARE(siege.battle.round, 7);
    }

    void itTriggersTheEventThatWinsAndAvoidsTheOneThatLoses() {
        Field field({".......#.", ".......#."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {8, 0});
        appendEvent(field.level, "trap",
                    {.kind = TriggerKind::Enter, .target = placeRegion(field.level, "pit", {{2, 0}, {4, 0}})},
                    {{.kind = ActionKind::EndBattle, .team = {"enemy"}}});
        appendEvent(field.level, "ring",
                    {.kind = TriggerKind::Use, .target = placeObject(field.level, "bell", "switch", {6, 0})},
                    {{.kind = ActionKind::EndBattle, .team = {"player"}}});
        QCOMPARE(field.playToEnd(), "Player: The event \"ring\" ends the battle");
    }

    void itSpringsAnAmbushWhenNoOtherEnemyIsLeft() {
        Field field({"........"});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {7, 0}).group = "ambush";
        appendEvent(field.level, "ambush",
                    {.kind = TriggerKind::Enter, .target = placeRegion(field.level, "glade", {{5, 0}})},
                    {{.kind = ActionKind::Spawn, .group = "ambush"}});
        QCOMPARE(field.playToEnd(), "Player: No enemy is left");
    }

    void itTakesNearbyRewardsButNotOneThatBringsEnemies() {
        Siege siege;
        siege.add("enemy", "axe", {0, 0}).group = "mimic";
        placeObject(siege.level, "inn", "village", {4, 0});
        placeObject(siege.level, "box", "chest", {5, 2});
        appendEvent(siege.level, "mimic",
                    {.kind = TriggerKind::Use, .target = placeObject(siege.level, "trapped", "chest", {3, 2})},
                    {{.kind = ActionKind::Spawn, .group = "mimic"}});
        QCOMPARE(siege.playToEnd(), seized);
        QCOMPARE(std::tuple(siege.isUsed("inn"), siege.isUsed("box"), siege.isUsed("trapped")),
                 std::tuple(true, true, false));
    }

    void onlyADefenderKeepsItsGateClosed() {
        for (const bool isDefending : {true, false}) {
            Siege siege;
            siege.level.objects.emplace({"gate"}, {.type = {"door"}, .places = {{6, 1}}, .team = {"enemy"}});
            siege.add("enemy", "axe", {8, 0});
            siege.add("enemy", "axe", {8, 2});
            if (!isDefending) {
                siege.level.settings.scenario.conditions.clear();
            }
            siege.playToEnd();
            QCOMPARE(siege.isUsed("gate"), !isDefending);
        }
    }

    void aDefenderStandsOnWhatTheEnemyHasToSeize() {
        Siege siege;
        siege.level.units[{"100"}].place = {0, 0};
        siege.add("enemy", "lance", {7, 0});
        QCOMPARE(siege.playToEnd(), "Enemy: No enemy is left");
        QCOMPARE(siege.battle.combatants[2].place, (Place{9, 1}));
    }

    void anEscapingUnitRunsPastATarget() {
        Field field({".......", "......."});
        field.add("player", "sword", {2, 0});
        field.add("enemy", "axe", {1, 0}, Orders::Hold);
        field.addCondition({ConditionKind::Escape, {"player"}, placeRegion(field.level, "Pass", {{6, 0}})});
        QCOMPARE(field.playToEnd(), "Player: The escape at Pass succeeds");
        QCOMPARE(std::pair(field.battle.round, field.battle.combatants[1].health), std::pair(2, 10));
    }

    void itGoesForTheUnitWhoseDefeatWins() {
        Field field({".............."});
        field.add("player", "sword", {5, 0});
        field.add("enemy", "axe", {1, 0}, Orders::Hold);
        field.add("enemy", "axe", {13, 0}, Orders::Hold).name = "Baron";
        field.addCondition({ConditionKind::Defeat, {"player"}, unitRef("102")});
        QCOMPARE(field.playToEnd(), "Player: Baron is defeated");
        QCOMPARE(field.battle.combatants[1].health, 10);
    }

    void aSideThatHasToSurviveDoesNotAdvance() {
        Field field({".............."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {13, 0});
        field.addCondition({.kind = ConditionKind::Survive, .team = {"player"}, .turn = 4});
        QCOMPARE(field.playToEnd(), "Player: Round 4 is survived");
        QCOMPARE(field.battle.combatants[0].place, (Place{0, 0}));
    }

    void itRaidsAProtectedVillage() {
        Field field({".#........"});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {9, 0});
        field.addCondition({ConditionKind::Protect, {"player"}, placeObject(field.level, "inn", "village", {2, 0})});
        QCOMPARE(field.playToEnd(), "Enemy: inn is lost");
    }

    void aVitalUnitLeavesAFightThatCouldDefeatIt() {
        for (const bool isVital : {false, true}) {
            Field field({"......", "......"});
            field.add("player", "sword", {3, 0});
            field.add("enemy", "sword", {4, 0}, Orders::Hold);
            if (isVital) {
                field.addCondition({ConditionKind::Protect, {"player"}, unitRef("100")});
            }
            playtest::CombatantState& lord = field.begin().combatants[0];
            lord.health = 4;
            lord.used[1] = true;
            const playtest::Plan plan = field.plan(0);
            QCOMPARE(plan.target, isVital ? playtest::invalidIndex : 1);
            QCOMPARE(field.queryCache->hits(1, 0, {4, 0}, 0, plan.to), !isVital);
        }
    }

    void aVitalUnitReturnsToItsAllies() {
        Field field({"..............."});
        field.add("player", "sword", {10, 0});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {13, 0});
        field.addCondition({ConditionKind::Protect, {"player"}, unitRef("100")});
        field.begin();
        QCOMPARE(std::pair(field.plan(0).reason, field.plan(0).to), std::pair(Reason::AvoidsDefeat, Place{8, 0}));
        field.battle.combatants[1].place = {11, 0};
        field.battle.combatants[2].place = {9, 0};
        QCOMPARE(field.plan(0).target, 2);
    }

    void itAvoidsACounterattack() {
        Field field({"....."});
        field.level.rules.combat.counterattacks = true;
        field.type("lance").loadout.items[0] = {"Bow", ItemUse::Weapon, 4, 100, {2, 2}};
        field.add("player", "sword", {2, 0});
        field.add("enemy", "sword", {1, 0}).health = 9;
        field.add("enemy", "lance", {4, 0});
        field.begin();
        QCOMPARE(field.plan(0).target, 2);
        field.battle.combatants[2].health = 0;
        field.battle.combatants[0].health = 4;
        QCOMPARE(field.plan(0).reason, Reason::Heals);
    }
};

ESCARP_TEST(ScenarioAiTest)

} // namespace escarp::test

#include "scenario_ai_test.moc"
