#pragma once

#include "app/cli/simulate_command.h"

namespace escarp::cli {

struct SweepOptions {
    std::string parameter{}; ///< Empty: list the parameters.
    /// Each is empty for the suggested value.
    std::string from{};
    std::string to{};
    std::string step{};
    std::string csvPath{};
    std::string svgPath{};
    bool force = false;
};

/// Uses the battle options of `request`.
ExitStatus runSweep(const LevelInput& input, const SimulateRequest& request, const SweepOptions& options, bool json);

} // namespace escarp::cli
