#pragma once

#include "core/model/properties.h"
#include "core/model/unknown_fields.h"

#include <array>
#include <optional>

namespace escarp {

/// Each comment names the alternative of `PropertyValue` that holds the kind.
enum class ValueKind : std::uint8_t {
    Boolean,       ///< `bool`
    Integer,       ///< `std::int64_t`
    Number,        ///< `double`, or `std::int64_t` where a file has no decimal point
    Text,          ///< `std::string`
    MultilineText, ///< `std::string`
    Rgb,           ///< `ColourValue`
    Enum,          ///< `std::string`: one of `options`
    File,          ///< `std::string`: a path from the level's directory, with `/`
    Position,      ///< `Place`, or `std::monostate`
    Reference,     ///< `EntityReference`, or `std::monostate`
};

/// The names that files use, in the order of `ValueKind`.
inline constexpr std::array<std::string_view, 10> valueKindKeys{
    "boolean", "integer", "number", "text", "multiline", "colour", "enum", "file", "position", "reference"};

/// A property that the designer has declared in the rules.
struct PropertyDeclaration {
    std::string key{};
    ValueKind kind = ValueKind::Text;
    bool isList = false;
    std::optional<PropertyValue> defaultValue{}; ///< None: the zero value of the kind, brought into range.
    std::optional<double> min{};                 ///< For `Integer` and `Number`, as is `max`.
    std::optional<double> max{};
    std::vector<std::string> options{}; ///< For `Enum`.
    /// For `Reference`: the id of an `ObjectType`, or `unit`, `link`, `region` or `lane`. Empty: any entity.
    std::string target{};
    std::string description{};
    UnknownFields unknownFields{};

    PropertyValue getDefault() const;
    /// Whether `value` has this kind, and is within the range or among the options. `target` is not checked.
    bool accepts(const PropertyValue& value) const;

    bool operator==(const PropertyDeclaration&) const = default;
};

/// In the designer's order.
using PropertyDeclarations = std::vector<PropertyDeclaration>;

/// Null if `key` is not declared.
const PropertyDeclaration* findDeclaration(const PropertyDeclarations& declarations, std::string_view key);

/// The value that the game sees: that in `values` if its declaration accepts it, and the default otherwise. A `Number`
/// is always a `double`. A key that is not declared gives its stored value, or `std::monostate`.
PropertyValue resolveProperty(const PropertyDeclarations& declarations, const Properties& values,
                              const std::string& key);
/// The same for every key that is declared or stored.
Properties resolveProperties(const PropertyDeclarations& declarations, const Properties& values);

} // namespace escarp
