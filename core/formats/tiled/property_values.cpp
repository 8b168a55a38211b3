#include "core/formats/tiled/property_values.h"

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/tileset_reader.h"

#include <charconv>
#include <ranges>
#include <utility>

namespace escarp::tiled {
namespace {

void checkPropertyDepth(Element element, int depth) {
    // A level file needs two levels of JSON for each of these, and some for the entity.
    constexpr int maxDepth = limits::nesting / 4;
    if (depth > maxDepth) {
        element.throwFormatError("nesting-limit", ESCARP_TR("classes are nested more than %1 deep"),
                                 {std::to_string(maxDepth)});
    }
}

void visitMembers(Element owner, const ClassType* ownerClass, const std::string& prefix, int depth,
                  const CustomTypes& types, const PropertyVisitor& visit) {
    checkPropertyDepth(owner, depth);
    for (const Element element : owner.child("properties").children("property")) {
        const std::string name = element.text("name");
        if (name.empty()) {
            continue;
        }
        const auto property = TypedProperty::create(
            element, ownerClass != nullptr ? findProperty(ownerClass->definition, name) : Element{});
        visit(prefix + name, property);
        if (property.type == "class") {
            visitMembers(element, types.findClass(property.customType), prefix + name + '.', depth + 1, types, visit);
        }
    }
}

std::optional<std::int64_t> parsePropertyInteger(std::string_view text) {
    std::int64_t integer = 0;
    text = trimmed(text);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), integer);
    return text.empty() || (error == std::errc{} && end == text.data() + text.size()) ? std::optional(integer)
                                                                                      : std::nullopt;
}

/// None if `text` is an integer that stands for no value of `type`.
std::optional<PropertyValue> readEnumValue(const EnumType& type, const std::string& text, bool isInteger) {
    const std::int64_t integer = isInteger ? parsePropertyInteger(text).value_or(-1) : 0;
    if (!type.isFlags && isInteger) {
        return integer >= 0 && integer < std::ssize(type.values) ? std::optional<PropertyValue>(type.values[integer])
                                                                 : std::nullopt;
    }
    if (!type.isFlags) {
        return text;
    }
    const std::int64_t flagCount = std::min<std::int64_t>(std::ssize(type.values), 62);
    if (integer < 0 || (integer >> flagCount) != 0) {
        return std::nullopt;
    }
    PropertyList flags;
    for (std::int64_t index = 0; index < flagCount; ++index) {
        if (((integer >> index) & 1) != 0) {
            flags.items.emplace_back(type.values[index]);
        }
    }
    for (const auto name : std::views::split(isInteger ? std::string_view() : std::string_view(text), ',')) {
        flags.items.emplace_back(std::string(std::string_view(name)));
    }
    return flags;
}

std::optional<PropertyValue> readNestedValue(const TypedProperty& property, const PropertyContext& context, int depth);

/// An item that a `PropertyList` cannot hold, as JSON: `{"list": [...]}` or `{"class": NAME, "members": {...}}`.
PropertyValue readCompoundItem(const TypedProperty& item, const PropertyContext& context, int depth) {
    JsonLine line;
    if (item.type == "list") {
        line.add("list", propertyJson(*readNestedValue(item, context, depth)));
    } else {
        Properties members;
        visitMembers(item.element, context.types.findClass(item.customType), {}, depth, context.types,
                     [&](const std::string& key, const TypedProperty& member) {
                         if (auto value = readNestedValue(member, context, depth + 1)) {
                             members[key] = std::move(*value);
                         }
                     });
        line.add("class", item.customType).add("members", members);
    }
    const JsonDocument document(toJson(line));
    return UnknownValue{JsonValue(document).toJson()};
}

PropertyList readListValue(Element list, const PropertyContext& context, int depth) {
    checkPropertyDepth(list, depth);
    PropertyList values;
    for (const Element element : list.children("item")) {
        const auto item = TypedProperty::create(element);
        PropertyValue value = item.type == "list" || item.type == "class"
                                  ? readCompoundItem(item, context, depth + 1)
                                  : readNestedValue(item, context, depth).value_or(std::string());
        values.items.push_back(std::holds_alternative<PropertyList>(value) ? PropertyValue(element.text("value"))
                                                                           : std::move(value));
    }
    return values;
}

std::optional<PropertyValue> readNestedValue(const TypedProperty& property, const PropertyContext& context, int depth) {
    const auto& [element, type, customType] = property;
    if (type == "class") {
        return std::nullopt;
    }
    if (type == "list") {
        return readListValue(element, context, depth);
    }
    std::string text = element.has("value") ? element.text("value") : element.content();
    if (const EnumType* const enumType = context.types.findEnum(customType)) {
        if (auto value = readEnumValue(*enumType, text, type == "int")) {
            return value;
        }
    }
    if (type == "bool") {
        return lowered(text) == "true" || text == "1";
    }
    if (type == "color") {
        const auto argb = parseArgbColour(text);
        if (argb || text.empty()) {
            return argb.transform([](std::uint32_t colour) { return PropertyValue(ColourValue{colour & 0xffffffU}); });
        }
    }
    if (const auto integer = parsePropertyInteger(text); integer && (type == "int" || type == "object")) {
        if (type == "int" || !context.findEntity || !std::in_range<int>(*integer)) {
            return *integer;
        }
        return *integer == 0 ? PropertyValue(std::monostate()) : context.findEntity(static_cast<int>(*integer));
    }
    if (const auto number = text.empty() ? 0 : numberIn(text); number && (type == "float" || type == "int")) {
        return *number;
    }
    // A path in a template, a tileset or a project is relative to that file.
    const bool isRelocated =
        type == "file" && !text.empty() && !text.contains("://") && element.file->pathTo("-") != "-";
    return isRelocated ? element.file->pathTo(text) : std::move(text);
}

} // namespace

TypedProperty TypedProperty::create(Element element, Element declaration) {
    const Element typeSource = declaration.exists() && !element.has("propertytype") ? declaration : element;
    const std::string type = typeSource.text("type");
    const bool isClass = element.child("properties").exists();
    return {element, isClass ? "class" : type + (type.empty() ? "string" : ""), typeSource.text("propertytype")};
}

void visitProperties(Element owner, const CustomTypes& types, const PropertyVisitor& visit) {
    visitMembers(owner, nullptr, {}, 0, types, visit);
}

std::optional<PropertyValue> readPropertyValue(const TypedProperty& property, const PropertyContext& context) {
    return property.element.is("item") && (property.type == "list" || property.type == "class")
               ? readCompoundItem(property, context, 1)
               : readNestedValue(property, context, 0);
}

Properties readProperties(std::span<const Element> owners, const PropertyContext& context,
                          const Properties& declaredDefaults) {
    Properties properties;
    for (const Element owner : owners | std::views::reverse) {
        visitProperties(owner, context.types, [&](const std::string& key, const TypedProperty& property) {
            if (property.type == "class") {
                for (const auto& [name, value] : context.types.getClassDefaults(property.customType)) {
                    if (std::string memberKey = std::string(key).append(".").append(name);
                        !declaredDefaults.contains(memberKey)) {
                        properties.emplace(std::move(memberKey), value);
                    }
                }
            } else if (auto value = readPropertyValue(property, context)) {
                properties[key] = std::move(*value);
            } else {
                properties.erase(key);
            }
        });
    }
    return properties;
}

std::optional<PropertyDeclaration> declareProperty(const std::string& key, const TypedProperty& property,
                                                   const CustomTypes& types) {
    static const std::map<std::string, ValueKind> kinds{{"bool", ValueKind::Boolean},    {"int", ValueKind::Integer},
                                                        {"float", ValueKind::Number},    {"string", ValueKind::Text},
                                                        {"color", ValueKind::Rgb},       {"file", ValueKind::File},
                                                        {"object", ValueKind::Reference}};
    const bool isList = property.type == "list";
    const TypedProperty scalar = isList ? TypedProperty::create(property.element.child("item")) : property;
    const auto kind = kinds.find(scalar.type);
    if (!scalar.element.exists() || kind == kinds.end()) {
        return std::nullopt;
    }
    PropertyDeclaration declaration{.key = key, .kind = kind->second, .isList = isList};
    if (declaration.kind != ValueKind::Reference) {
        declaration.defaultValue = readPropertyValue(property, {types});
    }
    const auto* const text = declaration.defaultValue ? std::get_if<std::string>(&*declaration.defaultValue) : nullptr;
    if (const EnumType* const enumType = types.findEnum(scalar.customType)) {
        declaration.kind = ValueKind::Enum;
        declaration.isList = isList || enumType->isFlags;
        declaration.options = enumType->values;
        if (text != nullptr && !std::ranges::contains(declaration.options, *text)) {
            declaration.options.push_back(*text);
        }
    } else if (declaration.kind == ValueKind::Text && text != nullptr && text->contains('\n')) {
        declaration.kind = ValueKind::MultilineText;
    }
    return !declaration.defaultValue || declaration.accepts(*declaration.defaultValue) ? std::optional(declaration)
                                                                                       : std::nullopt;
}

} // namespace escarp::tiled
