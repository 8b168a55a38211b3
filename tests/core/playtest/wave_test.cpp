#include "core/playtest/simulation.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace escarp::test {

class WaveTest : public QObject {
    Q_OBJECT

    using Stream = playtest::Stream;

    /// Grass is buildable, and a lane runs along row 0.
    static Level laneLevel(const std::vector<std::string>& rows, Wave wave) {
        Level level = levelFromRows(rows);
        level.rules.terrains[0].buildable = true;
        const Place exit{static_cast<int>(rows[0].size()) - 1, 0};
        level.lanes[{"lane"}] = {{"lane"}, "Main", {{0, 0}, exit}, {{"walk"}}, wave};
        return level;
    }
    static std::pair<int, int> killsAndLeaks(const playtest::WaveScore& score) {
        return {score.total(&Stream::kills), score.total(&Stream::leaks)};
    }
    static void run(playtest::WaveTrial& trial, int seconds = playtest::WaveTrial::maxSeconds) {
        for (int tick = 0; tick < seconds * playtest::WaveTrial::ticksPerSecond && !trial.over(); ++tick) {
            trial.tick();
        }
    }

    static playtest::WaveScore playWave(const Level& level, const std::optional<std::vector<playtest::Tower>>& towers) {
        WorkProgress progress;
        return playtest::runWave(level, towers, progress).value();
    }

private slots:
    void theFractionRisesWithTowersAndCreeps() {
        const Level level = laneLevel({".........", "........."}, {.count = 4, .spacing = 5, .health = 40});
        playtest::WaveTrial trial(level);
        std::vector<double> fractions;
        trial.addBestTowers({}, [&](double fraction) { fractions.push_back(fraction); });
        QVERIFY(fractions == (std::vector{0.2, 0.4, 0.6, 0.8, 1.0}));
        while (trial.score().total(&Stream::kills) + trial.score().total(&Stream::leaks) == 0) {
            QCOMPARE_LT(trial.getFraction(), 0.01);
            trial.tick();
        }
        QCOMPARE(trial.getFraction(), 0.25);
        WorkProgress progress;
        QVERIFY(playtest::runWave(level, std::nullopt, progress, 0.5));
        QCOMPARE(progress.fraction(), 0.5);
    }

    void rangeChecksGrowWithTheTowersAndNotWithTowersTimesCreeps() {
        const auto countRangeChecks = [](int laneCount) {
            Level level =
                laneLevel(std::vector(std::size_t{8} * laneCount, std::string(8, '.')), {.count = 4, .health = 500});
            level.rules.towerTypes.front().cap = laneCount;
            for (int index = 1; index < laneCount; ++index) {
                Lane lane = level.lanes.at({"lane"});
                lane.id = {"lane" + std::to_string(index)};
                lane.stops = {{0, 8 * index}, {7, 8 * index}};
                level.lanes[lane.id] = lane;
            }
            playtest::WaveTrial trial(level);
            for (int index = 0; index < laneCount; ++index) {
                trial.placeTower({{3, 8 * index + 1}}).value();
            }
            run(trial);
            return trial.getRangeCheckCount();
        };
        const std::size_t smallCount = countRangeChecks(2);
        QVERIFY(smallCount > 0);
        QVERIFY(countRangeChecks(20) <= 12 * smallCount);
    }

    void scheduledWavesStartOnTimeWithTheirCreepsOwnStats() {
        Level level = laneLevel({".....", "....."}, {.count = 99, .speed = 1, .health = 5});
        UnitType brute = level.rules.unitTypes.front();
        brute.id = {"brute"};
        brute.creepHealth = 500;
        brute.creepSpeed = 0.5;
        level.rules.unitTypes.push_back(brute);
        level.lanes.at({"lane"}).creeps.push_back(brute.id);
        level.settings.scenario.waves = {{0, {"walk"}, 2, 1}, {20, {"brute"}, 1, 1}, {0, {"brute"}, 9, 1, {"missing"}}};
        const playtest::WaveScore score = playWave(level, std::vector<playtest::Tower>{{{2, 1}}});
        QCOMPARE(score.streams.size(), 2U);
        QCOMPARE(std::tuple(score.streams[0].kills, score.streams[1].leaks, score.streams[1].waveIndex),
                 std::tuple(2, 1, 1));
        QVERIFY(std::abs(score.seconds - (20 + 4 / 0.5)) < 0.05);
    }

    void makingAScheduleChangesNoResult() {
        Level level = laneLevel({".........", "........."}, {.count = 9, .spacing = 0.3, .health = 40});
        const playtest::WaveScore unscheduled = playWave(level, std::nullopt);
        level.settings.scenario.waves = extendWaveSchedule(level);
        QVERIFY(playWave(level, std::nullopt) == unscheduled);
        QCOMPARE(extendWaveSchedule(level).at(1).start, 13.0);
    }

    void towerTypesDifferInTargetsSplashAndCap() {
        Level level = laneLevel({".....", "....."}, {.count = 3, .spacing = 0.1, .speed = 1, .health = 5});
        level.rules.towerTypes = {{.id = {"bow"}, .range = 1.1, .reload = 100, .cap = 1},
                                  {.id = {"cannon"}, .range = 1.1, .reload = 100, .cap = 2, .splash = 0.15},
                                  {.id = {"flak"}, .targets = TowerTargets::Air}};
        const auto countKills = [&](const char* type) {
            return playWave(level, std::vector<playtest::Tower>{{{2, 1}, {type}}}).total(&Stream::kills);
        };
        QCOMPARE(std::tuple(countKills("bow"), countKills("cannon"), countKills("flak")), std::tuple(1, 2, 0));

        playtest::WaveTrial trial(level);
        trial.addBestTowers();
        const auto countTowers = [&](const char* type) {
            return std::ranges::count(trial.score().towers, TowerTypeId{type}, &playtest::Tower::type);
        };
        QCOMPARE(std::tuple(countTowers("bow"), countTowers("cannon"), countTowers("flak")), std::tuple(1, 2, 0));
        ESCARP_VERIFY_CONTAINS(outcomeOf(trial.placeTower({{0, 1}, {"laser"}})), "no tower type \"laser\"");

        level.rules.unitTypes.front().ignoresTowers = true;
        QCOMPARE(countKills("flak"), 3);
    }

    void withNoTowerEveryCreepLeaksOnTime() {
        const Level level = laneLevel({"..~.."}, {.count = 3, .spacing = 2, .speed = 3});
        const playtest::WaveScore score = playWave(level, std::vector<playtest::Tower>{});
        QCOMPARE(killsAndLeaks(score), std::pair(0, 3));
        QCOMPARE(score.seconds, 2 * 2 + 6 / 3);
        QCOMPARE(score.heat.walks.at({2, 0}), 3);
    }

    void aTowerFiresOnceASecondAtWhatIsInRange() {
        // It has the lane in range from 2.71 to 7.29, which is time for five shots.
        for (const int health : {25, 26}) {
            const Level level = laneLevel({"...........", "..........."}, {1, 1, 1, health});
            const playtest::WaveScore score = playWave(level, std::vector<playtest::Tower>{{{5, 1}}});
            QCOMPARE(killsAndLeaks(score), health == 25 ? std::pair(1, 0) : std::pair(0, 1));
            QCOMPARE(score.heat.deaths.contains({7, 0}), health == 25);
        }
    }

    void oneTowerTooManyMovesTheOldest() {
        const Level level = laneLevel({"........", "......~."}, {});
        playtest::WaveTrial trial(level);
        for (int x = 0; x < 6; ++x) {
            ESCARP_VERIFY_OK(trial.placeTower({{x, 1}}));
        }
        QCOMPARE(getTowerPlaces(trial.score().towers), (std::vector<Place>{{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(trial.placeTower({{6, 1}})), "6,1 is not buildable");
        ESCARP_VERIFY_CONTAINS(outcomeOf(trial.placeTower({{2, 0}})), "would seal the lane \"Main\"");
        QCOMPARE(trial.score().towers.front().place, (Place{1, 1}));
        ESCARP_VERIFY_OK(trial.placeTower({{0, 1}}));
    }

    void creepsOnTheirWayRerouteAndCannotBeShutIn() {
        Level level = laneLevel({".......", ".#####.", "......."}, {1, 1, 1, 1000});
        playtest::WaveTrial trial(level);
        run(trial, 3);
        ESCARP_VERIFY_OK(trial.placeTower({{5, 0}}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(trial.placeTower({{1, 0}})), "would shut in the creep at 3,0");
        run(trial);
        QCOMPARE(qRound(trial.score().seconds), 3 + 3 + 10);
        QVERIFY(!trial.score().heat.walks.contains({5, 0}));
    }

    void inAnyMazeEveryCreepIsKilledOrLeaks() {
        int rejected = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            Level level = laneLevel({"......", "......", "......"}, {6, 0.7, 2, 60});
            level.rules.diagonals = static_cast<Diagonals>(seed % 5);
            playtest::WaveTrial trial(level);
            while (!trial.over()) {
                const Place place{static_cast<int>(random() % 6), static_cast<int>(random() % 3)};
                const bool seals = std::ranges::contains(trial.sealingTiles({"tower"}), place);
                const Result<void> placed = trial.placeTower({place});
                if (!std::ranges::contains(getTowerPlaces(trial.score().towers), place) || placed) {
                    QCOMPARE(!placed && placed.error().code == "seals-lane", seals);
                }
                rejected += seals ? 1 : 0;
                run(trial, 1);
                for (const playtest::Creep& creep : trial.creeps()) {
                    QCOMPARE(std::ranges::count(getTowerPlaces(trial.score().towers), creep.to().place), 0);
                }
            }
            QCOMPARE(trial.score().total(&Stream::kills) + trial.score().total(&Stream::leaks), 6);
        }
        QVERIFY(rejected > 20);
    }

    void aLaneSaysWhatItLacks() {
        Level level = laneLevel({".#."}, {});
        const auto lack = [&] {
            WorkProgress progress;
            return outcomeOf(playtest::simulate(level, {}, std::nullopt, progress));
        };
        ESCARP_VERIFY_CONTAINS(lack(), "the lane \"Main\" has no route");
        level.lanes.at({"lane"}).stops.pop_back();
        ESCARP_VERIFY_CONTAINS(lack(), "no exit");
        level.lanes.at({"lane"}).creeps.clear();
        ESCARP_VERIFY_CONTAINS(lack(), "no lane sends any creeps");
    }
};

ESCARP_TEST(WaveTest)

} // namespace escarp::test

#include "wave_test.moc"
