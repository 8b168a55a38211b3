#include "core/formats/tiled/tmx_tree.h"

#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/traits.h"

#include <charconv>
#include <utility>

namespace escarp::tiled {
namespace {

/// Tiled keeps whole numbers in 32 bits, and writes others to JSON with 15 digits.
bool survivesTiled(const PropertyValue& value) {
    if (const auto* const number = std::get_if<double>(&value)) {
        std::array<char, 32> digits{};
        std::to_chars(digits.data(), &digits.back(), *number, std::chars_format::general, 15);
        return numberIn(digits.data()) == *number;
    }
    if (const auto* const whole = std::get_if<std::int64_t>(&value)) {
        return std::in_range<std::int32_t>(*whole);
    }
    const bool hasTiledType = std::holds_alternative<std::string>(value) || std::holds_alternative<bool>(value) ||
                              std::holds_alternative<ColourValue>(value);
    return hasTiledType && own::shown(textOf(value)) == textOf(value);
}

} // namespace

pugi::xml_node addElement(pugi::xml_node parent, const char* tag,
                          std::initializer_list<std::pair<const char*, int>> numbers) {
    pugi::xml_node element = parent.append_child(tag);
    for (const auto& [name, number] : numbers) {
        element.append_attribute(name) = number;
    }
    return element;
}

void addProperty(pugi::xml_node owner, const std::string& name, const PropertyValue& value) {
    constexpr std::array types{"string", "int", "float", "bool", "color"};
    pugi::xml_node list =
        owner.child("properties").empty() ? owner.prepend_child("properties") : owner.child("properties");
    pugi::xml_node property = list.append_child("property");
    property.append_attribute("name") = name.c_str();
    property.append_attribute("type") = types.at(value.index());
    property.append_attribute("value") = textOf(value).c_str();
}

void moveProperties(Properties& properties, pugi::xml_node owner, bool (*isTaken)(const std::string& name)) {
    std::erase_if(properties, [&](const auto& property) {
        const auto& [name, value] = property;
        const bool moves = !name.empty() && !name.starts_with(own::rest) && !isTaken(name) && survivesTiled(name) &&
                           survivesTiled(value);
        if (moves) {
            addProperty(owner, name, value);
        }
        return moves;
    });
}

pugi::xml_node addLayer(pugi::xml_node map, const char* tag, const std::string& name) {
    const int id = map.attribute("nextlayerid").as_int();
    map.attribute("nextlayerid") = id + 1;
    pugi::xml_node layer = addElement(map, tag, {{"id", id}});
    layer.append_attribute("name") = name.c_str();
    return layer;
}

} // namespace escarp::tiled
