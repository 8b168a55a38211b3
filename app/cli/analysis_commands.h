#pragma once

#include "app/cli/level_input.h"
#include "app/cli/project_commands.h"

namespace escarp::cli {

struct CheckRequest {
    BatchInput batch{};
    bool strict = false;    ///< Warnings fail too.
    bool dismissed = false; ///< List what is dismissed too.
};

/// `input.file` is not used.
ExitStatus runCheck(const LevelInput& input, const CheckRequest& request, bool json);
/// Writes the page `htmlPath`, or prints the tables if that is empty.
ExitStatus runReport(const LevelInput& input, const std::string& htmlPath, bool force, const ScriptFlags& scriptFlags,
                     bool json);

} // namespace escarp::cli
