#pragma once

#include "core/model/object_effects.h"

// The one rule for the positions from which a unit can act on an object. `ScenarioState::checkUsable` has the rest.
namespace escarp {

/// The tiles that the object covers; for one on an edge, the tiles on both sides of it.
std::vector<Place> getContactPlaces(const Level& level, const GameObject& object);

/// Whether a weapon with `range` hits the object from `position`. One on an edge is in melee range of both its tiles.
bool canHitObject(const ObjectEffectCache& effects, const UnitType& attacker, AttackRange range, Place position,
                  const GameObject& object);

/// Sorted: the positions from which a unit of `type` can use, visit, collect or attack the object, by its type's
/// interaction. `Use` reaches as far as a melee weapon, and `Attack` as far as any of the type's weapons. It is not
/// checked that the unit can stand there.
std::vector<Place> findInteractionPositions(const ObjectEffectCache& effects, const UnitType& type,
                                            const GameObject& object);

} // namespace escarp
