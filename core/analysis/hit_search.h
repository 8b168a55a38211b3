#pragma once

#include "core/analysis/level_tracker.h"

namespace escarp {

/// Removes from `shooters`, and returns, the positions from which a unit of `type` hits any of `targets`. It reorders
/// both lists, and rules out whole groups of pairs at once, so a long range does not make its time quadratic.
std::vector<Place> takeHittingPositions(LevelTracker& tracker, const ObjectEffectCache& effects, const UnitType& type,
                                        AttackRange range, std::vector<Place>& shooters, std::span<Place> targets);

} // namespace escarp
