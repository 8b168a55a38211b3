#include "core/formats/tiled/traits.h"

#include "core/formats/inference/map_inference.h"
#include "core/formats/json/json_writing.h"

namespace escarp::tiled {

bool hasMeaningOnTile(const std::string& name) {
    return inference::hasExactMeaning(name);
}

int takeDeck(Properties& properties, const char* name, Element owner) {
    const auto found = properties.find(name);
    const auto* const deck = found == properties.end() ? nullptr : std::get_if<std::int64_t>(&found->second);
    if (deck == nullptr) {
        return 0;
    }
    if (*deck < 0 || *deck >= limits::layers) {
        owner.throwFormatError("out-of-range", ESCARP_TR("%1 is %2, and must be from %3 to %4"),
                               {name, std::to_string(*deck), "0", std::to_string(limits::layers - 1)});
    }
    const auto layer = static_cast<int>(*deck);
    properties.erase(found);
    return layer;
}

std::string textOf(const PropertyValue& value) {
    return std::visit(
        []<typename Value>(const Value& part) {
            if constexpr (std::is_same_v<Value, std::string>) {
                return part;
            } else if constexpr (std::is_same_v<Value, ColourValue>) {
                return "#ff" + colourJson(part.rgb).text.substr(2, 6);
            } else if constexpr (std::is_arithmetic_v<Value>) {
                return toJson(part);
            } else {
                return propertyJson(part).text;
            }
        },
        value);
}

} // namespace escarp::tiled
