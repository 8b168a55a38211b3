#pragma once

#include "core/playtest/balance.h"
#include "core/playtest/wave_trial.h"

namespace escarp::playtest {

/// All that a level has to play. At least one of `battles` and `wave` is set.
struct Simulation {
    std::optional<Balance> battles{};
    std::optional<WaveScore> wave{};
    std::vector<Diagnostic> remarks{}; ///< On stand-ins, and on why one of the two was not played.
    /// For each team of `battles`, by run index: whether it won.
    std::map<TeamId, std::vector<bool>> winsByRun{};
};

/// Units of two teams make a level a skirmish, and so does having no lane.
bool hasSkirmish(const Level& level);

/// A `simulate` whose battles are played in batches.
class Simulator {
public:
    /// Runs the wave. Fails as `simulate` does.
    static Result<Simulator> create(Level level, const BalanceRequest& request,
                                    const std::optional<std::vector<Tower>>& towers, WorkProgress& progress);

    /// 0 if the level has no battles to play.
    int getTeamCount() const { return m_teamCount; }
    /// As `BalanceRunner::runUntil`. Returns all that has been played so far.
    Result<Simulation> runUntil(int runCount, WorkProgress& progress);

private:
    Level m_level;
    Simulation m_withoutBattles;
    int m_teamCount = 0;
    std::optional<BalanceRunner> m_runner;
};

/// Runs the level's battles, with stand-ins, and its wave as `runWave` does. Fails if neither can be played, or
/// `towers` cannot be placed.
Result<Simulation> simulate(Level level, const BalanceRequest& request, const std::optional<std::vector<Tower>>& towers,
                            WorkProgress& progress);

} // namespace escarp::playtest
