#pragma once

#include "app/cli/level_input.h"
#include "app/cli/project_commands.h"

// The commands that write files.
namespace escarp::cli {

struct ConvertRequest {
    std::vector<std::string> files{}; ///< The levels, and last the file or the directory to write.
    WriteOptions options{};
    ScriptFlags scripts{};
};

struct ExportRequest {
    BatchInput batch{};
    bool check = false; ///< Write nothing, and answer whether all is up to date.
    bool force = false; ///< Replace targets that the overwrite policy protects.
};

/// Mentions `--force` in an error of the overwrite policy.
Diagnostic addForceHint(Diagnostic error);

/// `input` gives the rules and the choices for every level. A level that fails does not stop the others.
ExitStatus runConvert(LevelInput input, const ConvertRequest& request, bool json);
ExitStatus runExport(const ExportRequest& request, bool json);
/// Prints the cost table of a level or a rules file; or, with `table`, takes that one's costs into it.
ExitStatus runCosts(const LevelInput& input, const std::string& table);

} // namespace escarp::cli
