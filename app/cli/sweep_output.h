#pragma once

#include "core/playtest/sweep.h"

#include <span>

namespace escarp::cli {

/// A finished sweep. It has at least one point.
struct SweepTable {
    std::string title;
    const playtest::SweepParameter& parameter;
    std::span<const playtest::SweepPoint> points;
};

/// For each team, a row per value with its interval drawn on a scale of 0 to 100%.
std::string formatSweepText(const SweepTable& table);
/// A row per value, with the rate and its bounds for each team and for draws.
std::string formatSweepCsv(const SweepTable& table);
std::string formatSweepSvg(const SweepTable& table);

} // namespace escarp::cli
