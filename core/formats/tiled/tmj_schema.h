#pragma once

#include <pugixml.hpp>

#include <cstdint>
#include <string>
#include <vector>

// The correspondence between the elements of TMX and the objects of TMJ.
namespace escarp::tiled {

/// A JSON value that is yet to be formatted.
struct JsonItem {
    enum class Kind : std::uint8_t {
        Scalar,      ///< `text` is its JSON.
        NumberArray, ///< `text` is what stands between the brackets.
        Object,
        Array,
        Node, ///< An object with the members of `node`.
    };

    std::string name{}; ///< Of a member.
    Kind kind = Kind::Scalar;
    std::string text{};
    std::vector<JsonItem> children{};
    pugi::xml_node node{};

    bool operator==(const JsonItem&) const = default;
};

/// The members of the JSON object for `node`, sorted by name, with the defaults that Tiled writes.
/// `usesLegacyProperties` selects the objects `properties` and `propertytypes` of Tiled 1.1 and earlier.
std::vector<JsonItem> describeMembers(pugi::xml_node node, bool usesLegacyProperties);

/// Whether JSON has `true` or `false` where this attribute has 1 or 0.
bool isBooleanAttribute(std::string_view name);
/// Whether TMJ has an equivalent for an element with this tag.
bool isKnownTag(std::string_view tag);
/// Whether JSON states this attribute of `node` where XML omits it.
bool isDefaultAttribute(pugi::xml_node node, pugi::xml_attribute attribute);
/// Tiled writes attributes in the order of this number. Unknown names come last.
std::ptrdiff_t getAttributeRank(std::string_view name);

/// The shortest text for `value`, to 15 digits.
std::string formatNumber(double value);

} // namespace escarp::tiled
