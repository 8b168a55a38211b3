#include "core/model/property_declaration.h"

#include <cmath>

namespace escarp {
namespace {

bool isInRange(const PropertyDeclaration& declaration, double number) {
    return number >= declaration.min.value_or(number) && number <= declaration.max.value_or(number);
}

bool acceptsItem(const PropertyDeclaration& declaration, const PropertyValue& value) {
    const auto* const integer = std::get_if<std::int64_t>(&value);
    const auto* const text = std::get_if<std::string>(&value);
    switch (declaration.kind) {
    case ValueKind::Boolean:
        return std::holds_alternative<bool>(value);
    case ValueKind::Number:
        if (const auto* const number = std::get_if<double>(&value)) {
            return isInRange(declaration, *number);
        }
        [[fallthrough]];
    case ValueKind::Integer:
        return integer != nullptr && isInRange(declaration, static_cast<double>(*integer));
    case ValueKind::Rgb:
        return std::holds_alternative<ColourValue>(value);
    case ValueKind::Enum:
        return text != nullptr && std::ranges::contains(declaration.options, *text);
    case ValueKind::Position:
        return std::holds_alternative<Place>(value) || std::holds_alternative<std::monostate>(value);
    case ValueKind::Reference:
        return std::holds_alternative<EntityReference>(value) || std::holds_alternative<std::monostate>(value);
    default:
        return text != nullptr;
    }
}

void convertIntegersToNumbers(PropertyValue& value) {
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        value = static_cast<double>(*integer);
    } else if (auto* const list = std::get_if<PropertyList>(&value)) {
        std::ranges::for_each(list->items, convertIntegersToNumbers);
    }
}

} // namespace

PropertyValue PropertyDeclaration::getDefault() const {
    if (defaultValue && accepts(*defaultValue)) {
        return *defaultValue;
    }
    if (isList) {
        return PropertyList();
    }
    constexpr double integerLimit = 1e18;
    const double nearestToZero = std::min(std::max(0.0, min.value_or(0)), max.value_or(integerLimit));
    switch (kind) {
    case ValueKind::Boolean:
        return false;
    case ValueKind::Integer:
        return static_cast<std::int64_t>(std::clamp(
            nearestToZero < 0 ? std::floor(nearestToZero) : std::ceil(nearestToZero), -integerLimit, integerLimit));
    case ValueKind::Number:
        return nearestToZero;
    case ValueKind::Rgb:
        return ColourValue{0xffffff};
    case ValueKind::Enum:
        return options.empty() ? std::string() : options.front();
    case ValueKind::Position:
    case ValueKind::Reference:
        return std::monostate();
    default:
        return std::string();
    }
}

bool PropertyDeclaration::accepts(const PropertyValue& value) const {
    if (!isList) {
        return acceptsItem(*this, value);
    }
    const auto* const list = std::get_if<PropertyList>(&value);
    return list != nullptr &&
           std::ranges::all_of(list->items, [this](const PropertyValue& item) { return acceptsItem(*this, item); });
}

const PropertyDeclaration* findDeclaration(const PropertyDeclarations& declarations, std::string_view key) {
    const auto found = std::ranges::find(declarations, key, &PropertyDeclaration::key);
    return found != declarations.end() ? &*found : nullptr;
}

PropertyValue resolveProperty(const PropertyDeclarations& declarations, const Properties& values,
                              const std::string& key) {
    const PropertyDeclaration* const declaration = findDeclaration(declarations, key);
    const auto stored = values.find(key);
    if (declaration == nullptr) {
        return stored != values.end() ? stored->second : PropertyValue(std::monostate());
    }
    PropertyValue value =
        stored != values.end() && declaration->accepts(stored->second) ? stored->second : declaration->getDefault();
    if (declaration->kind == ValueKind::Number) {
        convertIntegersToNumbers(value);
    }
    return value;
}

Properties resolveProperties(const PropertyDeclarations& declarations, const Properties& values) {
    Properties resolved = values;
    for (const PropertyDeclaration& declaration : declarations) {
        resolved[declaration.key] = resolveProperty(declarations, values, declaration.key);
    }
    return resolved;
}

} // namespace escarp
