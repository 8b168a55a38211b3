#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

/// Properties in the game export. A value is always text, so that one class with fixed fields can hold any. `type` is
/// one of the five that version 1 began with. Any other value has the type `text` and a `kind`, which released readers
/// skip.
namespace escarp {

/// `declaration` is null for a property that has none.
JsonLine writeGameProperty(const std::string& name, const PropertyValue& value,
                           const PropertyDeclaration* declaration = nullptr);
std::pair<std::string, PropertyValue> readGameProperty(const JsonValue& entry);

std::vector<JsonLine> propertyList(const Properties& properties, const PropertyDeclarations& declarations = {});
/// The same with defaults resolved.
std::vector<JsonLine> writeResolvedProperties(const Properties& properties, const PropertyDeclarations& declarations);
Properties readPropertyList(const JsonValue& list);
/// The `properties` of `object`, if it has that field.
Properties readOwnProperties(JsonObject& object);

/// The lists of declarations in `rules`, by the name of their field.
inline constexpr std::array gameDeclarationLists{std::pair("terrainProperties", &Rules::terrainProperties),
                                                 std::pair("unitTypeProperties", &Rules::unitTypeProperties),
                                                 std::pair("levelProperties", &Rules::levelProperties)};
std::vector<JsonLine> writeGameDeclarations(const PropertyDeclarations& declarations);
PropertyDeclarations readGameDeclarations(const std::vector<JsonValue>& list);

/// `{"x", "y", "layer"}`
Place readPlaceObject(const JsonValue& value);

} // namespace escarp
