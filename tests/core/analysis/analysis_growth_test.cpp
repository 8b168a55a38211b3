#include "core/analysis/chokepoints.h"
#include "core/analysis/lanes.h"
#include "core/analysis/problems.h"
#include "core/analysis/sight.h"
#include "tests/core/analysis/plain_answers.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class AnalysisGrowthTest : public QObject {
    Q_OBJECT

    static std::size_t countCheckWork(const Level& level) {
        ProblemFinder finder;
        WorkProgress progress;
        finder.find(level, progress);
        return finder.getWorkCount();
    }

    static void setTerrain(Level& level, const char* terrain, int height, const std::function<bool(Place)>& isChanged) {
        for (const Place place : tilesOf(level)) {
            if (isChanged(place)) {
                level.board.set(place, {static_cast<std::int16_t>(height), level.board.terrainKey({terrain})});
            }
        }
    }

private slots:
    void aLongRangeBehindAWallTriesFewPairs() {
        Level level = flatLevel(64, 64);
        level.rules.unitTypes.front().loadout.items.push_back({.range = {1, 64, true}});
        setTerrain(level, "wall", 9, [](Place place) { return place.x == 31; });
        putUnit(level, "player", {0, 0});
        putUnit(level, "enemy", {63, 63});
        QVERIFY(countCheckWork(level) < 20 * level.board.tileCount());
    }

    void groupsThatMayNotSeeEachOtherDoNot() {
        unsigned hiddenCount = 0;
        for (unsigned seed = 0; seed < scaled(400); ++seed) {
            RandomBattle battle(seed, 8);
            Level& level = battle.level;
            for (int y = -5; y <= 5; ++y) {
                if (!battle.oneIn(12)) {
                    level.board.set(
                        {0, y}, {static_cast<std::int16_t>(4 + battle.below(8)), level.board.terrainKey({"grass"})});
                }
            }
            const auto drawPlace = [&](int direction) {
                Place place = battle.anyPlace();
                place.x = direction * (1 + battle.below(3));
                return place;
            };
            const std::array from{drawPlace(-1), drawPlace(-1)};
            const std::array to{drawPlace(1), drawPlace(1)};
            if (!mayAnySee(level, battle.type, from, to)) {
                ++hiddenCount;
                for (int pair = 0; pair < 4; ++pair) {
                    QVERIFY2(!canSee(level, battle.type, from.at(pair / 2), to.at(pair % 2)),
                             qPrintable(QString::number(seed)));
                }
            }
        }
        QVERIFY(hiddenCount > scaled(20));
    }

    void aLongMoveSearchesNoStretchToItsEnd() {
        Level level = flatLevel(64, 64);
        level.rules.leftover = Leftover::Lost;
        level.rules.diagonals = Diagonals::Euclidean;
        level.rules.unitTypes.front().move = Cost::points(100);
        level.rules.terrains.push_back({{"ford"}, "Ford", 0, {{.access = Access::PassOnly}}});
        setTerrain(level, "ford", 0, [](Place place) { return place.x % 2 == 1; });
        QVERIFY(findProblems(level).empty());
        QVERIFY(countCheckWork(level) < 8 * level.board.tileCount());
    }

    void aChokepointAmongLongFordsNeedsNoGraphOfStops() {
        Level level = flatLevel(128, 128);
        level.rules.leftover = Leftover::Lost;
        level.rules.diagonals = Diagonals::Euclidean;
        UnitType& type = level.rules.unitTypes.front();
        type.move = Cost::points(100);
        level.rules.terrains.push_back({{"ford"}, "Ford", 0, {{.access = Access::PassOnly}}});
        setTerrain(level, "ford", 0, [](Place place) { return place.x % 2 == 1; });
        Navigator navigator(level, type);
        const PlaceNumbers numbers(level.board, false);
        QVERIFY(!ConnectivityGraph(level, navigator, numbers, {}).joinStretches(level, navigator, {}));
        QCOMPARE(findChokepoint(level, type, {.places = {{0, 0}}}, {.places = {{126, 126}}}).tiles.size(), 2U);
    }

    void teamsThatShareTheBoardShareTheWork() {
        const auto countWork = [](int teamCount) {
            Level level = flatLevel(64, 64);
            level.rules.unitTypes.front().loadout.items.push_back({.range = {2, 3}});
            level.settings.teams.clear();
            for (int index = 0; index < teamCount; ++index) {
                level.settings.teams.push_back({{std::to_string(index)}});
                putUnit(level, std::to_string(index), {index, index});
            }
            return countCheckWork(level);
        };
        QCOMPARE(countWork(60), countWork(6));
    }

    void aLargeCreepInAMazeTakesNoSearchPerSealingTile() {
        for (const int width : {2, 3}) {
            const int side = 10 * (width + 1) - 1;
            Level level = flatLevel(side, side);
            level.rules.terrains.front().buildable = true;
            level.rules.unitTypes.front().footprint = 2;
            setTerrain(level, "wall", 0, [&](Place place) {
                const int fromGap = place.y / (width + 1) % 2 == 0 ? side - 1 - place.x : place.x;
                return place.y % (width + 1) == width && fromGap >= width;
            });
            level.lanes[{"lane"}] = {{"lane"}, "Lane", {{0, 0}, {0, side - 2}}, {{"walk"}}};
            LanePlanner planner(level);
            QVERIFY(std::ssize(planner.sealingTiles()) > std::ptrdiff_t{8} * side);
            QVERIFY(planner.work().statesSettled < 2 * level.board.tileCount());
        }
    }
};

ESCARP_TEST(AnalysisGrowthTest)

} // namespace escarp::test

#include "analysis_growth_test.moc"
