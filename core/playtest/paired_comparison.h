#pragma once

#include "core/playtest/simulation.h"

/// The change in win rate between two levels that play the same seeds, run by run.
namespace escarp::playtest {

/// Of the 5% error probability, the last look at a run has 4%, and all earlier looks share the rest (alpha spending).
/// The intervals of one run therefore all hold together with 95% confidence.
enum class LookKind : std::uint8_t { Interim, Final };

/// The run counts at which to look at a run of `runCount` battles. They double from `teamCount`, so that each team has
/// moved first equally often, and the last is `runCount`.
std::vector<int> listLooks(int runCount, int teamCount);

/// A difference of two shares, from -1 to 1.
struct RateChange {
    int gainCount = 0; ///< Runs that are won now, and were not in the baseline.
    int lossCount = 0;
    double change = 0;
    double low = 0;
    double high = 0;

    bool isWithinNoise() const { return low <= 0 && high >= 0; }
};

/// Tango's score interval for paired proportions, with a continuity correction.
RateChange estimateRateChange(int gainCount, int lossCount, int runCount, LookKind look);

/// For each team that has units in both, over the runs that both have played.
std::map<TeamId, RateChange> compareSimulations(const Simulation& baseline, const Simulation& current, LookKind look);

} // namespace escarp::playtest
