#pragma once

#include "core/movement/navigator.h"

namespace escarp {

/// Where the reinforcement `unit` enters the board: its own position, or else the cheapest free one within one move of
/// it. None if there is no such position; the unit then waits for the next turn. `navigator` is for the unit's type.
std::optional<Place> findArrivalPosition(Navigator& navigator, const Unit& unit, const Occupancy& others);

} // namespace escarp
