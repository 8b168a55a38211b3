#pragma once

#include "core/base/progress.h"
#include "core/playtest/heat.h"
#include "core/playtest/outcome.h"

/// Many battles between AI players, and what they add up to.
namespace escarp::playtest {

constexpr int maxRuns = 1'000'000;

struct BalanceRequest {
    std::uint64_t seed = 1;
    int runs = 1000;
    TeamId first{};  ///< Who moves first. Empty: the teams take it in turn, battle by battle.
    int threads = 0; ///< 0: one for each core. The result does not depend on it.
};

/// A share of the battles, with Wilson's 95% confidence interval.
struct Rate {
    double share = 0;
    double low = 0;
    double high = 0;

    static Rate of(int count, int runs);
};

struct TeamRecord {
    Team team{};
    int wins = 0; ///< Allies win together.
    /// Battles in which one of its units got to the objective that it was sent to. None if no unit has such orders.
    std::optional<int> arrivals{};

    bool operator==(const TeamRecord&) const = default;
};

struct Balance {
    int runs = 0;
    std::vector<TeamRecord> teams{};
    int draws = 0;
    int firstMoverWins = 0;
    std::map<int, int> lengths{}; ///< Battles, by the rounds that they took.
    Heat heat{};
    std::map<Outcome, int> outcomes{}; ///< Battles, by how they ended. `Outcome::winner` is an index in `teams`.

    double meanLength() const;
    int medianLength() const;
    /// Whether every battle was a rout or reached the turn limit, so that `outcomes` adds nothing to the wins.
    bool hasOnlyDefaultOutcomes() const;
    /// Whether every draw was at the turn limit.
    bool hasOnlyTurnLimitDraws() const;
    /// By winner, the draws last, and then the most frequent first.
    std::vector<std::pair<Outcome, int>> getSortedOutcomes() const;
    /// The teams that win in `outcome`. None in a draw.
    std::vector<Team> getWinners(const Level& level, const Outcome& outcome) const;
    std::string getWinnerName(const Level& level, const Outcome& outcome) const;
    bool operator==(const Balance&) const = default;
};

/// Plays the battles of a request in batches, with its caches kept from one batch to the next. The result does not
/// depend on the batch sizes.
class BalanceRunner {
public:
    /// Fails with what `level` lacks, or if `request` is invalid.
    static Result<BalanceRunner> create(Level level, const BalanceRequest& request);
    BalanceRunner(BalanceRunner&&) noexcept;
    BalanceRunner& operator=(BalanceRunner&&) noexcept;
    ~BalanceRunner();

    /// Plays until `runCount` battles, at most `BalanceRequest::runs`, are done. Fails if `progress` is cancelled; the
    /// runner is then invalid.
    Result<void> runUntil(int runCount, WorkProgress& progress);
    /// Of the battles played so far.
    Balance getBalance() const;
    /// `Outcome::winner` of each battle played so far, by run index.
    const std::vector<int>& getWinners() const;

private:
    class Tally;
    struct State;
    explicit BalanceRunner(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

/// Fails with what the level lacks, or if it is cancelled.
Result<Balance> runBattles(const Level& level, const BalanceRequest& request, WorkProgress& progress);

} // namespace escarp::playtest
