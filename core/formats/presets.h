#pragma once

#include "core/model/level.h"

namespace escarp {

/// A set of rules to start from, in the style of a kind of game.
struct Preset {
    std::string id{};
    std::string name{};
    std::string summary{};     ///< One sentence on how it plays.
    std::string resembles{};   ///< The game that it is like.
    std::string notModelled{}; ///< What that game has and this leaves out.
    Grid grid{};               ///< The grid that it is made for.
    Rules rules{};
};

/// The presets built in from `resources/presets`, `classic` first.
std::vector<Preset> builtInPresets();
std::optional<Preset> builtInPreset(std::string_view id);

} // namespace escarp
