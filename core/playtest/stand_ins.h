#pragma once

#include "core/model/level.h"

namespace escarp::playtest {

constexpr int maxStandIns = 100; ///< For one team.

/// A level whose player brings a party has only zones for it. This gives each team that has deployment zones and no
/// units some stand-ins, if another team has units: the armed unit types in turn, as many as a zone's `party`, or
/// else as fit, up to the size of the largest team. Gives a remark for each such team.
std::vector<Diagnostic> addStandIns(Level& level);

/// The level as it is played.
inline Level withStandIns(Level level) {
    addStandIns(level);
    return level;
}

} // namespace escarp::playtest
