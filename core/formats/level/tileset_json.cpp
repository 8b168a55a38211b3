#include "core/formats/level/tileset_json.h"

#include "core/formats/level/rules_json.h"
#include "core/formats/level/traits_json.h"

namespace escarp {

namespace {

constexpr auto visitTileFields = [](const auto& visit) {
    visit("image", &TileDefinition::path);
    visit("probability", &TileDefinition::probability);
    visit("terrain", &TileDefinition::terrain);
    visit("closedByShape", &TileDefinition::isClosedByShape);
};
constexpr auto visitTransformFields = [](const auto& visit) {
    visit("allowFlipX", &AllowedTransforms::flipX);
    visit("allowFlipY", &AllowedTransforms::flipY);
    visit("allowRotation", &AllowedTransforms::rotation);
    visit("preferOriginal", &AllowedTransforms::prefersOriginal);
};
constexpr auto visitTilesetFields = [](const auto& visit) {
    visit("kind", &Tileset::kind);
    visit("image", &Tileset::path);
    visit("source", &Tileset::source);
    visit("margin", &Tileset::margin);
    visit("spacing", &Tileset::spacing);
    visit("scaling", &Tileset::scaling);
    visit("transparentTiles", &Tileset::transparentTiles);
    visit("centred", &Tileset::isCentred);
};

JsonLine writeTileLine(const std::pair<const int, TileDefinition>& entry) {
    const auto& [tile, definition] = entry;
    JsonLine line = JsonLine().add("id", tile);
    addNonDefaultFields(line, definition, visitTileFields);
    if (const auto [origin, size] = definition.rect; definition.rect != PixelRect{}) {
        line.add("rect", std::vector{origin.x, origin.y, size.width, size.height});
    }
    if (definition.origin != PixelPoint{}) {
        line.add("origin", std::vector{definition.origin.x, definition.origin.y});
    }
    std::vector<std::vector<int>> frames;
    std::ranges::transform(definition.animation, std::back_inserter(frames),
                           [](AnimationFrame frame) { return std::vector{frame.tile, frame.durationMs}; });
    if (!frames.empty()) {
        line.add("animation", frames);
    }
    if (definition.traits != CellTraits{}) {
        line.add("traits", writeTraitsLine(definition.traits));
    }
    return line.addExtras(definition.unknownFields);
}

void appendTerrainSet(JsonWriter& writer, const TerrainSet& set) {
    writer.appendObject();
    writer.add("id", set.id);
    writer.add("name", set.name);
    writer.add("type", set.type);
    writer.add("shape", set.shape);
    writer.addList("colours", set.colours, [](const TerrainColour& colour) {
        JsonLine line = JsonLine().add("name", colour.name).add("colour", colourJson(colour.colour));
        if (colour.probability != 1) {
            line.add("probability", colour.probability);
        }
        return line.addExtras(colour.unknownFields);
    });
    writer.addList("patterns", set.patterns, [&](const auto& entry) {
        std::vector<int> numbers{entry.first};
        numbers.append_range(std::span(entry.second.colours).first(set.getSlotCount()));
        return numbers;
    });
    writer.addExtras(set.unknownFields);
    writer.close();
}

template <typename Value>
Value& insertTileEntry(std::map<int, Value>& entries, int tile, const JsonValue& value) {
    const auto [entry, isNew] = entries.try_emplace(tile);
    if (!isNew) {
        value.throwFormatError("duplicate-id", ESCARP_TR("the id \"%1\" is used twice"), {std::to_string(tile)});
    }
    return entry->second;
}

void readTerrainSet(JsonObject& fields, TerrainSet& set) {
    fields.read("type", set.type);
    fields.read("shape", set.shape);
    for (const JsonValue& value : fields.listOrNone("colours")) {
        JsonObject colourFields(value);
        TerrainColour& colour = set.colours.emplace_back();
        colourFields.read("name", colour.name);
        colourFields.read("colour", colour.colour);
        colourFields.read("probability", colour.probability);
        colour.unknownFields = colourFields.rest();
    }
    for (const JsonValue& value : fields.listOrNone("patterns")) {
        const int tile = readIntegerTuple(value, 1 + set.getSlotCount(), limits::tileId).front();
        TerrainPattern& pattern = insertTileEntry(set.patterns, tile, value);
        const std::vector<JsonValue> numbers = value.list();
        for (int slot = 0; slot < set.getSlotCount(); ++slot) {
            pattern.colours[slot] = static_cast<std::uint8_t>(numbers[slot + 1].integer(0, limits::terrainColours));
        }
    }
}

void readTileDefinition(const JsonValue& value, Tileset& tileset) {
    JsonObject fields(value);
    TileDefinition& definition = insertTileEntry(tileset.tiles, fields.get("id").integer(0, limits::tileId), value);
    readOptionalFields(fields, definition, visitTileFields);
    if (const auto rect = fields.find("rect")) {
        const std::vector<int> numbers = readIntegerTuple(*rect, 4);
        definition.rect = {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    }
    if (const auto origin = fields.find("origin")) {
        const std::vector<int> numbers = readIntegerTuple(*origin, 2);
        definition.origin = {numbers[0], numbers[1]};
    }
    for (const JsonValue& frame : fields.listOrNone("animation")) {
        const std::vector<int> numbers = readIntegerTuple(frame, 2, limits::tileId);
        definition.animation.push_back({numbers[0], numbers[1]});
    }
    if (const auto traits = fields.find("traits")) {
        definition.traits = readCellTraits(*traits);
    }
    definition.unknownFields = fields.rest();
}

void readTilesetFields(JsonObject& fields, Tileset& tileset) {
    const auto readPair = [&]<typename Pair>(std::string_view name, Pair& target) {
        if (const auto value = fields.find(name)) {
            const std::vector<int> numbers = readIntegerTuple(*value, 2);
            target = Pair{numbers[0], numbers[1]};
        }
    };
    readOptionalFields(fields, tileset, visitTilesetFields);
    std::ranges::sort(tileset.transparentTiles);
    readOptionalFields(fields, tileset.transforms, visitTransformFields);
    readPair("tileSize", tileset.tileSize);
    readPair("imageSize", tileset.imageSize);
    readPair("tileOffset", tileset.tileOffset);
    fields.read("transparentColour", tileset.transparentColour);
    for (const JsonValue& value : fields.listOrNone("tiles")) {
        readTileDefinition(value, tileset);
    }
    if (const auto sets = fields.find("terrainSets")) {
        tileset.terrainSets = readNamedEntries<TerrainSet>(*sets, readTerrainSet);
    }
}

} // namespace

void appendTileset(JsonWriter& writer, const Tileset& tileset) {
    const auto addPair = [&](std::string_view name, int first, int second) {
        if (first != 0 || second != 0) {
            writer.add(name, std::vector{first, second});
        }
    };
    writer.appendObject();
    writer.add("id", tileset.id);
    writer.add("name", tileset.name);
    addNonDefaultLines(writer, tileset, visitTilesetFields);
    addPair("imageSize", tileset.imageSize.width, tileset.imageSize.height);
    addPair("tileSize", tileset.tileSize.width, tileset.tileSize.height);
    addPair("tileOffset", tileset.tileOffset.x, tileset.tileOffset.y);
    if (tileset.transparentColour) {
        writer.add("transparentColour", colourJson(*tileset.transparentColour));
    }
    addNonDefaultLines(writer, tileset.transforms, visitTransformFields);
    if (!tileset.tiles.empty()) {
        writer.addList("tiles", tileset.tiles, writeTileLine);
    }
    if (!tileset.terrainSets.empty()) {
        writer.openList("terrainSets");
        for (const TerrainSet& set : tileset.terrainSets) {
            appendTerrainSet(writer, set);
        }
        writer.close();
    }
    writer.addExtras(tileset.unknownFields);
    writer.close();
}

std::vector<Tileset> readTilesets(const JsonValue& list) {
    return readNamedEntries<Tileset>(list, readTilesetFields);
}

} // namespace escarp
