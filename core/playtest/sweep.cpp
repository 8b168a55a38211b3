#include "core/playtest/sweep.h"

#include "core/playtest/stand_ins.h"

#include <cmath>

namespace escarp::playtest {
namespace {

/// A multiple of each team count up to four, so that the teams move first equally often.
constexpr int previewRunCount = 24;

Result<BalanceRunner> createSweepRunner(Level level, const SweepRequest& request, double value) {
    {
        Transaction edit(level);
        if (const Result<void> applied = request.parameter.apply(edit, value); !applied) {
            return std::unexpected(applied.error());
        }
        edit.commit();
    }
    addStandIns(level);
    return BalanceRunner::create(std::move(level), request.battles);
}

} // namespace

SweepRange suggestSweepRange(const SweepParameter& parameter) {
    if (!parameter.options.empty()) {
        return {parameter.min, parameter.max, 1};
    }
    constexpr int stepCount = 8;
    const double value = std::clamp(parameter.value, parameter.min, parameter.max);
    // The greatest of 1, 2, 5, 10, 20 ... that keeps the range above 0. A cost of up to 1 moves in halves.
    double step = !parameter.isInteger && std::abs(value) <= 1 ? 0.5 : 1;
    for (int exponent = 0; std::pow(10, exponent) < std::abs(value); ++exponent) {
        const double decade = std::pow(10, exponent);
        for (const double factor : {2.0, 5.0, 10.0}) {
            step = decade * factor * stepCount <= std::abs(value) ? decade * factor : step;
        }
    }
    const double min = value >= 0 ? std::max(parameter.min, 0.0) : parameter.min;
    const double maxStepsAbove = std::floor((parameter.max - value) / step);
    const double stepsBelow =
        std::min(std::floor((value - min) / step), std::max(stepCount / 2.0, stepCount - maxStepsAbove));
    return {value - stepsBelow * step, value + std::min(maxStepsAbove, stepCount - stepsBelow) * step, step};
}

Result<std::vector<double>> listSweepValues(const SweepParameter& parameter, const SweepRange& range) {
    constexpr double resolution = 1.0 / Cost::perPoint;
    if (range.step < resolution || range.to < range.from) {
        return failure("bad-range",
                       ESCARP_TR("the step must be more than 0, and the range must not end before it starts"));
    }
    const double count = std::floor((range.to - range.from + resolution / 2) / range.step) + 1;
    if (count > maxSweepValueCount) {
        return failure("bad-range", ESCARP_TR("a sweep has at most %1 values; use a larger step"),
                       {std::to_string(maxSweepValueCount)});
    }
    std::vector<double> values(static_cast<std::size_t>(count));
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] =
            std::round((range.from + static_cast<double>(index) * range.step) * Cost::perPoint) / Cost::perPoint;
        if (const Result<void> checked = checkSweepValue(parameter, values[index]); !checked) {
            return std::unexpected(checked.error());
        }
    }
    return values;
}

Result<std::vector<SweepPoint>> runSweep(const Level& level, const SweepRequest& request, WorkProgress& progress,
                                         const std::function<void(std::size_t, const SweepPoint&)>& publish) {
    std::vector<int> passes{request.battles.runs};
    if (request.hasPreviewPass && request.battles.runs > 2 * previewRunCount) {
        passes.insert(passes.begin(), previewRunCount);
    }
    // A runner is not kept between passes, so the memory in use is that of one level's caches.
    std::vector<SweepPoint> points(request.values.size());
    for (const int runCount : passes) {
        for (std::size_t index = 0; index < points.size(); ++index) {
            Result<BalanceRunner> runner = createSweepRunner(level, request, request.values[index]);
            if (const Result<void> played =
                    runner.and_then([&](BalanceRunner& created) { return created.runUntil(runCount, progress); });
                !played) {
                return std::unexpected(played.error());
            }
            Balance balance = runner->getBalance();
            points[index] = {request.values[index], balance.runs, std::move(balance.teams), balance.draws};
            publish(index, points[index]);
        }
    }
    return points;
}

} // namespace escarp::playtest
