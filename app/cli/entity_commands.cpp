#include "app/cli/entity_commands.h"

#include "app/storage/file_value_paths.h"
#include "core/formats/json/json_writing.h"
#include "core/model/entity_values.h"

namespace escarp::cli {
namespace {

/// As `--set` reads it back, and without the tags that the level file needs.
RawJson formatPlainValue(const PropertyValue& value) {
    if (const auto* const colour = std::get_if<ColourValue>(&value)) {
        return colourJson(colour->rgb);
    }
    if (const auto* const reference = std::get_if<EntityReference>(&value)) {
        return {toJson(reference->id)};
    }
    if (const auto* const place = std::get_if<Place>(&value)) {
        return {toJson(JsonLine().add("x", place->x).add("y", place->y).add("layer", place->layer))};
    }
    if (const auto* const list = std::get_if<PropertyList>(&value)) {
        std::vector<RawJson> items(list->items.size());
        std::ranges::transform(list->items, items.begin(), formatPlainValue);
        return {toJson(items)};
    }
    return propertyJson(value);
}

/// An object's type, or else the store: `unit`, `link`, `region` or `lane`.
std::string getListedType(const Entity& entity) {
    const std::string& store = entity.getDefinition().id.text;
    return store == GameObject::typeId ? entity.as<GameObject>().type.text : store;
}

JsonLine describeEntity(const Level& level, const Entity& entity) {
    const EntityDefinition& definition = entity.getDefinition();
    JsonLine line = JsonLine().add("id", entity.getId()).add("type", getListedType(entity));
    if (const auto anchor = getEntityAnchor(entity)) {
        line.add("x", anchor->x).add("y", anchor->y).add("layer", anchor->layer);
    } else {
        line.add("x", RawJson{"null"}).add("y", RawJson{"null"}).add("layer", RawJson{"null"});
    }
    for (const PropertyDefinition& field : definition.properties) {
        if (field.type == PropertyType::Direction) {
            line.add(field.key, level.grid().sideName(field.get<int>(entity)));
        } else if (field.key == "name" || field.key == "sprite") {
            if (const auto text = field.get<std::string>(entity); !text.empty()) {
                line.add(field.key, text);
            }
        } else if (field.type == PropertyType::Reference && field.target.kind != ReferenceTarget::Kind::ObjectType) {
            line.add(field.key == "type" ? "unitType" : field.key, field.get<std::string>(entity));
        }
    }
    if (definition.placement != Placement::Tile && definition.placement != Placement::Edge) {
        line.add("tiles", getEntityPlaces(entity));
    }
    JsonLine values;
    for (const auto& [key, value] : resolveEntityProperties(level, entity)) {
        values.add(key, formatPlainValue(value));
    }
    return line.add("properties", values);
}

void printEntity(const Level& level, const Entity& entity) {
    const std::optional<Place> anchor = getEntityAnchor(entity);
    std::string text = entity.getId() + "  " + getListedType(entity) + (anchor ? " at " + anchor->toString() : "");
    for (const auto& [key, value] : resolveEntityProperties(level, entity)) {
        text.append("  ").append(key).append("=").append(formatPlainValue(value).text);
    }
    printLine(text);
}

} // namespace

ExitStatus runEntities(const LevelInput& input, bool json) {
    OpenedLevel opened = openInput(input, RulesNeed::Readable);
    localizeSharedFileValues(opened.level, QString::fromStdString(input.file));
    printWarnings(opened.warnings);
    std::vector<JsonLine> lines;
    for (const EntityStore* const store : opened.level.getEntityStores()) {
        for (const Entity& entity : *store) {
            json ? lines.push_back(describeEntity(opened.level, entity)) : printEntity(opened.level, entity);
        }
    }
    if (json) {
        printLine(toJson(JsonLine().add("entities", lines)));
    }
    return ExitStatus::Done;
}

} // namespace escarp::cli
