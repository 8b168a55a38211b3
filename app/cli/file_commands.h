#pragma once

#include "app/cli/console.h"
#include "app/cli/level_input.h"

namespace escarp::cli {

/// Lists the choices that a file offers, with their present answers.
ExitStatus runChoices(const LevelInput& input, bool json);
ExitStatus runInfo(const LevelInput& input, bool json);
/// Lists the presets, or prints the one with this id as a rules file.
ExitStatus runPresets(const std::string& id, bool json);

} // namespace escarp::cli
