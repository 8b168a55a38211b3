#include "core/formats/tiled/object_extras.h"

#include "core/base/cause.h"
#include "core/formats/level/entity_json.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/property_values.h"

namespace escarp::tiled {
namespace {

/// Calls `read` for the JSON object in `text`. An error gets the location of `object`.
void readExtrasJson(Element object, const std::string& text, const std::function<void(JsonObject&)>& read) {
    auto result = catchFormatError([&] {
        const JsonDocument document(text);
        JsonObject root{JsonValue(document)};
        read(root);
        return true;
    });
    if (!result) {
        result.error().location.line = 0;
        const Diagnostic error =
            withCause({{}, ESCARP_TR("the object's property \"escarp\" is damaged")}, result.error());
        object.throwFormatError(result.error().code, error.messageTemplate, error.arguments);
    }
}

} // namespace

ObjectExtras ObjectExtras::read(Element object) {
    ObjectExtras extras;
    const Element property = findProperty(object, own::rest);
    if (!property.exists()) {
        return extras;
    }
    readExtrasJson(object, property.has("value") ? property.text("value") : property.content(), [&](JsonObject& root) {
        root.read("id", extras.id);
        if (const auto store = root.find("store")) {
            constexpr auto stores =
                wordList(Unit::typeId, Link::typeId, Region::typeId, Lane::typeId, GameObject::typeId);
            extras.store.text = stores.at(store->choice(stores));
        }
        root.read("placement", extras.placement);
        if (const auto places = root.find("places")) {
            extras.geometry = Geometry{.cellCount = root.get("cellCount").integer()};
            places->readInto(extras.geometry->places);
            root.get("origin").readInto(extras.geometry->origin);
        }
        if (const auto fields = root.find("fields")) {
            extras.fields = fields->toJson();
        }
        root.read("tileSprite", extras.tileSprite);
        root.read("properties", extras.properties);
        root.read("unset", extras.unsetKeys);
    });
    return extras;
}

std::string ObjectExtras::formatJson() const {
    JsonLine line;
    const auto addUnlessEmpty = [&line](std::string_view name, const auto& value) {
        if (!value.empty()) {
            line.add(name, value);
        }
    };
    addUnlessEmpty("id", id);
    addUnlessEmpty("store", store);
    if (placement) {
        line.add("placement", *placement);
    }
    if (geometry) {
        line.add("places", geometry->places).add("origin", geometry->origin).add("cellCount", geometry->cellCount);
    }
    if (!fields.empty()) {
        line.add("fields", RawJson{fields});
    }
    addUnlessEmpty("tileSprite", tileSprite);
    addUnlessEmpty("properties", properties);
    addUnlessEmpty("unset", unsetKeys);
    return line.empty() ? std::string() : toJson(line);
}

void ObjectExtras::applyTo(Entity& entity, const Grid& grid, Element object) const {
    const EntityDefinition& definition = entity.getDefinition();
    const PropertyDefinition& shape = definition.getGeometryProperty();
    if (const auto drawnPlaces = shape.getPlaces(entity);
        geometry && shape.type != PropertyType::Position && std::ssize(drawnPlaces) == geometry->cellCount) {
        PlaceList places = geometry->places;
        for (Place& place : places) {
            place.x += drawnPlaces.front().x - geometry->origin.x;
            place.y += drawnPlaces.front().y - geometry->origin.y;
        }
        shape.setPlaces(entity, std::move(places));
    }
    if (!fields.empty()) {
        const bool isObject = definition.id.text == GameObject::typeId;
        const std::string drawnSprite = isObject ? entity.as<GameObject>().sprite : std::string();
        readExtrasJson(object, fields, [&](JsonObject& root) { readEntityFields(root, entity, grid); });
        if (drawnSprite != tileSprite && isObject) {
            entity.asMutable<GameObject>().sprite = drawnSprite;
        }
    }
    const PropertyDefinition* const custom = definition.findProperty(PropertyType::CustomProperties);
    if (custom != nullptr && !(properties.empty() && unsetKeys.empty())) {
        auto values = custom->get<Properties>(entity);
        for (const std::string& key : unsetKeys) {
            values.erase(key);
        }
        for (const auto& [key, value] : properties) {
            values[key] = value;
        }
        custom->setValue(entity, std::move(values));
    }
}

} // namespace escarp::tiled
