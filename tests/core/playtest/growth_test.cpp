#include "core/playtest/balance.h"
#include "tests/core/playtest/field.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>
#include <thread>

namespace escarp::test {

/// The work of a battle against the number of its units, types and teams.
class BattleGrowthTest : public QObject {
    Q_OBJECT

    enum class Axis : std::uint8_t { Units, Types, Teams };

    /// One unit for every 16 tiles, at random positions among scattered holes.
    static Level createLevel(int side, Axis axis, unsigned seed = 1) {
        std::mt19937 random(seed);
        Field field(std::vector(side, std::string(side, '.')));
        field.level.rules.combat.turnLimit = 4;
        field.level.rules.combat.pincer = true;
        field.type("axe").hasZone = true;
        for (int index = 0; index < side * side / 16; ++index) {
            const Cell corner{index % (side / 4) * 4, index / (side / 4) * 4};
            const std::string team = "team" + std::to_string(axis == Axis::Teams ? index : random() % 2);
            UnitType type = field.type(index % 2 == 0 ? "sword" : "axe");
            if (axis == Axis::Types) {
                type.id.text += std::to_string(index);
                field.level.rules.unitTypes.push_back(type);
            }
            const Place place{corner.x + static_cast<int>(random() % 3), corner.y + static_cast<int>(random() % 3)};
            field.add(team.c_str(), type.id.text.c_str(), place);
            field.level.board.set({corner.x + 3, corner.y + static_cast<int>(random() % 4)}, {});
        }
        return field.level;
    }

    static playtest::BattleWork measureWork(const Level& level) {
        playtest::BattleQueryCache queryCache(level);
        playtest::Battle battle = playtest::beginBattle(queryCache, playtest::CounterRng(1));
        const playtest::BattleQueryCache::ExclusiveUse exclusiveUse(queryCache, battle);
        while (!battle.over) {
            playtest::playNext(queryCache, battle);
        }
        return queryCache.getWork();
    }

private slots:
    void workIsProportionalToTheUnits() {
        for (const Axis axis : {Axis::Units, Axis::Types, Axis::Teams}) {
            const playtest::BattleWork small = measureWork(createLevel(64, axis));
            const playtest::BattleWork large = measureWork(createLevel(128, axis));
            QVERIFY(small.statesSettled > 0 && small.unitsExamined > 0);
            QCOMPARE_LE(large.statesSettled, 5 * small.statesSettled);
            QCOMPARE_LE(large.unitsExamined, 5 * small.unitsExamined);
        }
    }

    void reinforcementsOnOneTileShareTheirSearches() {
        const auto countQueries = [](int unitCount) {
            Field field({"......"});
            field.level.rules.combat.turnLimit = 3;
            field.add("player", "sword", {0, 0}, Orders::Hold);
            for (int index = 0; index < unitCount; ++index) {
                field.add("enemy", "axe", {5, 0}, Orders::Hold).arrivalTurn = 2;
            }
            return measureWork(field.level).navigatorQueries;
        };
        QCOMPARE_GT(countQueries(20), 0U);
        QCOMPARE(countQueries(200), countQueries(20));
    }

    // The search that an army shares is valid only under exclusive use, so the other battle is a reference.
    void distantArmiesShareOneSearch() {
        Field field(std::vector(24, std::string(90, '.')));
        field.level.rules.combat.turnLimit = 26;
        for (int index = 0; index < 48; ++index) {
            field.add("player", index % 3 == 0 ? "axe" : "sword", {index % 4 * 8, index / 4 * 2});
            field.add("enemy", "lance", {89 - index % 4 * 8, index / 4 * 2});
        }
        field.playToEnd();
        playtest::BattleQueryCache queryCache(field.level);
        playtest::Battle battle = playtest::beginBattle(queryCache, playtest::CounterRng(1));
        const playtest::BattleQueryCache::ExclusiveUse exclusiveUse(queryCache, battle);
        while (!battle.over) {
            playtest::playNext(queryCache, battle);
        }
        QVERIFY(battle == field.battle);
        QVERIFY(!std::ranges::all_of(battle.combatants, &playtest::CombatantState::alive));
        QCOMPARE_LT(4 * queryCache.getWork().unitsExamined, 3 * field.queryCache->getWork().unitsExamined);
    }

    // A long, cheap link, even between two tiles that nothing can reach, makes every query consider the whole board.
    void localQueriesChangeNoBattle() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Level level = createLevel(28, Axis::Units, seed);
            level.rules.combat.turnLimit = 20;
            level.board.set({40, 0}, level.board.at({0, 0}));
            level.board.set({90, 0}, level.board.at({0, 0}));
            WorkProgress progress;
            const playtest::BalanceRequest request{.seed = seed, .runs = 1, .threads = 1};
            const playtest::Balance local = playtest::runBattles(level, request, progress).value();
            level.links[{"link"}] = {
                .id = {"link"}, .from = {40, 0}, .to = {90, 0}, .cost = Cost{Cost::perPoint / 100}};
            QVERIFY(!local.heat.deaths.empty());
            QVERIFY(playtest::runBattles(level, request, progress).value() == local);
        }
    }

    void oneLongBattleReportsProgressAndCanBeCancelled() {
        Level level = createLevel(64, Axis::Units);
        level.rules.combat.turnLimit = limits::rounds;
        for (UnitType& type : level.rules.unitTypes) {
            type.loadout.health = limits::health;
        }
        WorkProgress progress;
        const std::jthread canceller([&](const std::stop_token& stop) {
            while (progress.fraction() < 0.0005 && !stop.stop_requested()) {
                std::this_thread::yield();
            }
            progress.cancel();
        });
        const Result<playtest::Balance> balance = playtest::runBattles(level, {.runs = 1, .threads = 1}, progress);
        QVERIFY(!balance);
        QCOMPARE(balance.error().code, "cancelled");
        QVERIFY(progress.fraction() < 1);
    }
};

ESCARP_TEST(BattleGrowthTest)

} // namespace escarp::test

#include "growth_test.moc"
