#pragma once

#include "core/edit/transaction.h"

/// Adding to the rules, and removing from them without leaving anything in the level that names what is gone.
namespace escarp {

/// Each gives the id that it made from `name`.
TerrainId addTerrain(Rules& rules, const std::string& name);
MovementTypeId addMovementType(Rules& rules, const std::string& name);
/// Starts as a copy of `model`, if the rules have that.
UnitTypeId addUnitType(Rules& rules, const std::string& name, const UnitTypeId& model);
WeaponKindId addWeaponKind(Rules& rules, const std::string& name);
TeamId addTeam(LevelSettings& settings, const std::string& name);

/// Makes the tiles, entities and events that use the first id use `replacement`, and leaves the rules as they are. A
/// tile's or wall's own cost for a replaced movement type is dropped, as is that type's column of the cost table.
void replaceTerrain(Transaction& edit, const TerrainId& terrain, const TerrainId& replacement);
void replaceMovementType(Transaction& edit, const MovementTypeId& type, const MovementTypeId& replacement);
void replaceUnitType(Transaction& edit, const UnitTypeId& type, const UnitTypeId& replacement);

/// The same, and also removes the definition.
void removeTerrain(Transaction& edit, const TerrainId& terrain, const TerrainId& replacement);
void removeMovementType(Transaction& edit, const MovementTypeId& type, const MovementTypeId& replacement);
void removeUnitType(Transaction& edit, const UnitTypeId& type, const UnitTypeId& replacement);
void removeTeam(Transaction& edit, const TeamId& team, const TeamId& replacement);
/// Its weapons are left outside the triangle.
void removeWeaponKind(Rules& rules, const WeaponKindId& kind);

} // namespace escarp
