#pragma once

#include "core/analysis/place_map.h"
#include "core/base/progress.h"
#include "core/model/object_effects.h"
#include "core/movement/route.h"

#include <set>

namespace escarp {

/// Tells the tiles on which an enemy of a team might be attacked from those that are closed to all its enemies.
class TargetTiles {
public:
    /// The enemies are the units of other alliances. They are of any type if there are none, or if such a team deploys.
    TargetTiles(const Level& level, const TeamId& attackers);

    bool contains(Place place);
    /// Of the enemies. They and the board decide the tiles.
    std::set<MovementTypeId> getMovementTypes() const { return m_movementTypes; }

private:
    const Level& m_level;
    ObjectEffectCache m_effects;
    std::set<MovementTypeId> m_movementTypes;
    std::unordered_map<std::uint64_t, bool> m_isOpen; ///< By a tile's two keys.
};

/// The surfaces that a unit of `type` can hit with any weapon from any tile of `range` on which it can stop.
PlaceMap<bool> findTargets(const ObjectEffectCache& effects, const UnitType& type, const std::vector<Reached>& range,
                           const WorkProgress& progress = {});

} // namespace escarp
