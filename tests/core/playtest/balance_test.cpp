#include "core/playtest/balance.h"
#include "tests/core/playtest/field.h"
#include "tests/core/playtest/mirrored_board.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <future>

namespace escarp::test {

class BalanceTest : public QObject {
    Q_OBJECT

    static playtest::Balance run(const Level& level, const playtest::BalanceRequest& request) {
        WorkProgress progress;
        return playtest::runBattles(level, request, progress).value();
    }

private slots:
    void theIntervalIsWilsons() {
        const auto ends = [](int count, int runs) {
            const playtest::Rate rate = playtest::Rate::of(count, runs);
            return std::pair(qRound(rate.low * 1e4), qRound(rate.high * 1e4));
        };
        QCOMPARE(ends(81, 263), std::pair(2553, 3662));
        QCOMPARE(ends(0, 20), std::pair(0, 1611));
        QCOMPARE(ends(1, 29), std::pair(61, 1718));
    }

    void aPlainDuelAddsUp() {
        Field field({"...."});
        field.level.regions[{"gate"}] = {{"gate"}, "Gate", RegionKind::Objective, {}, {{2, 0}}};
        field.add("player", "sword", {0, 0}, Orders::Objective);
        field.add("enemy", "axe", {3, 0}, Orders::Hold);
        const playtest::Balance balance = run(field.level, {.runs = 10});
        QCOMPARE(std::tuple(balance.teams[0].wins, balance.teams[1].wins, balance.draws, balance.firstMoverWins),
                 std::tuple(10, 0, 0, 5));
        QCOMPARE(std::pair(balance.teams[0].arrivals, balance.teams[1].arrivals),
                 std::pair(std::optional(10), std::optional<int>()));
        QCOMPARE(std::pair(balance.meanLength(), balance.medianLength()), std::pair(2.0, 2));
        QCOMPARE(balance.heat.walks, (playtest::Heat::Counts{{{1, 0}, 10}, {{2, 0}, 10}}));
        QCOMPARE(balance.heat.deaths, (playtest::Heat::Counts{{{3, 0}, 10}}));
        QCOMPARE(run(field.level, {.runs = 10, .first = {"enemy"}}).firstMoverWins, 0);
    }

    void theSeedDecidesAndTheThreadsDoNot() {
        const Level level = mirroredBoard("hex-skirmish", 10, 3, 1);
        const playtest::Balance alone = run(level, {.seed = 7, .runs = 24, .threads = 1});
        QVERIFY(run(level, {.seed = 7, .runs = 24, .threads = 2}) == alone);
        QVERIFY(run(level, {.seed = 7, .runs = 24, .threads = 5}) == alone);
        QVERIFY(run(level, {.seed = 8, .runs = 24}) != alone);
    }

    void aMirroredBoardComesOutEven_data() {
        QTest::addColumn<QByteArray>("preset");
        QTest::newRow("squares") << QByteArray("classes");
        QTest::newRow("hexes") << QByteArray("hex-skirmish");
    }
    void aMirroredBoardComesOutEven() {
        QFETCH(QByteArray, preset);
        const playtest::Balance balance = run(mirroredBoard(preset.constData(), 10, 3, 2), {.runs = 300});
        QVERIFY(balance.draws < 10);
        const playtest::Rate rate = playtest::Rate::of(balance.teams[0].wins, balance.runs - balance.draws);
        QCOMPARE_LT(rate.low, 0.5);
        QCOMPARE_GT(rate.high, 0.5);
    }

    void aRunShowsProgressAndCanBeCancelled() {
        const Level level = mirroredBoard("classes", 10, 3, 1);
        WorkProgress progress;
        auto outcome = std::async(std::launch::async, [&] {
            return outcomeOf(playtest::runBattles(level, {.runs = playtest::maxRuns}, progress));
        });
        const bool progressed = QTest::qWaitFor([&] { return progress.fraction() > 0; });
        progress.cancel();
        QVERIFY(progressed);
        ESCARP_VERIFY_CONTAINS(outcome.get(), "cancelled");
    }
};

ESCARP_TEST(BalanceTest)

} // namespace escarp::test

#include "balance_test.moc"
