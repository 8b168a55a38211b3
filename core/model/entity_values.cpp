#include "core/model/entity_values.h"

#include "core/model/object_queries.h"

#include <cmath>

namespace escarp {
namespace {

Properties getStoredProperties(const Entity& entity) {
    const PropertyDefinition* const custom = entity.getDefinition().findProperty(PropertyType::CustomProperties);
    return custom != nullptr ? custom->get<Properties>(entity) : Properties();
}

/// Its own values over those of its unit type.
Properties getInheritedProperties(const Level& level, const Entity& entity) {
    Properties values = getStoredProperties(entity);
    if (entity.getDefinition().id.text == Unit::typeId) {
        if (const UnitType* const type = findById(level.rules.unitTypes, entity.as<Unit>().type)) {
            values.insert(type->properties.begin(), type->properties.end());
        }
    }
    return values;
}

/// None for a field that is not simple.
std::optional<PropertyDeclaration> describeField(const PropertyDefinition& field) {
    PropertyDeclaration declaration{.key = field.key};
    switch (field.type) {
    case PropertyType::Boolean:
        declaration.kind = ValueKind::Boolean;
        break;
    case PropertyType::Integer:
        declaration = {.key = field.key, .kind = ValueKind::Integer, .min = field.min, .max = field.max};
        break;
    case PropertyType::Number:
    case PropertyType::Cost:
        declaration = {.key = field.key,
                       .kind = ValueKind::Number,
                       .min = 0.01,
                       .max = field.type == PropertyType::Cost ? limits::points : field.max};
        break;
    case PropertyType::Enum:
        declaration.kind = ValueKind::Enum;
        for (const EnumOption& option : field.options) {
            declaration.options.push_back(option.key);
        }
        break;
    case PropertyType::Name:
    case PropertyType::Text:
        break;
    default:
        return std::nullopt;
    }
    return declaration;
}

/// The simple field of `entity` that `key` names. Null if there is none, or if a declared or stored value hides it.
const PropertyDefinition* findSimpleField(const Level& level, const Entity& entity, const std::string& key) {
    if (entity.getDefinition().id.text == GameObject::typeId) {
        return nullptr; // Its values are only those that the designer declares or stores.
    }
    const PropertyDefinition* const field = entity.getDefinition().findProperty(key);
    return field != nullptr && describeField(*field) &&
                   findDeclaration(getDeclarations(level, entity), key) == nullptr &&
                   !getInheritedProperties(level, entity).contains(key)
               ? field
               : nullptr;
}

constexpr double millionthsPerPoint = 1e6;

PropertyValue readField(const PropertyDefinition& field, const Entity& entity) {
    const EntityValue value = field.getValue(entity);
    if (std::holds_alternative<std::monostate>(value)) {
        return std::monostate();
    }
    switch (field.type) {
    case PropertyType::Boolean:
        return std::get<bool>(value);
    case PropertyType::Integer:
        return std::int64_t{std::get<int>(value)};
    case PropertyType::Number:
        return std::get<double>(value);
    case PropertyType::Cost:
        return static_cast<double>(std::get<Cost>(value).millionths) / millionthsPerPoint;
    case PropertyType::Enum:
        return field.options.at(std::get<int>(value)).key;
    default:
        return std::get<std::string>(value);
    }
}

/// `value` is resolved, and the field's declaration accepts it.
EntityValue toFieldValue(const PropertyDefinition& field, const PropertyValue& value) {
    switch (field.type) {
    case PropertyType::Boolean:
        return std::get<bool>(value);
    case PropertyType::Integer:
        return static_cast<int>(std::get<std::int64_t>(value));
    case PropertyType::Number:
        return std::get<double>(value);
    case PropertyType::Cost:
        return Cost{std::llround(std::get<double>(value) * millionthsPerPoint)};
    case PropertyType::Enum:
        return static_cast<int>(std::ranges::find(field.options, std::get<std::string>(value), &EnumOption::key) -
                                field.options.begin());
    default:
        return std::get<std::string>(value);
    }
}

} // namespace

PropertyDeclaration describeStoredValue(const std::string& key, const PropertyValue& value) {
    if (const auto* const list = std::get_if<PropertyList>(&value)) {
        PropertyDeclaration declaration = describeStoredValue(key, list->items.empty() ? "" : list->items.front());
        declaration.isList = true;
        return declaration;
    }
    // In the order of the alternatives of `PropertyValue`.
    constexpr std::array kinds{ValueKind::Text,    ValueKind::Integer, ValueKind::Number,
                               ValueKind::Boolean, ValueKind::Rgb,     ValueKind::Position};
    return {.key = key, .kind = value.index() < kinds.size() ? kinds.at(value.index()) : ValueKind::Reference};
}

const PropertyDeclarations& getDeclarations(const Level& level, const Entity& entity) {
    static const PropertyDeclarations none;
    if (entity.getDefinition().id.text == GameObject::typeId) {
        const ObjectType* const type = findObjectType(level, entity.as<GameObject>());
        return type != nullptr ? type->properties : none;
    }
    return entity.getDefinition().id.text == Unit::typeId ? level.rules.unitTypeProperties : none;
}

PropertyDeclarations describeEntityProperties(const Level& level, const Entity& entity) {
    PropertyDeclarations declarations = getDeclarations(level, entity);
    for (const PropertyDefinition& field : entity.getDefinition().properties) {
        if (auto declaration = describeField(field);
            declaration && findSimpleField(level, entity, field.key) != nullptr) {
            declarations.push_back(std::move(*declaration));
        }
    }
    for (const auto& [key, value] : getInheritedProperties(level, entity)) {
        if (findDeclaration(getDeclarations(level, entity), key) == nullptr) {
            declarations.push_back(describeStoredValue(key, value));
        }
    }
    return declarations;
}

Properties resolveEntityProperties(const Level& level, const Entity& entity) {
    Properties values = resolveProperties(getDeclarations(level, entity), getInheritedProperties(level, entity));
    Entity resolved = entity;
    if (entity.getDefinition().id.text == Unit::typeId) {
        if (const auto type = level.resolveUnitType(entity.as<Unit>())) {
            resolved.asMutable<Unit>().health = type->loadout.health;
            resolved.asMutable<Unit>().move = type->move;
        }
    }
    for (const PropertyDefinition& field : entity.getDefinition().properties) {
        if (describeField(field) && entity.getDefinition().id.text != GameObject::typeId) {
            values.emplace(field.key, readField(field, resolved));
        }
    }
    return values;
}

Result<void> setEntityProperty(const Level& level, Entity& entity, const std::string& key, PropertyValue value) {
    const PropertyDeclarations declarations = describeEntityProperties(level, entity);
    const PropertyDeclaration* const declaration = findDeclaration(declarations, key);
    if (declaration == nullptr) {
        return failure("unknown-property", ESCARP_TR("\"%1\" has no property \"%2\""), {entity.getId(), key});
    }
    if (!declaration->accepts(value)) {
        return failure("property-type",
                       ESCARP_TR("the value for the property \"%2\" of \"%1\" has the wrong type or is out of range"),
                       {entity.getId(), key});
    }
    value = resolveProperty(declarations, {{key, std::move(value)}}, key);
    if (const PropertyDefinition* const field = findSimpleField(level, entity, key)) {
        field->setValue(entity, toFieldValue(*field, value));
    } else {
        Properties values = getStoredProperties(entity);
        values[key] = std::move(value);
        entity.getDefinition().findProperty(PropertyType::CustomProperties)->setValue(entity, std::move(values));
    }
    return {};
}

} // namespace escarp
