#pragma once

#include "app/cli/console.h"
#include "app/cli/level_input.h"
#include "core/formats/json/json_writing.h"
#include "core/playtest/balance.h"

namespace escarp::cli {

struct SimulateRequest {
    std::uint64_t seed = 1;
    int runs = 1000;
    int threads = 0;
    std::string first{};
    std::optional<int> turnLimit{};
    std::vector<std::string> towers{};
    bool noTowers = false;
    std::string baseline{}; ///< A level to compare with. May be empty.

    playtest::BalanceRequest getBalanceRequest() const { return {seed, runs, {first}, threads}; }
};

/// With the turn limit of `request`.
OpenedLevel openSimulatedLevel(const LevelInput& input, const SimulateRequest& request);
/// Runs `work` on another thread, and prints its progress as `mapFraction` gives it. Throws its error, placed in
/// `file`.
void runWithProgress(const std::string& file, const std::function<Result<void>(WorkProgress&)>& work,
                     const std::function<double(double)>& mapFraction = std::identity());
/// Adds `count`, its rate and the bounds of that.
JsonLine& addRate(JsonLine& line, const char* countName, int count, int runs);

ExitStatus runSimulate(const LevelInput& input, const SimulateRequest& request, bool json);

} // namespace escarp::cli
