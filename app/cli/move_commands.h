#pragma once

#include "app/cli/console.h"
#include "app/cli/level_input.h"

namespace escarp::cli {

/// Who moves, as typed on the command line. Options that were not given are empty.
struct MoverOptions {
    std::optional<std::string> type{};
    std::optional<std::string> team{};
    std::optional<std::string> move{};
    std::optional<std::string> climb{};
    std::optional<std::string> drop{};
    std::optional<std::string> diagonal{};
};

struct ReachRequest {
    std::string from{};
    bool bands = false;
    int turns = 1;
    std::vector<std::string> why{};
};

struct PathRequest {
    std::string from{};
    std::string to{};
    std::vector<std::string> via{};
    std::optional<std::string> queries{};
    bool approach = false;
    bool noSteps = false;
};

ExitStatus runReach(const LevelInput& input, const MoverOptions& options, const ReachRequest& request, bool json);
ExitStatus runPath(const LevelInput& input, const MoverOptions& options, const PathRequest& request, bool json);

} // namespace escarp::cli
