#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

// Loadouts, the rules of a skirmish, towers and waves, as the level file and the game export write them.
namespace escarp {

std::vector<JsonLine> writeItemLines(const std::vector<Item>& items);
std::vector<Item> readItems(const JsonValue& list);
JsonLine loadoutLine(const Loadout& loadout);
JsonLine combatLine(const Combat& combat);
/// `towers`: the four numbers that were all of a tower type before version 3.
JsonLine writeBasicTowerLine(const TowerType& type);
/// Whether `towers` can hold all of `types`.
bool isBasicTowerList(const std::vector<TowerType>& types);
JsonLine writeTowerTypeLine(const TowerType& type);
/// Adds a wave's fields to its lane's line.
void addWave(JsonLine& line, const Wave& wave);

Loadout readLoadout(const JsonValue& value);
Combat readCombat(const JsonValue& value);
TowerType readBasicTower(const JsonValue& value);
std::vector<TowerType> readTowerTypes(const JsonValue& list);
Wave readWave(JsonObject& lane);

} // namespace escarp
