#pragma once

#include "core/model/level.h"

namespace escarp::playtest {

/// True only if the two levels give the same battles and waves. It disregards art, names, colours, the facing of units,
/// markers that nothing refers to, and the settings that only the editor reads. It skips the data that the two share.
bool arePlayEquivalent(const Level& first, const Level& second);

} // namespace escarp::playtest
