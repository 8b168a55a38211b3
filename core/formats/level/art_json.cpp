#include "core/formats/level/art_json.h"

#include "core/formats/level/model_json.h"
#include "core/formats/level/tileset_json.h"
#include "core/model/asset_path.h"
#include "core/model/merge_conflicts.h"

#include <charconv>

namespace escarp {
namespace {

/// `town:12x`
std::string formatTileReference(const ArtTile& tile) {
    std::string text = tile.tileset.text + ':';
    appendTileWord(text, tile.tile, tile.transform);
    return text;
}

ArtTile readTileReference(const JsonValue& value) {
    const std::string& text = value.text();
    const std::size_t colon = text.rfind(':');
    std::optional<ArtTile> tile = colon != std::string::npos ? parseTileWord(text.substr(colon + 1)) : std::nullopt;
    if (!tile) {
        value.throwFormatError("bad-tile", ESCARP_TR("\"%1\" is not a tile reference; expected a form like \"%2\""),
                               {text, "town:12"});
    }
    tile->tileset.text = text.substr(0, colon);
    return *tile;
}

JsonLine writeTerrainArtLine(const std::pair<const TerrainId, TerrainArt>& entry) {
    const auto& [terrain, art] = entry;
    JsonLine line = JsonLine().add("terrain", terrain);
    for (const auto& [name, tiles] : {std::pair("top", &art.top), std::pair("side", &art.side)}) {
        std::vector<std::string> references(tiles->size());
        std::ranges::transform(*tiles, references.begin(), formatTileReference);
        if (!references.empty()) {
            line.add(name, references);
        }
    }
    if (art.autotile) {
        line.add("tileset", art.autotile->tileset).add("terrainSet", art.autotile->terrainSet);
        line.add("colour", art.autotile->colour);
        if (art.autotile->priority != 0) {
            line.add("priority", art.autotile->priority);
        }
    }
    return line.addExtras(art.unknownFields);
}

TerrainArt readTerrainArt(JsonObject& fields) {
    TerrainArt art;
    std::ranges::transform(fields.listOrNone("top"), std::back_inserter(art.top), readTileReference);
    std::ranges::transform(fields.listOrNone("side"), std::back_inserter(art.side), readTileReference);
    if (const auto set = fields.find("terrainSet")) {
        art.autotile = Autotile{{fields.get("tileset").text()}, {set->text()}, fields.get("colour").integer()};
        fields.read("priority", art.autotile->priority);
    }
    art.unknownFields = fields.rest();
    return art;
}

void addSprites(JsonWriter& writer, const ArtLibrary& library) {
    writer.openObject("sprites");
    for (const auto& [subject, tile] : library.sprites) {
        writer.add(std::string(nameOf(subject.kind)) + ':' + subject.id, formatTileReference(tile));
    }
    writer.close();
}

void readSprites(const JsonValue& object, ArtLibrary& library) {
    constexpr auto kinds = enumNames<ArtSubjectKind>;
    for (const auto& [key, value] : object.members()) {
        const std::size_t colon = key.find(':');
        const auto index = static_cast<std::size_t>(std::ranges::find(kinds, key.substr(0, colon)) - kinds.begin());
        if (colon == std::string::npos || index == kinds.size()) {
            value.throwFormatError("bad-value", ESCARP_TR("\"%1\" is not one of: %2"),
                                   {key, "unitType:ID, entityType:ID, prop:ID, named:ID"});
        }
        library.sprites[{static_cast<ArtSubjectKind>(index), key.substr(colon + 1)}] = readTileReference(value);
    }
}

Rules withMappedAssetPaths(Rules rules, const std::string& directory, const auto& convertPath) {
    if (!rules.art->empty()) {
        remapAssetPaths(rules.art.detach(), [&](const std::string& path) { return convertPath(path, directory); });
    }
    for (std::size_t index = 0; index < rules.conflicts->sets.size(); ++index) {
        ArtLibrary& art = rules.conflicts.detach().sets[index].theirs.rules.art.detach();
        remapAssetPaths(art, [&](const std::string& path) { return convertPath(path, directory); });
    }
    return rules;
}

} // namespace

void appendTileWord(std::string& text, int tile, ArtTransform transform) {
    text += std::to_string(tile);
    if (transform != ArtTransform{}) {
        text.append(transform.flipX ? "x" : "").append(transform.flipY ? "y" : "");
        text += transform.rotation != 0 ? 'r' + std::to_string(transform.rotation) : std::string();
    }
}

std::optional<ArtTile> parseTileWord(std::string_view word) {
    const auto takeCharacter = [&](char character) {
        const bool isPresent = word.starts_with(character);
        word.remove_prefix(isPresent ? 1 : 0);
        return isPresent;
    };
    const auto takeNumber = [&] {
        int number = -1;
        const char* const begin = std::to_address(word.begin());
        word.remove_prefix(std::from_chars(begin, begin + word.size(), number).ptr - begin);
        return number;
    };
    ArtTile tile{.tile = takeNumber()};
    tile.transform.flipX = takeCharacter('x');
    tile.transform.flipY = takeCharacter('y');
    const int rotation = takeCharacter('r') ? takeNumber() : 0;
    if (!word.empty() || tile.tile < 0 || tile.tile > limits::tileId || rotation < 0 || rotation >= 360 ||
        rotation % ArtTransform::rotationStep != 0) {
        return std::nullopt;
    }
    tile.transform.rotation = static_cast<std::int16_t>(rotation);
    return tile;
}

std::vector<int> readIntegerTuple(const JsonValue& value, std::size_t count, int maxMagnitude) {
    std::vector<int> numbers = value.integers(-maxMagnitude, maxMagnitude);
    if (numbers.size() != count) {
        value.throwFormatError("bad-value", ESCARP_TR("the list has %1 numbers; expected %2"),
                               {std::to_string(numbers.size()), std::to_string(count)});
    }
    return numbers;
}

void addArtLibrary(JsonWriter& writer, const ArtLibrary& library) {
    if (library.empty()) {
        return;
    }
    writer.openObject("art");
    if (!library.tilesets.empty()) {
        writer.openList("tilesets");
        for (const Tileset& tileset : library.tilesets) {
            appendTileset(writer, tileset);
        }
        writer.close();
    }
    if (!library.terrains.empty()) {
        writer.addList("terrains", library.terrains, writeTerrainArtLine);
    }
    if (!library.sprites.empty()) {
        addSprites(writer, library);
    }
    addModelArt(writer, library.models);
    writer.addExtras(library.unknownFields);
    writer.close();
}

ArtLibrary readArtLibrary(const JsonValue& value) {
    JsonObject object(value);
    ArtLibrary library;
    if (const auto tilesets = object.find("tilesets")) {
        library.tilesets = readTilesets(*tilesets);
    }
    for (const JsonValue& entry : object.listOrNone("terrains")) {
        JsonObject fields(entry);
        const TerrainId terrain{fields.get("terrain").text()};
        if (!library.terrains.emplace(terrain, readTerrainArt(fields)).second) {
            entry.throwFormatError("duplicate-id", ESCARP_TR("the id \"%1\" is used twice"), {terrain.text});
        }
    }
    if (const auto sprites = object.find("sprites")) {
        readSprites(*sprites, library);
    }
    library.models = readModelArt(object);
    library.unknownFields = object.rest();
    return library;
}

Rules withRelativeAssetPaths(Rules rules, const std::string& directory) {
    return withMappedAssetPaths(std::move(rules), directory, toRelativeAssetPath);
}

Rules withAbsoluteAssetPaths(Rules rules, const std::string& directory) {
    return withMappedAssetPaths(std::move(rules), directory, toAbsoluteAssetPath);
}

} // namespace escarp
