#include "core/formats/board_rows.h"
#include "core/formats/game/game_content.h"
#include "core/formats/game/game_entities.h"
#include "core/formats/game/game_format.h"
#include "core/formats/game/game_properties.h"
#include "core/formats/game/game_scenario.h"
#include "core/formats/level/combat_json.h"
#include "core/formats/level/prop_type_json.h"
#include "core/formats/level/rules_json.h"
#include "core/model/validation.h"

#include <iterator>

namespace escarp {
namespace {

/// The table that turns `baseOf(type)` into the listed passages.
template <typename BaseOf>
TraversalTable tableGiving(const JsonValue& list, const BaseOf& baseOf) {
    TraversalTable table;
    for (const JsonValue& value : list.list()) {
        JsonObject object(value);
        const MovementTypeId type{object.get("movementType").text()};
        const TraversalRule base = baseOf(type);
        TraversalRule traversalRule{object.get("cost").cost()};
        object.get("access").readInto(traversalRule.access);
        table.setEntry(type,
                       {traversalRule.cost != base.cost ? std::optional(traversalRule.cost) : std::nullopt,
                        traversalRule.access != base.access ? std::optional(traversalRule.access) : std::nullopt});
    }
    return table;
}

void readResolvedRegion(JsonObject& object, Region& region) {
    object.get("name").readInto(region.name);
    object.get("kind").readInto(region.kind);
    object.get("team").readInto(region.team);
    object.read("party", region.party);
    region.properties = readOwnProperties(object);
    for (const JsonValue& value : object.get("rows").list()) {
        JsonObject row(value);
        const int y = row.get("y").integer(-limits::coordinate, limits::coordinate);
        const int layer = row.get("layer").integer(0, limits::layers - 1);
        for (const int x : row.get("columns").integers(-limits::coordinate, limits::coordinate)) {
            region.places.push_back({x, y, layer});
        }
    }
    std::ranges::sort(region.places);
}

void readResolvedLane(JsonObject& object, Lane& lane) {
    object.get("name").readInto(lane.name);
    std::ranges::transform(object.get("stops").list(), std::back_inserter(lane.stops), readPlaceObject);
    lane.wave = readWave(object);
    lane.properties = readOwnProperties(object);
    for (const JsonValue& route : object.get("routes").list()) {
        JsonObject(route).get("creep").readInto(lane.creeps.emplace_back());
    }
}

Rules readResolvedRules(const JsonValue& value) {
    JsonObject object(value);
    Rules rules = readRules(object, readPropertyList);
    rules.unknownFields = object.rest();
    rules.unknownFields.erase("art"); // No export has these two, and a level file has its own.
    rules.unknownFields.erase("conflicts");
    for (const auto& [name, member] : gameDeclarationLists) {
        rules.*member = readGameDeclarations(object.listOrNone(name));
        rules.unknownFields.erase(name);
    }
    auto prop = rules.propTypes.begin();
    for (const JsonValue& entry : object.listOrNone("propTypes")) {
        prop->traversal = readEffectPassages(JsonObject(entry).get("passages"));
        (prop++)->unknownFields.erase("passages");
    }
    auto terrain = rules.terrains.begin();
    for (const JsonValue& entry : object.get("terrains").list()) {
        terrain->traversal =
            tableGiving(JsonObject(entry).get("passages"), [](const auto&) { return TraversalRule{}; });
        terrain->unknownFields.erase("passages");
        ++terrain;
    }
    for (UnitType& type : rules.unitTypes) {
        type.climb = type.climb == gameNone ? std::nullopt : type.climb;
        type.drop = type.drop == gameNone ? std::nullopt : type.drop;
    }
    valueOrThrow(checkRules(rules));
    return rules;
}

/// A tile of this kind, at height 0.
Tile readTileKind(const JsonValue& value, Level& level, RowPlacer& placer) {
    JsonObject object(value);
    TileDetail detail{.properties = readOwnProperties(object)};
    detail.prop = readPropTypeId(object.get("prop"));
    object.read("propType", detail.prop);
    object.get("thickness").readInto(detail.thickness);
    if (const JsonValue ramp = object.get("ramp"); ramp.text() != "none") {
        detail.ramp = Ramp{ramp.side(level.grid()), object.get("rise").integer()};
    }
    for (const JsonValue& entry : object.get("walls").list()) {
        JsonObject fields(entry);
        Wall& wall = detail.walls[fields.get("side").side(level.grid())];
        fields.get("direction").readInto(wall.direction);
        fields.read("height", wall.height);
        wall.traversal =
            tableGiving(fields.get("passages"), [](const auto& type) { return Wall{}.traversalRule(type); });
    }
    Tile tile{0, value.valueOrThrow(placer.terrainKey({object.get("terrain").text()})), level.board.detailKey(detail)};
    detail.overrides =
        tableGiving(object.get("passages"), [&](const auto& type) { return level.traversalRuleOf(tile, type); });
    if (const auto buildable = object.find("buildable"); buildable && buildable->flag() != level.isBuildable(tile)) {
        detail.buildable = buildable->flag();
    }
    tile.detail = level.board.detailKey(detail);
    return tile;
}

void readSurfaces(JsonObject& root, Level& level) {
    RowPlacer placer(level.board);
    std::vector<Tile> tileKinds;
    for (const JsonValue& value : root.get("tileKinds").list()) {
        tileKinds.push_back(readTileKind(value, level, placer));
    }
    for (const JsonValue& value : root.get("surfaces").list()) {
        JsonObject row(value);
        const std::vector<int> kinds = row.get("kinds").integers(gameNone, static_cast<int>(tileKinds.size()) - 1);
        const std::vector<int> heights = row.get("heights").integers(-limits::height, limits::height);
        if (kinds.size() != heights.size()) {
            value.throwFormatError("bad-value", ESCARP_TR("the row has %1 kinds but %2 heights"),
                                   {std::to_string(kinds.size()), std::to_string(heights.size())});
        }
        std::vector<Tile> tiles(kinds.size());
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (kinds[index] != gameNone) {
                tiles[index] = tileKinds[kinds[index]];
                tiles[index].height = static_cast<std::int16_t>(heights[index]);
            }
        }
        value.valueOrThrow(placer.place(readPlaceObject(value), tiles));
    }
    // The level's objects bring their effects back.
    for (const JsonValue& value : root.listOrNone("baseTiles")) {
        const Place place = readPlaceObject(value);
        Tile tile = level.board.at(place);
        if (!tile.exists()) {
            value.throwFormatError("no-tile", ESCARP_TR("there is no tile at %1"), {place.toString()});
        }
        tile.detail =
            tileKinds[JsonObject(value).get("kind").integer(0, static_cast<int>(tileKinds.size()) - 1)].detail;
        level.board.set(place, tile);
    }
}

/// Reads the entities of one store. `readOwn` reads the fields after the id.
template <typename Store, typename ReadOwn>
void readById(const std::vector<JsonValue>& list, Store& store, const ReadOwn& readOwn) {
    for (const JsonValue& value : list) {
        JsonObject object(value);
        const typename Store::key_type id{object.get("id").text()};
        if (store.contains(id)) {
            value.throwFormatError("duplicate-id", ESCARP_TR("the id \"%1\" is used twice"), {id.text});
        }
        typename Store::value_type::second_type entity{.id = id};
        readOwn(object, entity);
        store.emplace(id, std::move(entity));
    }
}

} // namespace

Level readGameLevel(JsonObject& root) {
    root.expectFormat(gameFormatName, gameFormatVersion);

    Level level{readSettings(root), readResolvedRules(root.get("rules"))};
    level.settings.properties = readOwnProperties(root);
    readSurfaces(root, level);
    readById(root.listOrNone("regions"), level.regions, readResolvedRegion);
    readById(root.listOrNone("lanes"), level.lanes, readResolvedLane);
    const auto readUnit = [&](JsonObject& object, Unit& unit) { readGameUnit(object, level, unit); };
    readById(root.get("units").list(), level.units, readUnit);
    readById(root.listOrNone("reinforcements"), level.units, readUnit);
    readGameObjectTypes(root, level);
    readById(root.listOrNone("entities"), level.objects,
             [&](JsonObject& fields, GameObject& object) { readGameObject(fields, level.grid(), object); });
    if (const auto scenario = root.find("scenario")) {
        level.settings.scenario = readGameScenario(*scenario);
    }
    readById(root.get("links").list(), level.links, [&](JsonObject& object, Link& link) {
        object.get("kind").readInto(link.kind);
        link.from = readPlaceObject(object.get("from"));
        link.to = readPlaceObject(object.get("to"));
        object.get("twoWay").readInto(link.twoWay);
        object.get("cost").readInto(link.cost);
        object.get("allowed").readInto(link.allowed.emplace());
        std::ranges::sort(*link.allowed);
    });
    valueOrThrow(checkLevel(level));
    return level;
}

} // namespace escarp
