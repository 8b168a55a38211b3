#pragma once

#include "core/model/level.h"

/// Converting a `PropertyValue` to and from text, and to another declared type.
namespace escarp {

/// `text`, or `list of text`.
std::string getValueTypeName(const PropertyDeclaration& declaration);

/// `true`, `1.5`, `#4f94cf`, `3,4`, an entity's id, or the text itself. The items of a list are joined by `; `. Empty
/// for `std::monostate`.
std::string formatValue(const PropertyValue& value);

/// The inverse of `formatValue` for one item of the kind of `declaration`. Fails unless the result is within the range
/// or among the options. A reference is the id of an entity of `level`.
Result<PropertyValue> parseValue(const std::string& text, const PropertyDeclaration& declaration, const Level& level);

/// `value` as one that `declaration` accepts. None if there is no such value with the same meaning.
std::optional<PropertyValue> convertValue(const PropertyValue& value, const PropertyDeclaration& declaration,
                                          const Level& level);

} // namespace escarp
