#include "core/formats/game/game_entities.h"

#include "core/formats/game/game_format.h"
#include "core/formats/game/game_parts.h"
#include "core/formats/game/game_properties.h"
#include "core/formats/level/combat_json.h"
#include "core/formats/level/rules_json.h"
#include "core/model/object_queries.h"

#include <iterator>
#include <set>

namespace escarp {
namespace {

constexpr std::string_view inheritedAccess = "inherit";

JsonLine writeGameUnit(const Level& level, const Unit& unit) {
    const UnitType& baseType = *findById(level.rules.unitTypes, unit.type);
    const PropertyDeclarations& declarations = level.rules.unitTypeProperties;
    Properties values = unit.properties;
    for (const PropertyDeclaration& declaration : declarations) {
        if (const auto own = values.find(declaration.key); own == values.end() || !declaration.accepts(own->second)) {
            values[declaration.key] = resolveProperty(declarations, baseType.properties, declaration.key);
        }
    }
    JsonLine line = JsonLine().add("id", unit.id).add("type", unit.type).add("team", unit.team);
    line.add("at", placeObject(unit.place)).add("facing", level.grid().sideName(unit.facing));
    line.add("orders", unit.orders).add("goal", unit.goal);
    line.add("properties", writeResolvedProperties(values, declarations));
    if (!unit.name.empty()) {
        line.add("name", unit.name);
    }
    if (unit.health || unit.move || unit.items || unit.attack != 0 || unit.defence != 0) {
        std::vector<Item> items = unit.items.value_or(baseType.loadout.items);
        for (Item& item : items) {
            item.unknownFields.clear();
        }
        JsonLine stats = JsonLine().add("health", unit.health.value_or(baseType.loadout.health));
        stats.add("move", unit.move.value_or(baseType.move)).add("attack", unit.attack).add("defence", unit.defence);
        line.add("stats", stats.add("items", writeItemLines(items)));
    }
    if (!unit.isOnBoard()) {
        line.add("arrivalTurn", unit.arrivalTurn).add("group", unit.group);
    }
    return line;
}

/// Calls `visit(name, field)` for each field of an `Interaction`.
constexpr auto visitGameInteraction = [](auto& interaction, const auto& visit) {
    visit("kind", interaction.kind);
    visit("stateProperty", interaction.stateKey);
    visit("lockProperty", interaction.lockKey);
    visit("sealedProperty", interaction.sealedKey);
    visit("targetsProperty", interaction.targetsKey);
    visit("healthProperty", interaction.healthKey);
    visit("holderProperty", interaction.holderKey);
};

JsonLine writeGameObjectType(const Rules& rules, const ObjectType& type) {
    JsonLine line = namedLine(type).add("icon", type.icon).add("colour", colourJson(type.colour));
    line.add("shape", type.shape).add("placement", type.placement).add("footprint", type.footprint);
    line.add("properties", writeGameDeclarations(type.properties));
    std::vector<JsonLine> effects;
    for (const ObjectEffect& effect : type.effects) {
        JsonLine& fields = effects.emplace_back();
        fields.add("condition", writeGameProperty(effect.conditionKey, effect.conditionValue));
        fields.add("passages", writeEffectPassages(rules, effect.traversal)).add("blocksSight", effect.blocksSight);
    }
    JsonLine interaction;
    visitGameInteraction(type.interaction,
                         [&](std::string_view name, const auto& field) { interaction.add(name, field); });
    return line.add("effects", effects).add("interaction", interaction);
}

void readGameObjectType(JsonObject& fields, ObjectType& type) {
    fields.read("icon", type.icon);
    fields.read("colour", type.colour);
    fields.read("shape", type.shape);
    fields.read("placement", type.placement);
    fields.read("footprint", type.footprint);
    type.properties = readGameDeclarations(fields.get("properties").list());
    for (const JsonValue& value : fields.get("effects").list()) {
        JsonObject effect(value);
        auto [key, conditionValue] = readGameProperty(effect.get("condition"));
        type.effects.push_back({std::move(key), std::move(conditionValue), readEffectPassages(effect.get("passages")),
                                effect.get("blocksSight").flag()});
    }
    JsonObject interaction(fields.get("interaction"));
    visitGameInteraction(type.interaction, [&](std::string_view name, auto& field) { interaction.read(name, field); });
}

JsonLine writeGameObject(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    const PropertyDeclarations none;
    const PropertyDeclarations& declarations = type != nullptr ? type->properties : none;
    std::vector<JsonLine> tiles;
    std::ranges::transform(getCoveredPlaces(level, object), std::back_inserter(tiles), placeObject);
    JsonLine line = JsonLine().add("id", object.id).add("type", object.type).add("placement", object.placement);
    line.add("at", placeObject(object.places.empty() ? Place() : object.places.front()));
    line.add("side", level.grid().sideName(object.side)).add("team", object.team).add("tiles", tiles);
    if (!object.name.empty()) {
        line.add("name", object.name);
    }
    if (!object.sprite.empty()) {
        line.add("sprite", object.sprite);
    }
    return line.add("properties", writeResolvedProperties(object.properties, declarations));
}

} // namespace

std::vector<JsonLine> writeEffectPassages(const Rules& rules, const TraversalTable& table) {
    std::vector<JsonLine> lines;
    for (const MovementType& type : rules.movementTypes) {
        if (const auto [cost, access] = table.resolveEntry(type.id); cost || access) {
            JsonLine& line = lines.emplace_back().add("movementType", type.id);
            line.add("cost", cost.value_or(Cost::points(gameNone)));
            line.add("access", access ? nameOf(*access) : inheritedAccess);
        }
    }
    return lines;
}

TraversalTable readEffectPassages(const JsonValue& list) {
    TraversalTable table;
    for (const JsonValue& value : list.list()) {
        JsonObject fields(value);
        TraversalOverride entry;
        if (const JsonValue cost = fields.get("cost"); cost.number() != gameNone) {
            entry.cost = cost.cost();
        }
        if (const JsonValue access = fields.get("access"); access.text() != inheritedAccess) {
            access.readInto(entry.access);
        }
        table.setEntry({fields.get("movementType").text()}, entry);
    }
    return table;
}

void addGameUnits(JsonWriter& writer, const Level& level) {
    std::vector<const Unit*> reinforcements;
    writer.openList("units");
    for (const auto& [id, unit] : level.units) {
        unit.isOnBoard() ? writer.append(writeGameUnit(level, unit)) : reinforcements.push_back(&unit);
    }
    writer.close();
    if (!reinforcements.empty()) {
        writer.addList("reinforcements", reinforcements, [&](const Unit* unit) { return writeGameUnit(level, *unit); });
    }
}

void readGameUnit(JsonObject& fields, const Level& level, Unit& unit) {
    fields.get("type").readInto(unit.type);
    fields.get("team").readInto(unit.team);
    unit.place = readPlaceObject(fields.get("at"));
    unit.facing = fields.get("facing").side(level.grid());
    fields.read("orders", unit.orders);
    fields.read("goal", unit.goal);
    unit.properties = readOwnProperties(fields);
    fields.read("name", unit.name);
    fields.read("arrivalTurn", unit.arrivalTurn);
    fields.read("group", unit.group);
    if (const auto value = fields.find("stats")) {
        JsonObject stats(*value);
        unit.health = stats.get("health").integer();
        unit.move = stats.get("move").cost();
        unit.attack = stats.get("attack").integer();
        unit.defence = stats.get("defence").integer();
        unit.items = readItems(stats.get("items"));
    }
}

void addGameObjects(JsonWriter& writer, const Level& level) {
    if (level.objects.empty()) {
        return;
    }
    std::set<ObjectTypeId> usedTypes;
    for (const auto& [id, object] : level.objects) {
        usedTypes.insert(object.type);
    }
    writer.openList("entityTypes");
    for (const ObjectType& type : level.rules.objectTypes) {
        if (usedTypes.contains(type.id)) {
            writer.append(writeGameObjectType(level.rules, type));
        }
    }
    writer.close();
    writer.addList("entities", level.objects, [&](const auto& entry) { return writeGameObject(level, entry.second); });
}

void readGameObjectTypes(JsonObject& root, Level& level) {
    if (const auto types = root.find("entityTypes")) {
        level.rules.objectTypes = readNamedEntries<ObjectType>(*types, readGameObjectType);
    }
}

void readGameObject(JsonObject& fields, const Grid& grid, GameObject& object) {
    fields.get("type").readInto(object.type);
    fields.get("placement").readInto(object.placement);
    fields.get("team").readInto(object.team);
    fields.read("name", object.name);
    fields.read("sprite", object.sprite);
    object.properties = readOwnProperties(fields);
    if (object.placement == Placement::Tile || object.placement == Placement::Edge) {
        object.places = {readPlaceObject(fields.get("at"))};
        object.side = fields.get("side").side(grid);
    } else {
        std::ranges::transform(fields.get("tiles").list(), std::back_inserter(object.places), readPlaceObject);
    }
}

} // namespace escarp
