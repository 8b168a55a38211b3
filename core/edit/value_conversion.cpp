#include "core/edit/value_conversion.h"

#include "core/base/limits.h"
#include "core/base/number_parsing.h"
#include "core/edit/entity_kinds.h"

#include <cmath>
#include <format>
#include <ranges>

namespace escarp {
namespace {

std::string_view trimSpaces(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

Result<PropertyValue> parsePosition(std::string_view text) {
    std::vector<int> coordinates;
    for (const auto part : std::views::split(text, ',')) {
        coordinates.push_back(parseInteger<int>(trimSpaces(std::string_view(part))).value_or(limits::coordinate + 1));
    }
    if (coordinates.size() == 2) {
        coordinates.push_back(0);
    }
    const auto isInRange = [](int value) { return value >= -limits::coordinate && value <= limits::coordinate; };
    if (coordinates.size() != 3 || !std::ranges::all_of(coordinates, isInRange) || coordinates[2] < 0 ||
        coordinates[2] >= limits::layers) {
        return failure("bad-position", ESCARP_TR("“%1” is not a position, such as 3,4"), {std::string(text)});
    }
    return Place{coordinates[0], coordinates[1], coordinates[2]};
}

Result<PropertyValue> parseReference(const std::string& id, const std::string& target, const Level& level) {
    for (const char* const type : {GameObject::typeId, Unit::typeId, Region::typeId, Link::typeId, Lane::typeId}) {
        if (const Entity* const entity = level.findEntity({{type}, id});
            entity != nullptr && matchesReferenceTarget(*entity, target)) {
            return entity->getReference();
        }
    }
    return target.empty()
               ? failure("unknown-entity", ESCARP_TR("no entity has the id “%1”"), {id})
               : failure("unknown-entity", ESCARP_TR("no entity of the type “%2” has the id “%1”"), {id, target});
}

/// Does not check the range or the options.
Result<PropertyValue> parseItem(const std::string& text, const PropertyDeclaration& declaration, const Level& level) {
    const std::string_view word = trimSpaces(text);
    switch (declaration.kind) {
    case ValueKind::Boolean:
        if (word == "true" || word == "yes" || word == "1") {
            return true;
        }
        if (word == "false" || word == "no" || word == "0") {
            return false;
        }
        return failure("bad-flag", ESCARP_TR("“%1” is neither yes nor no"), {text});
    case ValueKind::Integer:
        if (const auto integer = parseInteger<std::int64_t>(word)) {
            return *integer;
        }
        return failure("bad-number", ESCARP_TR("“%1” is not a whole number"), {text});
    case ValueKind::Number:
        if (const auto number = parseFiniteDouble(word)) {
            return *number;
        }
        return failure("bad-number", ESCARP_TR("“%1” is not a number"), {text});
    case ValueKind::Rgb:
        if (const auto rgb =
                word.size() == 7 && word[0] == '#' ? parseInteger<Colour>(word.substr(1), 16) : std::nullopt) {
            return ColourValue{*rgb};
        }
        return failure("bad-colour", ESCARP_TR("“%1” is not a colour, such as #4f94cf"), {text});
    case ValueKind::Position:
        return word.empty() ? PropertyValue(std::monostate()) : parsePosition(word);
    case ValueKind::Reference:
        return word.empty() ? PropertyValue(std::monostate())
                            : parseReference(std::string(word), declaration.target, level);
    default:
        return text;
    }
}

PropertyDeclaration getItemDeclaration(PropertyDeclaration declaration) {
    declaration.isList = false;
    declaration.defaultValue.reset();
    return declaration;
}

std::optional<PropertyValue> convertItem(const PropertyValue& value, const PropertyDeclaration& item,
                                         const Level& level) {
    if (item.accepts(value)) {
        return value;
    }
    if (std::holds_alternative<UnknownValue>(value)) {
        return std::nullopt;
    }
    const auto* const flag = std::get_if<bool>(&value);
    const bool isNumeric = item.kind == ValueKind::Integer || item.kind == ValueKind::Number;
    const std::string text = flag != nullptr && isNumeric ? std::to_string(int{*flag}) : formatValue(value);
    Result<PropertyValue> parsed = parseValue(text, item, level);
    return parsed ? std::optional(std::move(*parsed)) : std::nullopt;
}

struct ValueFormatter {
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(std::int64_t integer) const { return std::to_string(integer); }
    std::string operator()(double number) const {
        // The shortest form of 100000 has an exponent, which is not the text of an integer.
        return std::abs(number) < 1e15 && number == std::trunc(number) ? std::format("{:.0f}", number)
                                                                       : std::format("{}", number);
    }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(ColourValue colour) const { return std::format("#{:06x}", colour.rgb); }
    std::string operator()(Place place) const { return place.toString(); }
    std::string operator()(const EntityReference& reference) const { return reference.id; }
    std::string operator()(const UnknownValue& value) const { return value.json; }
    std::string operator()(std::monostate /*unset*/) const { return {}; }
    std::string operator()(const PropertyList& list) const {
        std::string text;
        for (std::size_t index = 0; index < list.items.size(); ++index) {
            text.append(index > 0 ? "; " : "").append(formatValue(list.items[index]));
        }
        return text;
    }
};

} // namespace

std::string getValueTypeName(const PropertyDeclaration& declaration) {
    return std::string(declaration.isList ? "list of " : "")
        .append(valueKindKeys.at(static_cast<std::size_t>(declaration.kind)));
}

std::string formatValue(const PropertyValue& value) {
    return std::visit(ValueFormatter(), value);
}

Result<PropertyValue> parseValue(const std::string& text, const PropertyDeclaration& declaration, const Level& level) {
    Result<PropertyValue> value = parseItem(text, declaration, level);
    if (!value || getItemDeclaration(declaration).accepts(*value)) {
        return value;
    }
    if (declaration.kind == ValueKind::Enum) {
        return failure("bad-option", ESCARP_TR("“%1” is not an option of “%2”"), {text, declaration.key});
    }
    if (declaration.min && declaration.max) {
        return failure("out-of-range", ESCARP_TR("“%1” is outside the range %2 to %3"),
                       {text, formatValue(*declaration.min), formatValue(*declaration.max)});
    }
    return declaration.min ? failure("out-of-range", ESCARP_TR("“%1” is less than the minimum %2"),
                                     {text, formatValue(*declaration.min)})
                           : failure("out-of-range", ESCARP_TR("“%1” is more than the maximum %2"),
                                     {text, formatValue(declaration.max.value_or(0))});
}

std::optional<PropertyValue> convertValue(const PropertyValue& value, const PropertyDeclaration& declaration,
                                          const Level& level) {
    if (declaration.accepts(value)) {
        return value;
    }
    const PropertyDeclaration item = getItemDeclaration(declaration);
    const auto* const list = std::get_if<PropertyList>(&value);
    if (!declaration.isList) {
        if (list == nullptr) {
            return convertItem(value, item, level);
        }
        if (list->items.size() > 1) {
            return std::nullopt;
        }
        return convertItem(list->items.empty() ? std::monostate() : list->items.front(), item, level);
    }
    PropertyList converted;
    if (list != nullptr) {
        converted = *list;
    } else if (!formatValue(value).empty()) {
        converted.items.push_back(value);
    }
    for (PropertyValue& each : converted.items) {
        std::optional<PropertyValue> result = convertItem(each, item, level);
        if (!result) {
            return std::nullopt;
        }
        each = std::move(*result);
    }
    return converted;
}

} // namespace escarp
