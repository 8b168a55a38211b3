#pragma once

#include "app/storage/level_files.h"

namespace escarp::cli {

/// The level that a command works on.
struct LevelInput {
    std::string file{};
    std::string rules{}; ///< A rules file or a preset, in place of the level's rules. Empty: its own.
    std::string mappingFile{};
    std::vector<std::string> options{};     ///< Each `KEY=VALUE`. They go before the mapping file.
    std::vector<std::string> assignments{}; ///< Each `ID.PROPERTY=VALUE`.
};

enum class RulesNeed : std::uint8_t {
    None,
    Readable, ///< The shared rules must have been read.
    Complete, ///< They must also have every terrain on the board.
};

/// The rules of the preset with this id, or else of the rules file at this path.
Rules rulesNamed(const std::string& name);

/// The answers of the mapping file and the options.
Mapping mappingOf(const LevelInput& input);

/// The warnings are the caller's to print, once it knows that no error has to stand alone.
OpenedLevel openInput(const LevelInput& input, RulesNeed need);

} // namespace escarp::cli
