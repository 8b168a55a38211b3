#pragma once

#include "core/model/rules.h"
#include "core/model/tile.h"

namespace escarp {

/// Whether no movement type can cross `wall` in either direction. A solid wall blocks sight and melee, and is drawn and
/// exported at full height. Any other wall is low and hides nothing.
inline bool isSolidWall(const Rules& rules, const Wall& wall) {
    const auto isClosedTo = [&](const MovementType& type) {
        return wall.traversalRule(type.id).access == Access::Closed;
    };
    if (wall.direction != WallDirection::Both) {
        return false;
    }
    return wall.traversal.byType.empty() || rules.movementTypes.empty()
               ? isClosedTo({})
               : std::ranges::all_of(rules.movementTypes, isClosedTo);
}

} // namespace escarp
