#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

/// Units, objects and their types in the game export. A field that version 1 did not begin with is written only for a
/// level that uses it.
namespace escarp {

/// An entry for each movement type that `table` says something about. A part that it leaves alone is -1 or `inherit`.
std::vector<JsonLine> writeEffectPassages(const Rules& rules, const TraversalTable& table);
TraversalTable readEffectPassages(const JsonValue& list);

/// `units`, which start on the board, and `reinforcements`.
void addGameUnits(JsonWriter& writer, const Level& level);
/// The fields after the id. The level has its rules and its grid.
void readGameUnit(JsonObject& fields, const Level& level, Unit& unit);

/// `entityTypes`, those that `level` has objects of, and `entities`.
void addGameObjects(JsonWriter& writer, const Level& level);
/// The level has its rules and its grid.
void readGameObjectTypes(JsonObject& root, Level& level);
/// The fields after the id.
void readGameObject(JsonObject& fields, const Grid& grid, GameObject& object);

} // namespace escarp
