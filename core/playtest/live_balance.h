#pragma once

#include "core/playtest/paired_comparison.h"

#include <functional>

/// A balance run that reports estimates as it goes, and compares them with a baseline on the same seeds.
namespace escarp::playtest {

struct Baseline {
    Level level{};
    /// Of the same request, from an earlier run. Its battles are not played again unless there are too few.
    std::shared_ptr<const Simulation> simulation{};
};

struct LiveBalanceRequest {
    Level level{};
    BalanceRequest battles{};
    /// Those that cannot be placed are left out. If none is left, the wave has the best towers.
    std::vector<Tower> towers{};
    std::optional<Baseline> baseline{};
};

struct BalanceEstimate {
    std::shared_ptr<const Simulation> simulation{};
    /// Has at least as many battles. Null without a baseline, or if that cannot be played.
    std::shared_ptr<const Simulation> baseline{};
    std::map<TeamId, RateChange> changes{};
    bool isFinal = false;
    int playedCount = 0; ///< Battles that this run has played so far, of both levels.
};

/// Calls `publish` at each of `listLooks`. Fails as `simulate` does.
Result<void> runLiveBalance(const LiveBalanceRequest& request, WorkProgress& progress,
                            const std::function<void(BalanceEstimate)>& publish);

} // namespace escarp::playtest
