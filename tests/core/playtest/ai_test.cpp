#include "core/formats/presets.h"
#include "core/playtest/simulation.h"
#include "core/playtest/stand_ins.h"
#include "tests/core/playtest/field.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>
#include <set>

namespace escarp::test {

class AiTest : public QObject {
    Q_OBJECT

    using Reason = playtest::Reason;

    static auto leaf(const playtest::Plan& plan) { return std::pair(plan.reason, plan.to); }

private slots:
    void aPartyStandsInForATeamThatHasOnlyAZone() {
        Level level = flatLevel(8, 8);
        level.rules.unitTypes = builtInPreset("classes").value().rules.unitTypes;
        level.regions[{"zone"}] = {
            {"zone"}, "Zone", RegionKind::Deployment, {"player"}, {{0, 0}, {1, 0}, {2, 0}, {3, 0}}};
        QVERIFY(playtest::withStandIns(level) == level);
        level.units[{"a"}] = {{"a"}, {"knight"}, {"enemy"}, {0, 0}};
        level.units[{"b"}] = {{"b"}, {"knight"}, {"enemy"}, {7, 7}};
        const Level played = playtest::withStandIns(level);
        QCOMPARE(played.units.size(), 4U);
        QVERIFY(played.unitAt({1, 0})->type == UnitTypeId{"soldier"});
        QVERIFY(played.unitAt({2, 0})->type == UnitTypeId{"knight"});
        level.regions[{"zone"}].party = 5;
        WorkProgress progress;
        const auto simulation = playtest::simulate(level, {.runs = 2}, {}, progress).value();
        QCOMPARE(simulation.battles->teams.size(), 2U);
        QCOMPARE(simulation.remarks.at(0).message(),
                 "Player has no units, so stand-ins play from its deployment zone: 3");
    }

    void itAttacksWhatItsWeaponBeats() {
        for (int seed = 0; seed < 10; ++seed) {
            Field field({"......."});
            field.add("player", "sword", {3, 0});
            field.add("enemy", "sword", {2, 0});
            field.add("enemy", "axe", {6, 0});
            field.begin(seed).combatants[1].health = 1;
            QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Attacks, Place{5, 0}));
            QCOMPARE(field.plan(0).target, 2);
        }
    }

    void itLeavesATargetThatItCannotHurt() {
        Field field({"~........"});
        field.level.rules.terrains[1].defence = 9;
        field.add("player", "sword", {1, 0});
        field.add("enemy", "sword", {0, 0});
        field.add("enemy", "sword", {8, 0});
        field.begin().hesitations[0].rounds = playtest::maxHesitationRounds;
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Charges, Place{3, 0}));
    }

    void teamsThatCannotMeetDrawAtTheLimit() {
        Field field({"..#.."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {4, 0});
        for (field.begin(); !field.battle.over;) {
            playtest::playNext(*field.queryCache, field.battle);
        }
        WorkProgress progress;
        const playtest::Balance balance = playtest::runBattles(field.level, {.runs = 3}, progress).value();
        QVERIFY(balance.draws == 3);
        QVERIFY(balance.lengths == (std::map<int, int>{{field.battle.round, 3}}));
    }

    void rangedUnitsWalkToTheBanksAndFight() {
        Field field({"........#........", "........#........", "........#........"});
        field.type("sword").loadout.items.front().range = {1, 2};
        field.add("player", "sword", {0, 0});
        field.add("enemy", "sword", {16, 2});
        field.begin();
        QCOMPARE(field.plan(0).reason, Reason::Advances);
        WorkProgress progress;
        QCOMPARE(playtest::runBattles(field.level, {.runs = 10}, progress).value().draws, 0);
    }

    void onALargeBoardAnIslandAndTheMainlandStillMeet() {
        std::vector<std::string> rows(257, std::string(257, '.'));
        for (int index = 0; index < 7; ++index) {
            rows[6][index] = rows[index][6] = '#';
        }
        Field field(rows);
        field.type("sword").loadout.items.front().range = {1, 2};
        field.add("player", "sword", {0, 0});
        field.add("enemy", "sword", {12, 1});
        ESCARP_VERIFY_CONTAINS(field.playToEnd(), "No enemy is left");
    }

    void rangedUnitsMeetWhereTheyCanSeeEachOther() {
        Field field({"...9...", "...9...", "...9...", "...9...", "...9...", "...9...", "...#..."});
        field.type("sword").loadout.items.front().range = {1, 2, true};
        field.add("player", "sword", {2, 0});
        field.add("enemy", "sword", {4, 0});
        WorkProgress progress;
        QCOMPARE(playtest::runBattles(field.level, {.runs = 10}, progress).value().draws, 0);
    }

    void aRangedUnitStaysWhereNoEnemyCanComeInRange() {
        for (const auto& [row, orders] : {std::pair("....##....", Orders::Attack), {"....#.....", Orders::Hold}}) {
            Field field({row});
            field.type("sword").loadout.items.front().range = {1, 2};
            field.add("player", "sword", {0, 0});
            field.add("enemy", "sword", {9, 0}, orders);
            field.begin();
            QCOMPARE(leaf(field.plan(0)), std::pair(Reason::HasNoWay, Place{0, 0}));
        }
    }

    void anEnemysReachFollowsItsOrders() {
        for (const Orders orders : {Orders::Hold, Orders::Objective}) {
            Field field({"......"});
            field.level.regions[{"keep"}] = {{"keep"}, "Keep", RegionKind::Objective, {}, {{5, 0}}};
            field.add("player", "sword", {1, 0});
            field.add("enemy", "axe", {5, 0}, orders);
            field.begin();
            QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Advances, Place{3, 0}));
        }
    }

    void aLargeUnitReachesAnObjectiveWithAnyCell() {
        Field field({"......", "......", "......"});
        field.type("sword").footprint = 2;
        field.level.regions[{"exit"}] = {{"exit"}, "Exit", RegionKind::Objective, {}, {{5, 2}}};
        field.add("player", "sword", {2, 1}, Orders::Objective);
        field.add("enemy", "axe", {0, 0}, Orders::Hold);
        field.begin();
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::KeepsObjective, Place{4, 1}));
    }

    void aLargeStandInDeploysAtTheFarEdge() {
        Level level = flatLevel(6, 2);
        level.rules.unitTypes.front().footprint = 2;
        level.regions[{"zone"}] = {{"zone"}, "Zone", RegionKind::Deployment, {"player"}, {{5, 0}, {5, 1}}};
        level.units[{"a"}] = {{"a"}, {"walk"}, {"enemy"}, {0, 0}};
        const Level played = playtest::withStandIns(level);
        QCOMPARE(played.units.size(), 2U);
        QCOMPARE(played.unitAt({5, 1})->place, (Place{4, 0}));
    }

    /// The plans that the seed can choose among are the same for a position and for its image after a half turn.
    void plansDoNotDependOnWhichCornerOfALargeUnitIsItsPosition() {
        constexpr int side = 9;
        std::mt19937 random(1);
        for (int board = 0; board < 12; ++board) {
            std::vector<std::string> rows(side, std::string(side, '.'));
            for (int count = 0; count < 10; ++count) {
                const auto index = random() % static_cast<unsigned>(side * side);
                rows[index / side][index % side] = '~';
            }
            const std::array<int, 2> footprints{1 + board % 2, 1 + board / 2 % 3};
            const std::array<Place, 2> positions{
                Place{static_cast<int>(random() % 2), static_cast<int>(random() % 7)},
                Place{3 + static_cast<int>(random() % 3), static_cast<int>(random() % 7)}};
            const auto collectDestinations = [&](bool isTurned) {
                const auto transform = [&](Place place, int unit) {
                    const int last = side - footprints.at(unit);
                    return isTurned ? Place{last - place.x, last - place.y} : place;
                };
                std::vector<std::string> drawn = rows;
                if (isTurned) {
                    std::ranges::reverse(drawn);
                    std::ranges::for_each(drawn, [](std::string& row) { std::ranges::reverse(row); });
                }
                Field field(drawn);
                field.level.rules.terrains[1].defence = 1;
                field.type("sword").footprint = footprints[0];
                field.type("sword").move = Cost::points(6);
                field.type("sword").loadout.items.front().range = {1, 2};
                field.type("axe").footprint = footprints[1];
                field.add("player", "sword", transform(positions[0], 0));
                field.add("enemy", "axe", transform(positions[1], 1));
                field.begin();
                std::set<std::pair<Place, int>> destinations; // Each with the damage to expect from there.
                for (int seed = 0; seed < 150; ++seed) {
                    field.battle.rng = playtest::CounterRng(seed);
                    const Place to = field.plan(0).to;
                    destinations.emplace(
                        transform(to, 0),
                        playtest::forecast(*field.queryCache, field.battle, 0, 0, to, 1).strike.damage);
                }
                return destinations;
            };
            QVERIFY2(collectDestinations(false) == collectDestinations(true), QByteArray::number(board));
        }
    }

    void anUnfinishedLaneLeavesTheSkirmishToPlay() {
        Field field({"....."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {4, 0});
        field.level.lanes[{"a"}] = {{"a"}, "A", {{2, 0}}, {{"walk"}}};
        WorkProgress progress;
        const auto played = playtest::simulate(field.level, {.runs = 1}, std::nullopt, progress).value();
        QVERIFY(played.battles);
        QVERIFY(!played.wave);
        QVERIFY(played.remarks.size() == 1);

        field.level.lanes[{"a"}].stops.push_back({3, 0});
        const auto crowded = playtest::runWave(field.level, std::vector<playtest::Tower>(6), progress);
        QCOMPARE(crowded.error().text(), "towers: there are 6, and the limit is 5");
    }

    void aBeatenWeaponIsUsedIfItStillHurtsMost() {
        Field field({".."});
        field.type("sword").loadout.items.push_back({"Stone", ItemUse::Weapon, 1, 100});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "lance", {1, 0});
        field.begin();
        QCOMPARE(field.plan(0).item, 0);
    }

    void itSwapsToAWeaponThatReaches() {
        Field field({".. ."});
        field.type("sword").loadout.items.push_back({"Bow", ItemUse::Weapon, 2, 100, {2, 2}});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {3, 0});
        field.begin();
        playtest::playNext(*field.queryCache, field.battle);
        QCOMPARE(std::pair(field.battle.combatants[0].weapon, field.battle.combatants[1].health), std::pair(2, 8));
    }

    void withNoTargetItHealsThenStepsBackThenAdvances() {
        Field field({".............."});
        field.type("axe").move = Cost::points(4);
        field.add("player", "sword", {2, 0});
        field.add("enemy", "axe", {13, 0});
        playtest::CombatantState& self = field.begin().combatants[0];
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Advances, Place{4, 0}));
        self.place = {6, 0}; // The axe reaches 8,0.
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Advances, Place{7, 0}));
        self.place = {7, 0};
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::HangsBack, Place{7, 0}));
        self.place = {8, 0};
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::StepsBack, Place{7, 0}));
        self.health = 9;
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Heals, Place{7, 0}));
        self.place = {10, 0};
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Attacks, Place{12, 0}));
    }

    void theNearestEnemyIsNearestOnFoot() {
        Field field({".#..........", ".#..........", ".#..........", ".#..........", ".#..........", "............"});
        field.add("player", "sword", {2, 0});
        field.add("enemy", "axe", {0, 0});
        field.add("enemy", "axe", {11, 0});
        field.begin();
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Advances, Place{4, 0}));
    }

    void aStandOffIsBroken() {
        Field field({"....."});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "sword", {4, 0});
        playtest::Battle& battle = field.begin();
        for (int turn = 0; turn < 2 * playtest::maxHesitationRounds; ++turn) {
            QCOMPARE(playtest::playNext(*field.queryCache, battle).plan.reason, Reason::HangsBack);
        }
        QCOMPARE(playtest::playNext(*field.queryCache, battle).plan.reason, Reason::Charges);
        while (!battle.over) {
            playtest::playNext(*field.queryCache, battle);
        }
        QCOMPARE(battle.outcome.winner, 1);
    }

    void itGoesRoundAnAllyThatBlocksTheShortWay() {
        Field field({".......", ".#####.", "......."});
        field.add("player", "sword", {0, 0});
        field.add("player", "sword", {1, 0}, Orders::Hold);
        field.add("enemy", "axe", {6, 0}, Orders::Hold);
        playtest::Battle& battle = field.begin();
        while (!battle.over && battle.combatants[2].health == 10) {
            playtest::playNext(*field.queryCache, battle);
        }
        QCOMPARE(battle.combatants[0].place, (Place{6, 1}));
        QCOMPARE(battle.combatants[1].place, (Place{1, 0}));
    }

    void itGoesRoundWhatItCannotCrossInOneMove() {
        for (const Orders orders : {Orders::Attack, Orders::Objective}) {
            for (const char* const row : {"..~...", ".~~~.."}) {
                Field field({row, ".####.", ".####.", "......"});
                if (row[1] == '~') {
                    field.level.rules.terrains[1].traversal = {{.cost = Cost::points(1), .access = Access::PassOnly}};
                }
                field.level.regions[{"gate"}] = {{"gate"}, "Gate", RegionKind::Objective, {}, {{5, 1}}};
                field.add("player", "sword", {0, 0}, orders);
                field.add("enemy", "axe", {5, 0}, Orders::Hold);
                playtest::Battle& battle = field.begin();
                while (!battle.over) {
                    playtest::playNext(*field.queryCache, battle);
                }
                QCOMPARE(std::pair(battle.outcome.winner, battle.combatants[0].place), std::pair(0, Place{5, 1}));
            }
        }
    }

    void aUnitThatHoldsStrikesOnlyFromWhereItIs() {
        Field field({"...."});
        field.add("player", "sword", {0, 0}, Orders::Hold);
        field.add("enemy", "axe", {2, 0});
        field.begin();
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Holds, Place{0, 0}));
        field.battle.combatants[1].place = {1, 0};
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::Attacks, Place{0, 0}));
    }

    void aUnitMakesForItsObjectiveAndKeepsIt() {
        Field field({"......."});
        field.level.regions[{"gate"}] = {{"gate"}, "Gate", RegionKind::Objective, {}, {{0, 0}}};
        field.add("player", "sword", {4, 0}, Orders::Objective);
        field.add("enemy", "axe", {5, 0});
        playtest::Battle& battle = field.begin();
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::MakesForObjective, Place{2, 0}));
        battle.combatants[0].place = {0, 0};
        battle.combatants[1].place = {2, 0};
        QCOMPARE(leaf(field.plan(0)), std::pair(Reason::KeepsObjective, Place{0, 0}));
        std::swap(battle.combatants[0].place, battle.combatants[1].place);
        QCOMPARE(std::pair(field.plan(0).to, field.plan(0).target), std::pair(Place{1, 0}, 1));
    }
};

ESCARP_TEST(AiTest)

} // namespace escarp::test

#include "ai_test.moc"
