#pragma once

#include "core/playtest/simulation.h"
#include "core/playtest/sweep_parameter.h"

/// Win rates as a function of one value. Every value plays the same seeds.
namespace escarp::playtest {

constexpr int maxSweepValueCount = 101;

struct SweepRange {
    double from = 0;
    double to = 0; ///< Included if a step lands on it.
    double step = 1;
};

/// About nine round values around the present one, or all options.
SweepRange suggestSweepRange(const SweepParameter& parameter);
/// Fails if `range` is empty, has more than `maxSweepValueCount` values, or has one that `parameter` does not accept.
Result<std::vector<double>> listSweepValues(const SweepParameter& parameter, const SweepRange& range);

struct SweepPoint {
    double value = 0;
    int runCount = 0;                ///< 0 until it has been played.
    std::vector<TeamRecord> teams{}; ///< The same teams at every point that has been played.
    int drawCount = 0;
};

struct SweepRequest {
    SweepParameter parameter{};
    std::vector<double> values{};
    BalanceRequest battles{};
    /// First play a few battles of every value, so that the whole curve shows early.
    bool hasPreviewPass = false;
};

/// Plays each value in turn. `publish` receives each point with its index, once per pass. Fails if the level of a value
/// cannot be played.
Result<std::vector<SweepPoint>> runSweep(const Level& level, const SweepRequest& request, WorkProgress& progress,
                                         const std::function<void(std::size_t, const SweepPoint&)>& publish);

} // namespace escarp::playtest
