#include "core/model/entity_values.h"
#include "core/model/enum_names.h"
#include "runtime/c/level_handle.h"

#include <cmath>

namespace escarp::abi {
namespace {

Properties resolveTerrainProperties(const Level& level, const Terrain& terrain, Properties tileValues = {}) {
    tileValues.insert(terrain.properties.begin(), terrain.properties.end());
    Properties values = resolveProperties(level.rules.terrainProperties, tileValues);
    values.emplace("name", terrain.name);
    values.emplace("colour", ColourValue{terrain.colour});
    values.emplace("defence", std::int64_t{terrain.defence});
    return values;
}

Properties resolveUnitTypeProperties(const Level& level, const UnitType& type) {
    Properties values = resolveProperties(level.rules.unitTypeProperties, type.properties);
    values.emplace("name", type.name);
    values.emplace("move", type.move.toNumber());
    values.emplace("health", std::int64_t{type.loadout.health});
    values.emplace("footprint", std::int64_t{level.footprintOf(type.id)});
    return values;
}

Properties resolveOwnerProperties(const escarp_level& handle, const escarp_owner& owner) {
    const Level& level = handle.getLevel();
    switch (requireRange(owner.kind, ESCARP_KIND_UNIT, ESCARP_KIND_ENTITY_TYPE, "kind")) {
    case ESCARP_KIND_TERRAIN:
        return resolveTerrainProperties(level, requireEntry(handle, level.rules.terrains, owner.id, "terrain"));
    case ESCARP_KIND_UNIT_TYPE:
        return resolveUnitTypeProperties(level, requireEntry(handle, level.rules.unitTypes, owner.id, "unit type"));
    case ESCARP_KIND_TEAM: {
        const Team& team = requireEntry(handle, level.settings.teams, owner.id, "team");
        return {{"name", team.name}, {"colour", ColourValue{team.colour}}, {"alliance", team.alliance}};
    }
    case ESCARP_KIND_PROP_TYPE: {
        const PropType& type = requireEntry(handle, level.rules.propTypes, owner.id, "prop type");
        return {{"name", type.name}, {"colour", ColourValue{type.colour}}};
    }
    case ESCARP_KIND_ENTITY_TYPE: {
        const ObjectType& type = requireEntry(handle, level.rules.objectTypes, owner.id, "entity type");
        return {{"name", type.name}, {"colour", ColourValue{type.colour}}, {"shape", std::string(nameOf(type.shape))}};
    }
    case ESCARP_KIND_TILE: {
        const Tile tile = level.board.at(readTilePosition(handle, &owner.position, "position"));
        return resolveTerrainProperties(level, *level.terrainOf(tile), level.board.detail(tile).properties);
    }
    case ESCARP_KIND_LEVEL:
        return resolveProperties(level.rules.levelProperties, level.settings.properties);
    default:
        return resolveEntityProperties(level, requireEntity(handle, owner.kind, owner.id));
    }
}

/// Fills `property` from one alternative of `PropertyValue`.
struct PropertyConverter {
    escarp_level& handle;
    escarp_property& property;

    void setInteger(std::int32_t type, std::int64_t value) const {
        property.type = type;
        property.integer = value;
    }

    void operator()(std::monostate /*unset*/) const {}
    void operator()(bool value) const { setInteger(ESCARP_VALUE_BOOLEAN, value ? 1 : 0); }
    void operator()(ColourValue colour) const { setInteger(ESCARP_VALUE_COLOUR, colour.rgb); }
    void operator()(const PropertyList& list) const { setInteger(ESCARP_VALUE_LIST, std::ssize(list.items)); }
    void operator()(const UnknownValue& value) const { (*this)(value.json); }
    void operator()(std::int64_t value) const {
        setInteger(ESCARP_VALUE_INTEGER, value);
        property.number = static_cast<double>(value);
    }
    void operator()(double value) const {
        property.type = ESCARP_VALUE_NUMBER;
        property.number = value;
    }
    void operator()(const std::string& text) const {
        property.type = ESCARP_VALUE_TEXT;
        property.text = handle.strings.intern(text);
    }
    void operator()(Place place) const {
        property.type = ESCARP_VALUE_POSITION;
        property.position = toPosition(place);
    }
    void operator()(const EntityReference& reference) const {
        const auto stores = handle.getLevel().getEntityStores();
        setInteger(ESCARP_VALUE_REFERENCE,
                   std::ranges::find(stores, handle.getLevel().findEntityStore(reference.type)) - stores.begin());
        property.text = handle.strings.intern(reference.id);
    }
};

void appendProperty(escarp_level& handle, OutputArray<escarp_property>& output, escarp_id name,
                    const PropertyValue& value) {
    escarp_property property{};
    property.name = name;
    std::visit(PropertyConverter{handle, property}, value);
    output.append(property);
    if (const auto* const list = std::get_if<PropertyList>(&value)) {
        for (const PropertyValue& item : list->items) {
            appendProperty(handle, output, 0, item);
        }
    }
}

/// Languages with one number type pass every number as a `double`, so a whole one becomes an integer if `kind` is that.
PropertyValue readNumberValue(double number, ValueKind kind) {
    if (!std::isfinite(number)) {
        throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, "number is not finite");
    }
    if (kind == ValueKind::Integer && std::trunc(number) == number && std::abs(number) < 0x1p63) {
        return static_cast<std::int64_t>(number);
    }
    return number;
}

PropertyValue readScalarValue(const escarp_level& handle, const escarp_property& property, ValueKind kind) {
    switch (requireRange(property.type, ESCARP_VALUE_NONE, ESCARP_VALUE_REFERENCE, "type")) {
    case ESCARP_VALUE_BOOLEAN:
        return requireRange(property.integer, 0, 1, "integer") == 1;
    case ESCARP_VALUE_INTEGER:
        return std::int64_t{property.integer};
    case ESCARP_VALUE_NUMBER:
        return readNumberValue(property.number, kind);
    case ESCARP_VALUE_TEXT:
        return handle.strings.getString(property.text);
    case ESCARP_VALUE_COLOUR:
        return ColourValue{static_cast<Colour>(requireRange(property.integer, 0, 0xffffff, "integer"))};
    case ESCARP_VALUE_POSITION:
        return readPosition(&property.position, "position");
    case ESCARP_VALUE_REFERENCE: {
        const escarp_kind store = requireRange(property.integer, ESCARP_KIND_UNIT, ESCARP_KIND_ENTITY, "integer");
        return requireEntity(handle, store, property.text).getReference();
    }
    default:
        return std::monostate();
    }
}

PropertyValue readPropertyValue(const escarp_level& handle, const escarp_property* property, std::int32_t count,
                                ValueKind kind) {
    if (property->type != ESCARP_VALUE_LIST) {
        requireRange(count, 1, 1, "count");
        return readScalarValue(handle, *property, kind);
    }
    const std::int32_t itemCount = requireRange(property->integer, 0, limits::listEntries, "integer");
    requireRange(count, itemCount + 1, itemCount + 1, "count");
    PropertyList list;
    list.items.reserve(itemCount);
    for (const escarp_property& item : std::span(property + 1, itemCount)) {
        list.items.push_back(readScalarValue(handle, item, kind));
    }
    return list;
}

} // namespace
} // namespace escarp::abi

// NOLINTBEGIN(readability-identifier-naming): the C header declares these
using namespace escarp;
using namespace escarp::abi;

escarp_status escarp_get_properties(escarp_level* level, const escarp_owner* owner, escarp_id name,
                                    escarp_property* properties, int32_t capacity, int32_t* count) {
    return fillArray(
        level, properties, capacity, count, [&](escarp_level& handle, OutputArray<escarp_property>& output) {
            const std::string& requestedKey = handle.strings.getString(name);
            for (const auto& [key, value] : resolveOwnerProperties(handle, requirePointer(owner, "owner"))) {
                if (name == 0 || key == requestedKey) {
                    appendProperty(handle, output, handle.strings.intern(key), value);
                }
            }
            if (name != 0 && output.count == 0) {
                throwApiError(ESCARP_ERROR_UNKNOWN_ID, "owner has no property \"" + requestedKey + '"');
            }
        });
}

escarp_status escarp_set_property(escarp_level* level, escarp_kind kind, escarp_id id, const escarp_property* property,
                                  int32_t count) {
    return runOnLevel(level, [&](escarp_level& handle) {
        requireRange(count, 1, INT32_MAX, "count");
        const std::string& key = handle.strings.getString(requirePointer(property, "property").name);
        Entity entity = requireEntity(handle, kind, id);
        const PropertyDeclarations declarations = describeEntityProperties(handle.getLevel(), entity);
        const PropertyDeclaration* const declaration = findDeclaration(declarations, key);
        const ValueKind valueKind = declaration != nullptr ? declaration->kind : ValueKind::Text;
        requireSuccess(
            setEntityProperty(handle.getLevel(), entity, key, readPropertyValue(handle, property, count, valueKind)));
        requireSuccess(handle.runtime.applyEdit([&](Transaction& edit) {
            edit.setEntity(entity);
            return Result<void>();
        }));
    });
}
// NOLINTEND(readability-identifier-naming)
