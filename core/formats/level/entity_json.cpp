#include "core/formats/level/entity_json.h"

#include "core/formats/level/combat_json.h"
#include "core/model/entity_validation.h"

#include <iterator>

namespace escarp {
namespace {

using ColumnSpans = std::vector<std::pair<Place, int>>;

/// Spans of columns, row by row.
std::vector<JsonLine> writeAreaRows(std::span<const Place> places) {
    std::vector<JsonLine> rows;
    for (auto place = places.begin(); place != places.end();) {
        const Place first = *place;
        std::vector<std::vector<int>> spans;
        for (; place != places.end() && place->y == first.y && place->layer == first.layer; ++place) {
            if (spans.empty() || spans.back()[1] + 1 != place->x) {
                spans.push_back({place->x, place->x});
            }
            spans.back()[1] = place->x;
        }
        JsonLine& row = rows.emplace_back();
        if (first.layer != 0) {
            row.add("layer", first.layer);
        }
        row.add("y", first.y).add("x", spans);
    }
    return rows;
}

/// Subtracts the number of places from `remainingPlaceCount`, and throws if there are more than that.
ColumnSpans readAreaRows(const JsonValue& rows, std::size_t& remainingPlaceCount) {
    ColumnSpans spans;
    for (const JsonValue& value : rows.list()) {
        JsonObject row(value);
        const auto layerField = row.find("layer");
        const int layer = layerField ? layerField->integer(0, limits::layers - 1) : 0;
        const int y = row.get("y").integer(-limits::coordinate, limits::coordinate);
        for (const JsonValue& span : row.get("x").list()) {
            const std::vector<int> ends = span.integers(-limits::coordinate, limits::coordinate);
            if (ends.size() != 2 || ends[0] > ends[1]) {
                span.throwFormatError("bad-value", ESCARP_TR("a span is [first column, last column]"));
            }
            const std::size_t length = ends[1] - ends[0] + 1;
            if (length > remainingPlaceCount) {
                span.throwFormatError("count-limit", ESCARP_TR("the regions have more than %1 tiles in all"),
                                      {std::to_string(limits::regionPlaces)});
            }
            remainingPlaceCount -= length;
            spans.emplace_back(Place{ends[0], y, layer}, ends[1]);
        }
        if (const UnknownFields unknown = row.rest(); !unknown.empty()) {
            value.throwFormatError("unknown-field", ESCARP_TR("a region's row has no field \"%1\""),
                                   {unknown.begin()->first});
        }
    }
    std::ranges::sort(spans);
    return spans;
}

PlaceList expandSpans(const ColumnSpans& spans) {
    std::size_t placeCount = 0;
    for (const auto& [first, lastColumn] : spans) {
        placeCount += lastColumn - first.x + 1;
    }
    PlaceList places;
    places.reserve(placeCount);
    for (auto [place, lastColumn] : spans) {
        for (; place.x <= lastColumn; ++place.x) {
            if (places.empty() || places.back() < place) {
                places.push_back(place);
            }
        }
    }
    return places;
}

std::string writePropertyValue(const PropertyDefinition& property, const Entity& entity, const Grid& grid) {
    switch (property.type) {
    case PropertyType::Boolean:
        return toJson(property.get<bool>(entity));
    case PropertyType::Integer:
        return toJson(property.get<int>(entity));
    case PropertyType::Number:
        return toJson(property.get<double>(entity));
    case PropertyType::Cost:
        return toJson(property.get<Cost>(entity));
    case PropertyType::Name:
    case PropertyType::Text:
    case PropertyType::Reference:
        return toJson(property.get<std::string>(entity));
    case PropertyType::Enum:
        return toJson(property.options.at(property.get<int>(entity)).key);
    case PropertyType::Direction:
        return toJson(grid.sideName(property.get<int>(entity)));
    case PropertyType::ReferenceList:
    case PropertyType::ReferenceFilter:
        return property.getValue(entity) == EntityValue() ? "null" : toJson(property.get<IdList>(entity));
    case PropertyType::Position:
        return toJson(property.get<Place>(entity));
    case PropertyType::Path:
        return toJson(property.get<PlaceList>(entity));
    case PropertyType::Items:
        return toJson(writeItemLines(property.get<ItemList>(entity)));
    case PropertyType::Area:
        return toJson(writeAreaRows(property.getPlaces(entity)));
    case PropertyType::CustomProperties:
        break;
    }
    return toJson(property.get<Properties>(entity));
}

template <typename Value>
Value readAs(const JsonValue& json) {
    Value value{};
    json.readInto(value);
    return value;
}

/// For any type but `Area`.
EntityValue readPropertyValue(const PropertyDefinition& property, const JsonValue& json, const Grid& grid) {
    switch (property.type) {
    case PropertyType::Boolean:
        return json.flag();
    case PropertyType::Integer:
        return json.integer();
    case PropertyType::Number:
        return json.number();
    case PropertyType::Cost:
        return json.cost();
    case PropertyType::Name:
    case PropertyType::Text:
    case PropertyType::Reference:
        return json.text();
    case PropertyType::Enum: {
        std::vector<std::string_view> keys;
        keys.reserve(property.options.size());
        for (const EnumOption& option : property.options) {
            keys.emplace_back(option.key);
        }
        return static_cast<int>(json.choice(keys));
    }
    case PropertyType::Direction:
        return json.side(grid);
    case PropertyType::ReferenceList:
        return readAs<IdList>(json);
    case PropertyType::ReferenceFilter:
        if (auto ids = readAs<std::optional<IdList>>(json)) {
            std::ranges::sort(*ids);
            return std::move(*ids);
        }
        return {};
    case PropertyType::Position:
        return readAs<Place>(json);
    case PropertyType::Path:
        return readAs<PlaceList>(json);
    case PropertyType::Items:
        return readItems(json);
    default:
        return readAs<Properties>(json);
    }
}

std::optional<JsonValue> findField(JsonObject& entry, std::string_view key, int sinceVersion) {
    return sinceVersion > 1 ? entry.findAdded(key, sinceVersion) : entry.find(key);
}

/// The field that holds the id, if `entry` is an entity of the type that `definition` describes.
std::optional<JsonValue> findIdField(JsonObject& entry, const EntityDefinition& definition) {
    // An entry of an unknown kind may have a field such as `region`, so a list of places is required too.
    const PropertyDefinition& geometry = definition.getGeometryProperty();
    return geometry.type == PropertyType::Position || entry.has(geometry.key)
               ? findField(entry, definition.id.text, definition.sinceVersion)
               : std::nullopt;
}

/// An object's placement follows from the geometry fields of its entry.
const EntityDefinition& findObjectDefinition(const JsonObject& entry) {
    for (const Placement placement : {Placement::Area, Placement::Path}) {
        if (const auto& definition = GameObject::getDefinition(placement);
            !entry.has("at") && entry.has(definition->getGeometryProperty().key)) {
            return *definition;
        }
    }
    return *GameObject::getDefinition(entry.has("side") ? Placement::Edge : Placement::Tile);
}

} // namespace

JsonLine writeEntityLine(const Entity& entity, const Entity& defaults, const Grid& grid) {
    const EntityDefinition& definition = entity.getDefinition();
    JsonLine line;
    line.add(definition.id.text, entity.getId());
    for (const PropertyDefinition& property : definition.properties) {
        if (property.presence != FieldPresence::OmitDefault || property.isGeometry() ||
            property.type == PropertyType::Name || property.getValue(entity) != property.getValue(defaults)) {
            line.add(property.key, RawJson{writePropertyValue(property, entity, grid)});
        }
    }
    return line.addExtras(entity.getUnknownFields());
}

void writeEntityFields(JsonLine& line, const Entity& entity, const Entity& baseline, const Grid& grid) {
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        if (property.isGeometry() || property.type == PropertyType::CustomProperties) {
            continue;
        }
        const PropertyDefinition* const other = baseline.getDefinition().findProperty(property.key);
        if (other == nullptr || property.getValue(entity) != other->getValue(baseline)) {
            line.add(property.key, RawJson{writePropertyValue(property, entity, grid)});
        }
    }
    line.addExtras(entity.getUnknownFields());
}

void readEntityFields(JsonObject& fields, Entity& entity, const Grid& grid) {
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        if (property.isGeometry() || property.type == PropertyType::CustomProperties) {
            continue;
        }
        if (const auto field = fields.find(property.key)) {
            property.setValue(entity, readPropertyValue(property, *field, grid));
        }
    }
    entity.setUnknownFields(fields.rest());
}

EntityReader::EntityReader(Level& level) : m_level(level) {
    for (const EntityStore* const store : level.getEntityStores()) {
        m_stores.push_back({store->shareDefinition()});
    }
}

bool EntityReader::readEntry(JsonObject& entry) {
    for (PendingStore& store : m_stores) {
        if (const auto id = findIdField(entry, *store.definition)) {
            if (std::ssize(store.entities) == store.definition->maxCount) {
                const Diagnostic error = describeCountLimit(*store.definition);
                entry.value().throwFormatError(error.code, error.messageTemplate, error.arguments);
            }
            store.entities.push_back(readEntity(entry, store, *id));
            return true;
        }
    }
    return false;
}

EntityReader::PendingEntity EntityReader::readEntity(JsonObject& entry, PendingStore& store,
                                                     const JsonValue& id) const {
    const EntityDefinition& definition =
        store.definition->id.text == GameObject::typeId ? findObjectDefinition(entry) : *store.definition;
    PendingEntity pending{definition.createDefault(), entry.value().location()};
    pending.entity.setId(id.text());
    for (const PropertyDefinition& property : definition.properties) {
        const auto field = property.presence == FieldPresence::Required || property.isGeometry()
                               ? entry.get(property.key)
                               : findField(entry, property.key, property.sinceVersion);
        if (field && property.type == PropertyType::Area) {
            pending.areas.push_back({&property, readAreaRows(*field, store.remainingPlaceCount)});
        } else if (field) {
            property.setValue(pending.entity, readPropertyValue(property, *field, m_level.grid()));
        } else if (property.type == PropertyType::Name) {
            property.setValue(pending.entity, id.text());
        }
    }
    pending.entity.setUnknownFields(entry.rest());
    return pending;
}

void EntityReader::finish(std::vector<Diagnostic>& warnings) {
    for (PendingStore& pendingStore : m_stores) {
        EntityStore& store = m_level.getStore(pendingStore.definition->createDefault());
        std::vector<PendingEntity*> duplicates;
        for (PendingEntity& pending : pendingStore.entities) {
            for (const PendingArea& area : pending.areas) {
                area.property->setValue(pending.entity, expandSpans(area.spans));
            }
            if (store.findEntity(pending.entity.getId()) == nullptr) {
                store.setEntity(std::move(pending.entity));
            } else {
                duplicates.push_back(&pending);
            }
        }
        std::map<std::string, int> lastNumbers;
        for (PendingEntity* const duplicate : duplicates) {
            Entity& entity = duplicate->entity;
            const std::string repeatedId = entity.getId();
            int& number = lastNumbers.try_emplace(repeatedId, 1).first->second;
            while (store.findEntity(entity.getId()) != nullptr) {
                entity.setId(repeatedId + '-' + std::to_string(++number));
            }
            warnings.push_back({"duplicate-id",
                                ESCARP_TR("the id \"%1\" is used twice, so this one is now \"%2\""),
                                {repeatedId, entity.getId()},
                                duplicate->location});
            store.setEntity(std::move(entity));
        }
    }
}

} // namespace escarp
