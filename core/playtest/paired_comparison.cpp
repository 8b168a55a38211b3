#include "core/playtest/paired_comparison.h"

#include <cmath>

namespace escarp::playtest {
namespace {

/// Two-sided normal quantiles: 4%, and 0.047% for each of the at most 20 interim looks that `maxRuns` allows.
constexpr double finalQuantile = 2.053749;
constexpr double interimQuantile = 3.5;

/// The greatest true change that the score test does not reject.
double findUpperChangeBound(double gainCount, double lossCount, double runCount, double quantile) {
    const auto isAccepted = [&](double change) {
        // The maximum likelihood estimate of the probability of a loss, given `change`, is a root of a quadratic.
        const double linear = (2 * runCount - gainCount + lossCount) * change - gainCount - lossCount;
        const double discriminant = linear * linear + 8 * runCount * lossCount * change * (1 - change);
        const double lossProbability = (std::sqrt(std::max(discriminant, 0.0)) - linear) / (4 * runCount);
        const double variance = runCount * (2 * lossProbability + change * (1 - change));
        return runCount * change - (gainCount - lossCount) - 1 <= quantile * std::sqrt(std::max(variance, 0.0));
    };
    double accepted = (gainCount - lossCount) / runCount;
    double rejected = 1;
    for (int iteration = 0; iteration < 32; ++iteration) {
        const double middle = (accepted + rejected) / 2;
        (isAccepted(middle) ? accepted : rejected) = middle;
    }
    return rejected;
}

} // namespace

std::vector<int> listLooks(int runCount, int teamCount) {
    std::vector<int> looks;
    for (int count = teamCount; count > 0 && count < runCount; count *= 2) {
        looks.push_back(count);
    }
    looks.push_back(runCount);
    return looks;
}

RateChange estimateRateChange(int gainCount, int lossCount, int runCount, LookKind look) {
    const double quantile = look == LookKind::Final ? finalQuantile : interimQuantile;
    // The lower bound is the upper bound of the mirrored comparison.
    const int mirroredGainCount = lossCount;
    const int mirroredLossCount = gainCount;
    return {gainCount, lossCount, static_cast<double>(gainCount - lossCount) / runCount,
            -findUpperChangeBound(mirroredGainCount, mirroredLossCount, runCount, quantile),
            findUpperChangeBound(gainCount, lossCount, runCount, quantile)};
}

std::map<TeamId, RateChange> compareSimulations(const Simulation& baseline, const Simulation& current, LookKind look) {
    std::map<TeamId, RateChange> changes;
    for (const auto& [team, wins] : current.winsByRun) {
        const auto found = baseline.winsByRun.find(team);
        if (found == baseline.winsByRun.end()) {
            continue;
        }
        const auto runCount = static_cast<int>(std::min(wins.size(), found->second.size()));
        int gainCount = 0;
        int lossCount = 0;
        for (int run = 0; run < runCount; ++run) {
            gainCount += wins[run] && !found->second[run] ? 1 : 0;
            lossCount += !wins[run] && found->second[run] ? 1 : 0;
        }
        changes[team] = estimateRateChange(gainCount, lossCount, runCount, look);
    }
    return changes;
}

} // namespace escarp::playtest
