#include "tests/core/playtest/field.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class SkirmishTest : public QObject {
    Q_OBJECT

    using WeaponAdvantage = playtest::WeaponAdvantage;
    using Stage = playtest::Stage;

private slots:
    void aLevelSaysWhatItLacks() {
        Field field({"... ."});
        const auto lack = [&] { return outcomeOf(playtest::buildRoster(field.level)); };
        ESCARP_VERIFY_CONTAINS(lack(), "place units of two teams");
        field.add("player", "sword", {0, 0});
        ESCARP_VERIFY_CONTAINS(lack(), "only the team \"Player\" has units");
        Unit& enemy = field.add("unlisted", "ogre", {3, 0});
        ESCARP_VERIFY_CONTAINS(lack(), "the rules have no \"ogre\"");
        enemy.type = {"sword"};
        ESCARP_VERIFY_CONTAINS(lack(), "the unit at 3,0 has no tile");
        enemy.place = {0, 0};
        ESCARP_VERIFY_CONTAINS(lack(), "two units stand on 0,0");
        enemy.place = {2, 0};
        QCOMPARE(lack(), "ok");
        field.type("sword").loadout.items.clear();
        ESCARP_VERIFY_CONTAINS(lack(), "no unit has a weapon");
    }

    void theForecastFollowsTriangleAndTerrain() {
        Field field({"...", "..~"});
        field.level.rules.combat.advantageHitChance = 15;
        field.level.rules.terrains[1].defence = 2;
        field.type("sword").loadout.items[0].hitChance = 90;
        field.add("player", "sword", {1, 0});
        field.add("enemy", "axe", {0, 0});
        field.add("enemy", "lance", {2, 0});
        field.add("enemy", "sword", {2, 1});
        field.begin();
        const auto against = [&](int target) {
            const auto strike = playtest::forecast(*field.queryCache, field.battle, 0, 0, {1, 0}, target).strike;
            return std::tuple(strike.edge, strike.damage, strike.hitChance);
        };
        QCOMPARE(against(1), std::tuple(WeaponAdvantage::Advantage, 5, 100));
        QCOMPARE(against(2), std::tuple(WeaponAdvantage::Disadvantage, 3, 75));
        QCOMPARE(against(3), std::tuple(WeaponAdvantage::Even, 2, 90));
    }

    void blowsLandAsOftenAsTheForecastSays() {
        Field field({".."});
        field.type("sword").loadout.items[0].hitChance = 30;
        field.add("player", "sword", {0, 0});
        field.add("enemy", "sword", {1, 0});
        int hits = 0;
        for (int seed = 0; seed < 2000; ++seed) {
            playtest::Battle& battle = field.begin(seed);
            hits += playtest::attack(*field.queryCache, battle, 0, 1)->front().hit ? 1 : 0;
        }
        QVERIFY2(std::abs(hits - 600) < 62, qPrintable(QString::number(hits))); // Three standard deviations.
    }

    void theRngIsSplitMix() {
        QCOMPARE(playtest::CounterRng(0).of(0).bits(), 0xe220a8397b1dcdafU);
        QCOMPARE(playtest::CounterRng(0).of(1).bits(), 0x6e789e6aa1b965f4U);
    }

    void anAllyOnTheFarSideStrikesToo_data() {
        QTest::addColumn<GridShape>("shape");
        QTest::newRow("squares") << GridShape::Square;
        QTest::newRow("flat hexes") << GridShape::HexFlatOdd;
        QTest::newRow("pointy hexes") << GridShape::HexPointyEven;
    }
    void anAllyOnTheFarSideStrikesToo() {
        QFETCH(GridShape, shape);
        const Grid grid(shape);
        for (Side side = 0; side < grid.sideCount() * grid.sideCount(); ++side) {
            const Side own = side / grid.sideCount();
            const Side allys = side % grid.sideCount();
            for (const bool rule : {false, true}) {
                if (own == allys) {
                    continue;
                }
                Field field({"...", "...", "..."}, shape);
                field.level.rules.combat.pincer = rule;
                field.add("player", "sword", Place::at(grid.neighbour({1, 1}, own), 0));
                field.add("player", "lance", Place::at(grid.neighbour({1, 1}, allys), 0));
                field.add("enemy", "axe", {1, 1});
                playtest::Battle& battle = field.begin();
                ESCARP_VERIFY_OK(playtest::attack(*field.queryCache, battle, 0, 2));
                QCOMPARE(battle.combatants[2].health, rule && allys == grid.opposite(own) ? 10 - 5 - 3 : 10 - 5);
                QCOMPARE(battle.combatants[1].stage, Stage::Ready);
            }
        }
    }

    void aLargeUnitIsHitOnAnyOfItsTiles() {
        Field field({"....", "...."});
        field.level.rules.combat.pincer = true;
        field.type("axe").footprint = 2;
        field.add("player", "sword", {3, 1});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {1, 0});
        playtest::Battle& battle = field.begin();
        QCOMPARE(playtest::attack(*field.queryCache, battle, 0, 2)->size(), 2U);
        QCOMPARE(battle.outcome.winner, 0);
    }

    void aUnitMovesOnceAndActsOnce() {
        Field field({"......"});
        field.type("sword").loadout.items.push_back({"Bow", ItemUse::Weapon, 2, 100, {2, 3}});
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {5, 0});
        playtest::Battle& battle = field.begin();
        playtest::BattleQueryCache& queryCache = *field.queryCache;
        const playtest::Battle start = battle;
        ESCARP_VERIFY_CONTAINS(outcomeOf(playtest::move(queryCache, battle, 0, {3, 0})), "out-of-range");
        ESCARP_VERIFY_CONTAINS(outcomeOf(playtest::move(queryCache, battle, 1, {4, 0})), "cannot move now");
        ESCARP_VERIFY_CONTAINS(outcomeOf(playtest::attack(queryCache, battle, 0, 1)), "no-target");
        ESCARP_VERIFY_CONTAINS(outcomeOf(playtest::heal(queryCache, battle, 0, 1)), "not-hurt");
        ESCARP_VERIFY_CONTAINS(outcomeOf(playtest::equip(queryCache, battle, 0, 1)), "no-weapon");
        QVERIFY(battle == start);

        ESCARP_VERIFY_OK(playtest::move(queryCache, battle, 0, {2, 0}));
        QVERIFY(!playtest::move(queryCache, battle, 0, {3, 0}));
        ESCARP_VERIFY_OK(playtest::equip(queryCache, battle, 0, 2));
        ESCARP_VERIFY_OK(playtest::attack(queryCache, battle, 0, 1));
        QCOMPARE(battle.team, 1);
        QCOMPARE(playtest::heal(queryCache, battle, 1, 1).value(), 2);
        QCOMPARE(battle.round, 2);
        ESCARP_VERIFY_OK(playtest::attack(queryCache, battle, 0, 1));
        ESCARP_VERIFY_CONTAINS(outcomeOf(playtest::heal(queryCache, battle, 1, 1)), "no-vial");
    }

    void aDashUsesUpTheTurn() {
        Field field({"......"});
        field.type("sword").bands = {Cost::points(2)};
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {5, 0});
        playtest::Battle& battle = field.begin();
        ESCARP_VERIFY_OK(playtest::move(*field.queryCache, battle, 0, {4, 0}));
        QCOMPARE(battle.team, 1);
    }

    void aBattleThatDoesNotEndIsADraw() {
        Field field({". ."});
        field.level.rules.combat.turnLimit = 7;
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {2, 0});
        playtest::Battle& battle = field.begin();
        int actionResults = 0;
        for (; !battle.over; ++actionResults) {
            QCOMPARE(playtest::playNext(*field.queryCache, battle).plan.reason, playtest::Reason::HasNoWay);
        }
        QCOMPARE(std::tuple(battle.outcome.winner, battle.round, actionResults),
                 std::tuple(playtest::invalidIndex, 7, 14));
    }
};

ESCARP_TEST(SkirmishTest)

} // namespace escarp::test

#include "skirmish_test.moc"
