#include "core/formats/level/row_json.h"

#include "core/formats/level/prop_type_json.h"
#include "core/formats/level/rules_json.h"
#include "core/formats/level/tile_words.h"

namespace escarp {
namespace {

/// An entry for each distinct detail, in the order of their first columns.
std::vector<JsonLine> detailLines(const Level& level, int firstX, std::span<const Tile> tiles) {
    std::map<Tile::DetailKey, std::vector<int>> columns;
    std::vector<Tile> firstTiles;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        if (tiles[index].detail != 0) {
            std::vector<int>& list = columns[tiles[index].detail];
            if (list.empty()) {
                firstTiles.push_back(tiles[index]);
            }
            list.push_back(firstX + index);
        }
    }
    std::vector<JsonLine> lines;
    for (const Tile tile : firstTiles) {
        addDetail(lines.emplace_back().add("x", columns[tile.detail]), level.board.detail(tile), level.grid());
    }
    return lines;
}

void readDetails(JsonObject& row, Level& level, Place first, std::span<Tile> tiles) {
    for (const JsonValue& value : row.listOrNone("details")) {
        JsonObject object(value);
        const std::vector<int> columns = object.get("x").integers(-limits::coordinate, limits::coordinate);
        const Tile::DetailKey key = level.board.detailKey(readDetail(object, level.grid()));
        for (const int x : columns) {
            const int index = x - first.x;
            if (index < 0 || index >= std::ssize(tiles) || !tiles[index].exists()) {
                value.throwFormatError("detail-on-hole", ESCARP_TR("there is no tile at %1 to have these details"),
                                       {Place{x, first.y, first.layer}.toString()});
            }
            if (tiles[index].detail != 0) {
                value.throwFormatError("duplicate-cell", ESCARP_TR("tile %1 has details twice"),
                                       {Place{x, first.y, first.layer}.toString()});
            }
            tiles[index].detail = key;
        }
    }
}

} // namespace

void addDetail(JsonLine& line, const TileDetail& detail, const Grid& grid) {
    addPassages(line, detail.overrides);
    if (detail.ramp) {
        line.add("ramp", grid.sideName(detail.ramp->highSide)).add("rise", detail.ramp->rise);
    }
    if (!detail.prop.empty()) {
        line.add("prop", detail.prop);
    }
    if (detail.thickness != 1) {
        line.add("thickness", detail.thickness);
    }
    if (detail.buildable) {
        line.add("buildable", detail.buildable);
    }
    std::vector<JsonLine> walls;
    for (const auto& [side, wall] : detail.walls) {
        JsonLine& fields = walls.emplace_back().add("side", grid.sideName(side));
        if (wall.direction != WallDirection::Both) {
            fields.add("direction", wall.direction);
        }
        if (wall.height) {
            fields.add("height", wall.height);
        }
        addPassages(fields, wall.traversal);
        fields.addExtras(wall.unknownFields);
    }
    if (!walls.empty()) {
        line.add("walls", walls);
    }
    addProperties(line, detail.properties);
    line.addExtras(detail.unknownFields);
}

TileDetail readDetail(JsonObject& object, const Grid& grid) {
    TileDetail detail;
    detail.overrides = readPassages(object);
    if (const auto ramp = object.find("ramp")) {
        detail.ramp = Ramp{ramp->side(grid)};
        object.read("rise", detail.ramp->rise);
    } else if (const auto rise = object.find("rise")) {
        rise->throwFormatError("missing-field", ESCARP_TR("the field \"%1\" is missing"), {"ramp"});
    }
    if (const auto prop = object.find("prop")) {
        detail.prop = readPropTypeId(*prop);
    }
    object.read("thickness", detail.thickness);
    object.readAdded("buildable", detail.buildable);
    for (const JsonValue& value : object.listOrNone("walls")) {
        JsonObject fields(value);
        const auto [entry, isNew] = detail.walls.try_emplace(fields.get("side").side(grid));
        if (!isNew) {
            value.throwFormatError("duplicate-wall", ESCARP_TR("this side has a wall already"));
        }
        fields.read("direction", entry->second.direction);
        fields.readAdded("height", entry->second.height, 3);
        entry->second.traversal = readPassages(fields);
        entry->second.unknownFields = fields.rest();
    }
    object.read("properties", detail.properties);
    detail.unknownFields = object.rest();
    return detail;
}

JsonLine rowLine(const Level& level, Place first, std::span<const Tile> tiles) {
    JsonLine line;
    if (first.layer != 0) {
        line.add("layer", first.layer);
    }
    const TileWords words = wordsFor(level.board, tiles);
    JsonLine key;
    for (const auto& [symbol, terrain] : words.key) {
        key.add(symbol, level.board.terrainId(terrain));
    }
    // The words need no escapes, and they are most of a large file.
    line.add("y", first.y).add("x", first.x).add("tiles", RawJson{'"' + words.text + '"'}).add("key", key);
    if (const auto details = detailLines(level, first.x, tiles); !details.empty()) {
        line.add("details", details);
    }
    if (const auto unknownFields = level.settings.rowUnknownFields.find({0, first.y, first.layer});
        unknownFields != level.settings.rowUnknownFields.end()) {
        line.addExtras(unknownFields->second);
    }
    return line;
}

void readRow(JsonObject& row, Level& level, RowPlacer& placer) {
    const auto layer = row.find("layer");
    const Place first{row.get("x").integer(-limits::coordinate, limits::coordinate),
                      row.get("y").integer(-limits::coordinate, limits::coordinate),
                      layer ? layer->integer(0, limits::layers - 1) : 0};
    TerrainSymbols key;
    for (const auto& [symbol, terrain] : row.get("key").members()) {
        key.emplace_back(symbol, terrain.valueOrThrow(placer.terrainKey({terrain.text()})));
    }
    const JsonValue words = row.get("tiles");
    std::vector<Tile> tiles = words.valueOrThrow(tilesFrom(words.text(), key));
    readDetails(row, level, first, tiles);
    row.value().valueOrThrow(placer.place(first, tiles));
    if (UnknownFields unknownFields = row.rest(); !unknownFields.empty()) {
        level.settings.rowUnknownFields.emplace(Place{0, first.y, first.layer}, std::move(unknownFields));
    }
}

} // namespace escarp
