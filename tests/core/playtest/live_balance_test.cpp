#include "core/playtest/live_balance.h"
#include "core/playtest/play_equivalence.h"
#include "core/playtest/sweep.h"
#include "tests/core/playtest/mirrored_board.h"
#include "tests/support/gatehouse_level.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

using namespace playtest;

/// Paired comparisons, live runs and sweeps.
class LiveBalanceTest : public QObject {
    Q_OBJECT

    static std::vector<BalanceEstimate> collectEstimates(const LiveBalanceRequest& request) {
        std::vector<BalanceEstimate> estimates;
        WorkProgress progress;
        runLiveBalance(request, progress, [&](BalanceEstimate estimate) {
            estimates.push_back(std::move(estimate));
        }).value();
        return estimates;
    }
    static Simulation simulateLevel(const Level& level, int runCount) {
        WorkProgress progress;
        return simulate(level, {7, runCount}, {}, progress).value();
    }
    static Level withValue(Level level, const SweepParameter& parameter, double value) {
        Transaction edit(level);
        parameter.apply(edit, value).value();
        edit.commit();
        return level;
    }

private slots:
    void intervalsCoverTheTrueChangeAtAllLooksTogether_data() {
        QTest::addColumn<double>("gainProbability");
        QTest::addColumn<double>("lossProbability");
        QTest::newRow("no change, independent") << 0.25 << 0.25;
        QTest::newRow("no change, correlated") << 0.01 << 0.01;
        QTest::newRow("rare gains only") << 0.003 << 0.0;
        QTest::newRow("small change") << 0.08 << 0.12;
        QTest::newRow("nearly all lost") << 0.005 << 0.97;
    }
    void intervalsCoverTheTrueChangeAtAllLooksTogether() {
        QFETCH(const double, gainProbability);
        QFETCH(const double, lossProbability);
        constexpr int trialCount = 2000;
        const double trueChange = gainProbability - lossProbability;
        const std::vector<int> looks = listLooks(1000, 2);
        std::mt19937 random(1);
        int missCount = 0;
        double widthSum = 0;
        for (int trial = 0; trial < trialCount; ++trial) {
            int runCount = 0;
            int gainCount = 0;
            int lossCount = 0;
            bool isCovered = true;
            RateChange change;
            for (const int look : looks) {
                for (; runCount < look; ++runCount) {
                    const double sample = static_cast<double>(random()) / 0x1p32;
                    gainCount += sample < gainProbability ? 1 : 0;
                    lossCount += sample >= 1 - lossProbability ? 1 : 0;
                }
                change =
                    estimateRateChange(gainCount, lossCount, look, look == 1000 ? LookKind::Final : LookKind::Interim);
                isCovered = isCovered && change.low <= trueChange && trueChange <= change.high;
            }
            missCount += isCovered ? 0 : 1;
            widthSum += change.high - change.low;
        }
        QVERIFY2(missCount <= trialCount / 20, qPrintable(QString::number(missCount)));
        // Coverage does not come from excess width: compare with the normal interval of a single look.
        const double normalWidth =
            2 * 1.96 * std::sqrt((gainProbability + lossProbability - trueChange * trueChange) / 1000);
        QCOMPARE_LE(widthSum / trialCount, 1.05 * normalWidth + 0.007);
    }

    void anIntervalExcludesZeroExactlyWhenMcNemarsTestRejects() {
        for (int gainCount = 0; gainCount <= 30; ++gainCount) {
            for (int lossCount = 0; lossCount <= 30; ++lossCount) {
                const bool rejects = std::abs(gainCount - lossCount) - 1 > 2.053749 * std::sqrt(gainCount + lossCount);
                QCOMPARE(estimateRateChange(gainCount, lossCount, 60, LookKind::Final).isWithinNoise(), !rejects);
            }
        }
    }

    void estimatesNarrowToAPlainRunAndReuseTheBaseline() {
        const Level before = mirroredBoard("classic", 8, 2, 1);
        Level after = before;
        after.units.at({"player0"}).defence = 100;
        LiveBalanceRequest request{after, {7, 40}, {}, Baseline{before}};
        const std::vector<BalanceEstimate> estimates = collectEstimates(request);
        QCOMPARE(estimates.size(), 6U);
        QCOMPARE(estimates.front().simulation->battles->runs, 2);
        QVERIFY(estimates.front().changes.at({"player"}).isWithinNoise() && !estimates[4].isFinal);
        const BalanceEstimate& last = estimates.back();
        QVERIFY(last.isFinal && last.simulation->battles == simulateLevel(after, 40).battles);
        QVERIFY(last.baseline->battles == simulateLevel(before, 40).battles);
        const RateChange change = last.changes.at({"player"});
        QCOMPARE(change.gainCount - change.lossCount,
                 last.simulation->battles->teams[0].wins - last.baseline->battles->teams[0].wins);
        QVERIFY(change.low > 0);
        QCOMPARE(last.playedCount, 80);

        request.baseline->simulation = last.baseline;
        QCOMPARE(collectEstimates(request).back().playedCount, 40);
        request.baseline->simulation = estimates[2].baseline; // Too few battles.
        QCOMPARE(collectEstimates(request).back().changes.at({"player"}).low, change.low);
        request = {before, {7, 40}, {}, Baseline{before, last.baseline}};
        QCOMPARE(collectEstimates(request).back().playedCount, 0);
        request.baseline = Baseline{};
        QVERIFY(collectEstimates(request).back().baseline == nullptr);

        // The seeds are paired: a change that no unit meets changes no battle.
        request = {before, {7, 40}, {}, Baseline{before}};
        request.level.rules.towerTypes.front().damage += 1;
        const RateChange none = collectEstimates(request).back().changes.at({"player"});
        QCOMPARE(none.gainCount + none.lossCount, 0);
    }

    void aUnitThatMeetsNoOtherChangesNoBattle() {
        Level level = mirroredBoard("classic", 8, 2, 1);
        level.board.set({40, 0}, level.board.at({0, 0}));
        const Heat expected = simulateLevel(level, 20).battles->heat;
        QVERIFY(!expected.deaths.empty());
        const UnitId id{"a"}; // It is the first in the roster.
        level.units[id] = {.id = id,
                           .type = level.rules.unitTypes[0].id,
                           .team = {"player"},
                           .place = {40, 0},
                           .orders = Orders::Hold};
        QVERIFY(simulateLevel(level, 20).battles->heat == expected);
    }

    void onlyEditsThatCannotChangeABattleAreEquivalent() {
        Level level = createGatehouseLevel();
        level.objects.emplace({"sign"}, {.type = {"note"}, .places = {{0, 0}}});
        Level cosmetic = level;
        cosmetic.settings.teams[0].name = cosmetic.rules.unitTypes[0].name = cosmetic.units.at({"hero"}).name = "New";
        cosmetic.rules.terrains[0].colour = 1;
        cosmetic.units.at({"boss"}).facing = 2;
        cosmetic.settings.exports = {{"level.json", "game"}};
        cosmetic.settings.stepHeight = 1;
        cosmetic.objects.erase({"sign"});
        cosmetic.objects.emplace({"other"}, {.type = {"note"}, .places = {{4, 2}}});
        QVERIFY(arePlayEquivalent(level, cosmetic));
        QVERIFY(simulateLevel(level, 10).battles->heat == simulateLevel(cosmetic, 10).battles->heat);

        const std::vector<std::function<void(Level&)>> edits{
            [](Level& edited) { edited.board.set({1, 1}, {}); },
            [](Level& edited) { edited.units.at({"hero"}).place.x = 2; },
            [](Level& edited) { edited.objects.erase({"gate"}); },
            [](Level& edited) { edited.settings.teams[0].alliance = "north"; },
            [](Level& edited) { edited.rules.terrains[0].defence = 1; },
            [](Level& edited) { edited.settings.scenario.conditions.emplace_back(); }};
        for (const auto& edit : edits) {
            Level edited = level;
            edit(edited);
            QVERIFY(!arePlayEquivalent(level, edited));
        }
        level.settings.scenario.conditions = {
            {ConditionKind::Seize, {"player"}, EntityReference::to<GameObject>({"sign"})}};
        cosmetic.settings.scenario = level.settings.scenario;
        QVERIFY(!arePlayEquivalent(level, cosmetic));
    }

    void everyParameterSetsItsOwnValueOverItsSuggestedRange() {
        Level level = createGatehouseLevel();
        level.settings.scenario.conditions = {{ConditionKind::Survive, {"player"}}};
        level.settings.scenario.events = {{{"horn"}, {.turn = 4}}};
        std::vector<SweepParameter> parameters = listLevelParameters(level);
        parameters.append_range(listEntityParameters(level, *level.units.findEntity("hero")));
        parameters.append_range(listEntityParameters(level, *level.objects.findEntity("gate")));
        QStringList keys;
        for (const SweepParameter& parameter : parameters) {
            keys << QString::fromStdString(parameter.key);
            const std::vector<double> values = listSweepValues(parameter, suggestSweepRange(parameter)).value();
            QVERIFY2(std::ranges::contains(values, parameter.value) && values.size() >= 2, parameter.key.c_str());
            const double value = values.back() != parameter.value ? values.back() : values.front();
            const std::string key = parameter.key == "reinforcement:3.turn" ? "reinforcement:9.turn" : parameter.key;
            QCOMPARE(findSweepParameter(withValue(level, parameter, value), key).value().value, value);
        }
        for (const char* const key :
             {"reinforcement:3.turn", "event:horn.turn", "condition:0.turn", "type:walk.item1.hitChance",
              "unit:hero.health", "unit:hero.orders", "entity:gate.open"}) {
            QVERIFY2(keys.contains(key), key);
        }

        const SweepParameter move = findSweepParameter(level, "hero.move").value();
        QVERIFY(listSweepValues(move, {0.1, 0.3, 0.1}).value() == (std::vector{0.1, 0.2, 0.3}));
        ESCARP_VERIFY_CONTAINS(outcomeOf(listSweepValues(move, {0, 3, 1})), "from 0.01 to 10000");
        ESCARP_VERIFY_CONTAINS(outcomeOf(listSweepValues(move, {1, 1e300, 1})), "at most 101");
        ESCARP_VERIFY_CONTAINS(outcomeOf(listSweepValues(move, {1, 3, 0})), "bad-range");
        ESCARP_VERIFY_CONTAINS(
            outcomeOf(listSweepValues(findSweepParameter(level, "hero.health").value(), {1, 3, 0.5})), "integer");
        ESCARP_VERIFY_CONTAINS(outcomeOf(findSweepParameter(level, "hero.name")), "unknown-parameter");
    }

    void aSweepEqualsAPlainRunOfEachValue() {
        const Level level = mirroredBoard("hex-skirmish", 8, 1, 1);
        const SweepRequest request{findSweepParameter(level, "player0.health").value(), {1, 500}, {7, 50}, true};
        std::vector<int> runCounts;
        WorkProgress progress;
        const auto points = runSweep(level, request, progress, [&](std::size_t, const SweepPoint& point) {
                                runCounts.push_back(point.runCount);
                            }).value();
        QVERIFY(runCounts == (std::vector{24, 24, 50, 50}));
        for (const SweepPoint& point : points) {
            QVERIFY(point.teams == simulateLevel(withValue(level, request.parameter, point.value), 50).battles->teams);
        }
        QVERIFY(points[0].teams[0].wins < points[1].teams[0].wins);
        progress.cancel();
        ESCARP_VERIFY_CONTAINS(outcomeOf(runSweep(level, request, progress, [](std::size_t, const SweepPoint&) {})),
                               "cancelled");
    }
};

ESCARP_TEST(LiveBalanceTest)

} // namespace escarp::test

#include "live_balance_test.moc"
