#pragma once

#include "core/model/level.h"

namespace escarp {

/// `blocked by the door "gate": it needs the key "brass", which lies at 3,4`. The part after the colon lists how a unit
/// of `team` can remove the object's effect: by key, by attack, by a switch or through an event.
Diagnostic describeBarrier(const Level& level, const GameObject& object, const TeamId& team);

/// That part by itself. Its code is `opener` if it begins with a key, a switch or an event that the level has.
Diagnostic describeOpeners(const Level& level, const GameObject& object, const TeamId& team);

/// The name of the object's type, then its id: the first two arguments of a message that has `the %l1 "%2"`.
std::vector<std::string> getObjectArguments(const Level& level, const GameObject& object);
/// The unit's own name, or else that of its type.
std::string getUnitName(const Level& level, const Unit& unit);

} // namespace escarp
