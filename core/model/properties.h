#pragma once

#include "core/grid/cell.h"
#include "core/model/entity_reference.h"

#include <cstdint>
#include <map>
#include <string>
#include <variant>

namespace escarp {

/// sRGB, as 0xRRGGBB.
using Colour = std::uint32_t;

struct ColourValue {
    Colour rgb = 0;

    auto operator<=>(const ColourValue&) const = default;
};

/// A JSON value of a form that this version does not know. It is written back as it was read.
struct UnknownValue {
    std::string json{};

    auto operator<=>(const UnknownValue&) const = default;
};

struct PropertyList;

/// A value describes itself, so it is stored, copied and remapped without its declaration, and keeps a type that does
/// not match it. A number is finite. `std::monostate` is an unset position or reference; an `EntityReference` is never
/// empty.
using PropertyValue = std::variant<std::string, std::int64_t, double, bool, ColourValue, Place, EntityReference,
                                   PropertyList, UnknownValue, std::monostate>;

/// No item is a list.
struct PropertyList {
    std::vector<PropertyValue> items;

    bool operator==(const PropertyList& other) const;
    std::partial_ordering operator<=>(const PropertyList& other) const;
};

/// The designer's own values, by key. Where a key is declared, only a value that overrides the default is stored.
using Properties = std::map<std::string, PropertyValue>;

/// Returns the reference that replaces the given one, or an empty one to remove it.
using EntityMapping = std::function<EntityReference(const EntityReference&)>;

/// The references in `value`: itself, or its items.
std::vector<EntityReference> getReferences(const PropertyValue& value);
/// A removed reference leaves its list, or becomes `std::monostate`.
void remapReferences(PropertyValue& value, const EntityMapping& mapping);
void remapReferences(Properties& properties, const EntityMapping& mapping);

} // namespace escarp
