#include "tests/core/playtest/field.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// Units that are far from their targets on a wide board.
class LongPathTest : public QObject {
    Q_OBJECT

    /// A swordsman that moves 6 points, and an enemy that holds the opposite corner.
    static void addOpponents(Field& field, int side) {
        field.level.rules.combat.turnLimit = side;
        field.type("sword").move = Cost::points(6);
        field.add("player", "sword", {0, 0});
        field.add("enemy", "axe", {side - 1, side - 1}, Orders::Hold);
    }
    static std::vector<std::string> createRows(int side) { return std::vector(side, std::string(side, '.')); }
    static void removeTiles(Field& field, Cell first, Cell last) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                field.level.board.set({x, y}, {});
            }
        }
    }

private slots:
    void workGrowsWithTheDistanceAndNotWithTheArea_data() {
        QTest::addColumn<bool>("isHex");
        QTest::newRow("squares") << false;
        QTest::newRow("hexes") << true;
    }
    void workGrowsWithTheDistanceAndNotWithTheArea() {
        QFETCH(const bool, isHex);
        const auto countStates = [&](int side) {
            Field field(createRows(side), isHex ? GridShape::HexFlatOdd : GridShape::Square);
            addOpponents(field, side);
            field.level.links[{"ladder"}] = {.id = {"ladder"}, .from = {5, 5}, .to = {6, 5}};
            field.playToEnd();
            const playtest::BattleWork work = field.queryCache->getWork();
            return field.battle.outcome.winner == 0 && work.navigatorQueries == 0 ? work.statesSettled : 0;
        };
        const std::size_t smallCount = countStates(270);
        const std::size_t largeCount = countStates(540);
        QVERIFY(smallCount > 0 && largeCount > 0);
        QCOMPARE_LE(2 * largeCount, 5 * smallCount);
    }

    void aUnitLeavesADeadEndOnAPathNearTheCheapest() {
        constexpr int side = 150;
        Field field(createRows(side));
        removeTiles(field, {20, 100}, {100, 100});
        removeTiles(field, {100, 20}, {100, 100});
        removeTiles(field, {3, 120}, {side - 1, 120});
        addOpponents(field, side);
        field.level.units.at({"100"}).place = {90, 90};
        const Cost cheapest =
            Navigator(field.level, field.type("sword")).route({{{90, 90}}}, {side - 1, side - 1})->cost();
        Cost paid{};
        for (field.begin(); !field.battle.over;) {
            playtest::Battle expected = field.battle;
            const playtest::ActionResult result = playtest::playNext(*field.queryCache, field.battle);
            paid += result.route.steps.empty() ? Cost{} : result.route.cost();
            if (expected.round % 16 == 1) { // The path is part of the battle, and not of the cache.
                playtest::BattleQueryCache fresh(field.level);
                playtest::playNext(fresh, expected);
                QVERIFY(expected == field.battle);
            }
        }
        QCOMPARE(field.battle.outcome.winner, 0);
        QCOMPARE_LE(paid.toNumber(), 1.25 * cheapest.toNumber());
    }

    void unitsThatMakeForEachOtherOrAnObjectiveArrive() {
        Field field(createRows(150));
        addOpponents(field, 150);
        field.level.units.at({"101"}).orders = Orders::Attack;
        field.playToEnd();
        QCOMPARE(field.battle.outcome.kind, playtest::OutcomeKind::Rout);
        QCOMPARE_LE(field.battle.round, 298 / (6 + 2) + 8);

        field.level.regions[{"gate"}] = {{"gate"}, "Gate", RegionKind::Objective, {}, {{149, 0}}};
        field.level.units.at({"100"}).orders = Orders::Objective;
        field.level.rules.combat.turnLimit = 149 / 6 + 1;
        field.playToEnd();
        QVERIFY(field.battle.combatants[0].place == (Place{149, 0}));
    }

    void aFlierDoesNotSearchAVoidThatItCannotCross() {
        Field field({"..."});
        field.level.board.set({2047, 2047}, field.level.board.at({0, 0}));
        field.type("sword").style = MoveStyle::Fly;
        field.type("sword").crossesHoles = true;
        addOpponents(field, 2048);
        field.begin();
        QCOMPARE(field.plan(0).reason, playtest::Reason::HasNoWay);
        QCOMPARE(field.queryCache->getWork().navigatorQueries, 0U);
        QCOMPARE_LE(field.queryCache->getWork().statesSettled, std::size_t{2048} * 2048 / 400);
    }
};

ESCARP_TEST(LongPathTest)

} // namespace escarp::test

#include "long_path_test.moc"
