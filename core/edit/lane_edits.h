#pragma once

#include "core/edit/transaction.h"

#include <span>

namespace escarp {

/// A lane with only its spawn so far, which sends the rules' first unit type that does not fly and the first that does.
Result<LaneId> addLane(Transaction& edit, const std::string& name, Place spawn);
/// Puts `stops` in before the stop with this index, or at the end.
Result<void> insertStops(Transaction& edit, const LaneId& lane, std::size_t index, std::span<const Place> stops);
/// In every lane that has it, so lanes that meet stay together.
void moveStop(Transaction& edit, Place from, Place to);
/// From every lane that has it. A lane goes with its last stop.
void removeStop(Transaction& edit, Place stop);

} // namespace escarp
