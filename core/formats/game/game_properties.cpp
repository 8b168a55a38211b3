#include "core/formats/game/game_properties.h"

#include "core/base/number_parsing.h"
#include "core/formats/game/game_parts.h"

namespace escarp {

/// In the order of the first alternatives of `PropertyValue`.
enum class PropertyListType : std::uint8_t { Text, Integer, Number, Flag, Rgb };
template <>
inline constexpr auto enumNames<PropertyListType> = wordList("text", "integer", "number", "flag", "colour");

/// What a value of the type `text` stands for.
enum class TextKind : std::uint8_t { Multiline, Enum, File, Position, Reference, List, None, Json };
template <>
inline constexpr auto enumNames<TextKind> =
    wordList("multiline", "enum", "file", "position", "reference", "list", "none", "json");

namespace {

std::optional<TextKind> getDeclaredTextKind(const PropertyDeclaration* declaration) {
    switch (declaration != nullptr ? declaration->kind : ValueKind::Text) {
    case ValueKind::MultilineText:
        return TextKind::Multiline;
    case ValueKind::Enum:
        return TextKind::Enum;
    case ValueKind::File:
        return TextKind::File;
    default:
        return std::nullopt;
    }
}

/// Adds the fields of one alternative of `PropertyValue` to `line`.
struct GameValueWriter {
    JsonLine& line;
    const PropertyDeclaration* declaration;

    JsonLine& addText(const std::string& text, std::optional<TextKind> kind) const {
        line.add("type", PropertyListType::Text).add("value", text);
        return kind ? line.add("kind", *kind) : line;
    }

    void operator()(const std::string& text) const { addText(text, getDeclaredTextKind(declaration)); }
    void operator()(std::int64_t value) const {
        line.add("type", PropertyListType::Integer).add("value", toJson(value));
    }
    void operator()(double value) const { line.add("type", PropertyListType::Number).add("value", toJson(value)); }
    void operator()(bool value) const { line.add("type", PropertyListType::Flag).add("value", toJson(value)); }
    void operator()(ColourValue colour) const {
        line.add("type", PropertyListType::Rgb).add("value", colourJson(colour.rgb));
    }
    void operator()(Place place) const { addText(place.toString(), TextKind::Position).add("at", placeObject(place)); }
    void operator()(const EntityReference& reference) const {
        addText(reference.id, TextKind::Reference).add("store", reference.type);
    }
    void operator()(const PropertyList& list) const {
        std::vector<JsonLine> items(list.items.size());
        for (std::size_t index = 0; index < items.size(); ++index) {
            std::visit(GameValueWriter{items[index], declaration}, list.items[index]);
        }
        addText(propertyJson(list).text, TextKind::List).add("items", items);
    }
    void operator()(const UnknownValue& value) const { addText(value.json, TextKind::Json); }
    void operator()(std::monostate /*unset*/) const { addText({}, TextKind::None); }
};

PropertyValue readGameValue(JsonObject& object, bool isItem);

std::optional<PropertyValue> readTextValue(JsonObject& object, const std::string& text, bool isItem) {
    TextKind kind{};
    object.read("kind", kind);
    switch (kind) {
    case TextKind::Position:
        return readPlaceObject(object.get("at"));
    case TextKind::Reference: {
        const EntityReference reference{{object.get("store").text()}, text};
        const bool isValid = !text.empty() && Level().findEntityStore(reference.type) != nullptr;
        return isValid ? std::optional<PropertyValue>(reference) : std::nullopt;
    }
    case TextKind::List: {
        PropertyList list;
        for (const JsonValue& entry : object.get("items").list()) {
            JsonObject item(entry);
            list.items.push_back(readGameValue(item, true));
        }
        return isItem ? std::nullopt : std::optional<PropertyValue>(std::move(list));
    }
    case TextKind::None:
        return std::monostate();
    case TextKind::Json: {
        const JsonDocument document(text);
        PropertyValue value;
        JsonValue(document).readInto(value);
        return std::holds_alternative<UnknownValue>(value) ? std::optional(value) : std::nullopt;
    }
    default:
        return text;
    }
}

PropertyValue readGameValue(JsonObject& object, bool isItem) {
    PropertyListType type{};
    object.get("type").readInto(type);
    const JsonValue field = object.get("value");
    const std::string& text = field.text();
    std::optional<PropertyValue> value;
    switch (type) {
    case PropertyListType::Integer:
        value = parseInteger(text);
        break;
    case PropertyListType::Number:
        value = parseFiniteDouble(text);
        break;
    case PropertyListType::Flag:
        value = text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
        break;
    case PropertyListType::Rgb:
        value = ColourValue{field.colour()};
        break;
    case PropertyListType::Text:
        value = readTextValue(object, text, isItem);
        break;
    }
    if (!value) {
        field.throwFormatError("bad-value", ESCARP_TR("\"%1\" is not of the type %2"),
                               {text, object.has("kind") ? object.get("kind").text() : std::string(nameOf(type))});
    }
    return std::move(*value);
}

} // namespace

JsonLine writeGameProperty(const std::string& name, const PropertyValue& value,
                           const PropertyDeclaration* declaration) {
    JsonLine line = JsonLine().add("name", name);
    std::visit(GameValueWriter{line, declaration}, value);
    return line;
}

std::pair<std::string, PropertyValue> readGameProperty(const JsonValue& entry) {
    JsonObject object(entry);
    PropertyValue value = readGameValue(object, false);
    return {object.get("name").text(), std::move(value)};
}

std::vector<JsonLine> propertyList(const Properties& properties, const PropertyDeclarations& declarations) {
    std::vector<JsonLine> lines;
    lines.reserve(properties.size());
    for (const auto& [name, value] : properties) {
        lines.push_back(writeGameProperty(name, value, findDeclaration(declarations, name)));
    }
    return lines;
}

std::vector<JsonLine> writeResolvedProperties(const Properties& properties, const PropertyDeclarations& declarations) {
    return propertyList(resolveProperties(declarations, properties), declarations);
}

Properties readPropertyList(const JsonValue& list) {
    Properties properties;
    for (const JsonValue& entry : list.list()) {
        if (const auto [property, isNew] = properties.insert(readGameProperty(entry)); !isNew) {
            entry.throwFormatError("duplicate-id", ESCARP_TR("the property \"%1\" is listed twice"), {property->first});
        }
    }
    return properties;
}

Properties readOwnProperties(JsonObject& object) {
    const auto list = object.find("properties");
    return list ? readPropertyList(*list) : Properties{};
}

std::vector<JsonLine> writeGameDeclarations(const PropertyDeclarations& declarations) {
    std::vector<JsonLine> lines;
    for (const PropertyDeclaration& declaration : declarations) {
        JsonLine& line = lines.emplace_back().add("name", declaration.key).add("type", declaration.kind);
        line.add("list", declaration.isList).add("options", declaration.options).add("target", declaration.target);
        line.add("hasMin", declaration.min.has_value()).add("min", declaration.min.value_or(0));
        line.add("hasMax", declaration.max.has_value()).add("max", declaration.max.value_or(0));
        line.add("defaultValue",
                 writeGameProperty(declaration.key, resolveProperty({declaration}, {}, declaration.key), &declaration));
    }
    return lines;
}

PropertyDeclarations readGameDeclarations(const std::vector<JsonValue>& list) {
    PropertyDeclarations declarations;
    for (const JsonValue& value : list) {
        JsonObject fields(value);
        PropertyDeclaration& declaration = declarations.emplace_back();
        declaration.key = fields.get("name").text();
        fields.get("type").readInto(declaration.kind);
        fields.get("list").readInto(declaration.isList);
        fields.get("options").readInto(declaration.options);
        declaration.target = fields.get("target").text();
        declaration.min = fields.get("hasMin").flag() ? std::optional(fields.get("min").number()) : std::nullopt;
        declaration.max = fields.get("hasMax").flag() ? std::optional(fields.get("max").number()) : std::nullopt;
        declaration.defaultValue = readGameProperty(fields.get("defaultValue")).second;
    }
    return declarations;
}

Place readPlaceObject(const JsonValue& value) {
    JsonObject object(value);
    return {object.get("x").integer(-limits::coordinate, limits::coordinate),
            object.get("y").integer(-limits::coordinate, limits::coordinate),
            object.get("layer").integer(0, limits::layers - 1)};
}

} // namespace escarp
