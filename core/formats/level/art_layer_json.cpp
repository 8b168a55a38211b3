#include "core/formats/level/art_json.h"
#include "core/formats/level/art_rows.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/rules_json.h"
#include "core/formats/level/traits_json.h"
#include "core/formats/word_cache.h"

#include <charconv>
#include <set>

namespace escarp {
namespace {

constexpr auto visitProjectionFields = [](const auto& visit) {
    visit("kind", &ArtProjection::kind);
    visit("hexSideLength", &ArtProjection::hexSideLength);
    visit("renderOrder", &ArtProjection::renderOrder);
    visit("staggerColumns", &ArtProjection::staggersColumns);
    visit("staggerEven", &ArtProjection::staggersEven);
    visit("stepPixels", &ArtProjection::stepPixels);
};
constexpr auto visitLayerFields = [](const auto& visit) {
    visit("visible", &ArtLayerSettings::isVisible);
    visit("locked", &ArtLayerSettings::isLocked);
    visit("opacity", &ArtLayerSettings::opacity);
    visit("followsHeight", &ArtLayerSettings::followsHeight);
};

JsonLine writeProjectionLine(const ArtProjection& projection) {
    JsonLine line;
    addNonDefaultFields(line, projection, visitProjectionFields);
    if (projection.tileSize != PixelSize{}) {
        line.add("tileSize", std::vector{projection.tileSize.width, projection.tileSize.height});
    }
    if (const CellRect frame = projection.frame; frame != CellRect{}) {
        line.add("frame", std::vector{frame.min.x, frame.min.y, frame.width(), frame.height()});
    }
    if (projection.frameMargins != ArtProjection().frameMargins) {
        line.add("frameMargins", std::vector(std::from_range, projection.frameMargins));
    }
    if (projection.backgroundColour) {
        line.add("background", colourJson(*projection.backgroundColour));
    }
    return line.addExtras(projection.unknownFields);
}

ArtProjection readProjection(const JsonValue& value) {
    JsonObject fields(value);
    ArtProjection projection;
    readOptionalFields(fields, projection, visitProjectionFields);
    if (const auto size = fields.find("tileSize")) {
        const std::vector<int> numbers = readIntegerTuple(*size, 2);
        projection.tileSize = {numbers[0], numbers[1]};
    }
    if (const auto frame = fields.find("frame")) {
        const std::vector<int> numbers = readIntegerTuple(*frame, 4, 4 * limits::coordinate);
        projection.frame = {{numbers[0], numbers[1]}, {numbers[0] + numbers[2] - 1, numbers[1] + numbers[3] - 1}};
    }
    if (const auto margins = fields.find("frameMargins")) {
        std::ranges::copy(readIntegerTuple(*margins, 4, limits::frameMargin), projection.frameMargins.begin());
    }
    fields.read("background", projection.backgroundColour);
    projection.unknownFields = fields.rest();
    return projection;
}

/// Each row lists its own tilesets, so that no line depends on another.
JsonLine writeArtRowLine(const ArtGrid& grid, Place first, std::span<const PackedArtTile> tiles) {
    std::vector<std::uint16_t> keys;
    std::vector<TilesetId> tilesets;
    const auto formatWord = [&](PackedArtTile tile) {
        if (!tile.exists()) {
            return PaddedWord::create(". ");
        }
        const auto index = static_cast<std::size_t>(std::ranges::find(keys, tile.tilesetKey) - keys.begin());
        if (index == keys.size()) {
            keys.push_back(tile.tilesetKey);
            tilesets.push_back(grid.getTilesetId(tile.tilesetKey));
        }
        std::string word = index > 0 ? std::to_string(index) + ':' : std::string();
        appendTileWord(word, static_cast<int>(tile.tile), tile.getTransform());
        return PaddedWord::create(word + ' ');
    };
    DirectMappedCache<PaddedWord> cache(tiles.size());
    std::string words(1 + tiles.size() * sizeof(PaddedWord), '"');
    char* output = &words[1];
    for (const PackedArtTile tile : tiles) {
        output = cache.getValue(std::bit_cast<std::uint64_t>(tile), [&] { return formatWord(tile); }).copyTo(output);
    }
    words.resize(output - words.data());
    words.back() = '"';
    JsonLine line;
    if (first.layer != 0) {
        line.add("layer", first.layer);
    }
    return line.add("y", first.y).add("x", first.x).add("tiles", RawJson{words}).add("tilesets", tilesets);
}

void appendArtLayer(JsonWriter& writer, const ArtLayer& layer) {
    const ArtLayerSettings& settings = layer.settings;
    writer.appendObject();
    writer.add("id", layer.id);
    writer.add("name", settings.name);
    addNonDefaultLines(writer, settings, visitLayerFields);
    if (settings.offset.x != 0 || settings.offset.y != 0) {
        writer.add("offset", std::vector{settings.offset.x, settings.offset.y});
    }
    if (settings.tint != ArtLayerSettings().tint) {
        writer.add("tint", colourJson(settings.tint));
    }
    if (settings.traits) {
        writer.add("traits", writeTraitsLine(*settings.traits));
    }
    writer.addExtras(settings.unknownFields);
    writer.openList("rows");
    forEachArtRow(layer.tiles, [&](Place first, std::span<const PackedArtTile> tiles) {
        writer.append(writeArtRowLine(layer.tiles, first, tiles));
    });
    writer.append(RawJson{std::string(endOfBoard)});
    writer.close();
    writer.close();
}

/// None if `word` is malformed, or its index is not in `keys`.
std::optional<PackedArtTile> parseRowWord(std::string_view word, std::span<const std::uint16_t> keys) {
    if (word == ".") {
        return PackedArtTile{};
    }
    std::size_t index = 0;
    if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
        const char* const begin = std::to_address(word.begin());
        if (const auto [end, error] = std::from_chars(begin, begin + colon, index);
            error != std::errc{} || end != begin + colon) {
            return std::nullopt;
        }
        word.remove_prefix(colon + 1);
    }
    const std::optional<ArtTile> tile = parseTileWord(word);
    if (!tile || index >= keys.size()) {
        return std::nullopt;
    }
    return PackedArtTile::create(keys[index], tile->tile, tile->transform);
}

/// Returns the row's place at x = 0.
Place readArtRow(const JsonValue& value, ArtGrid& grid) {
    JsonObject row(value);
    const auto layer = row.find("layer");
    Place place{row.get("x").integer(-limits::coordinate, limits::coordinate),
                row.get("y").integer(-limits::coordinate, limits::coordinate),
                layer ? layer->integer(0, limits::layers - 1) : 0};
    std::vector<std::uint16_t> keys;
    for (const JsonValue& tileset : row.get("tilesets").list()) {
        keys.push_back(grid.pack({{tileset.text()}}).tilesetKey);
        if (keys.back() == 0 || keys.back() > 2 * limits::tilesets) {
            tileset.throwFormatError("bad-tile", ESCARP_TR("a layer needs from 1 to %1 tileset ids that are not empty"),
                                     {std::to_string(2 * limits::tilesets)});
        }
    }
    const JsonValue words = row.get("tiles");
    std::vector<PackedArtTile> tiles;
    tiles.reserve(std::min<std::size_t>(words.text().size(), limits::boardSide));
    const auto checkRowExtent = [&] {
        value.valueOrThrow(checkExtent({place.cell(), {place.x + static_cast<int>(tiles.size()) - 1, place.y}}));
    };
    const auto parseWord = [&](std::string_view word) {
        const std::optional<PackedArtTile> tile = parseRowWord(word, keys);
        if (!tile && !word.empty()) {
            words.throwFormatError("bad-tile", ESCARP_TR("\"%1\" is not a tile reference; expected a form like \"%2\""),
                                   {std::string(word.substr(0, 40)), "12, 12xr90, 1:12"});
        }
        return tile;
    };
    forEachParsedWord(words.text(), ' ', parseWord, [&](const std::optional<PackedArtTile>& tile) {
        if (tile) {
            tiles.push_back(*tile);
        }
        if (tiles.size() > limits::boardSide) {
            checkRowExtent();
        }
    });
    checkRowExtent();
    if (const UnknownFields unknownFields = row.rest(); !unknownFields.empty()) {
        value.throwFormatError("unknown-field", ESCARP_TR("a row of art cannot have the field \"%1\""),
                               {unknownFields.begin()->first});
    }
    grid.setPackedRow(place, tiles);
    place.x = 0;
    return place;
}

ArtLayer readArtLayer(const JsonValue& value, std::size_t earlierChunkCount) {
    JsonObject fields(value);
    ArtLayer layer{{fields.get("id").text()}};
    ArtLayerSettings& settings = layer.settings;
    settings.name = layer.id.text;
    fields.read("name", settings.name);
    fields.read("tint", settings.tint);
    readOptionalFields(fields, settings, visitLayerFields);
    if (const auto offset = fields.find("offset")) {
        const std::vector<JsonValue> numbers = offset->list();
        if (numbers.size() != 2) {
            offset->throwFormatError("bad-value", ESCARP_TR("the list has %1 numbers; expected %2"),
                                     {std::to_string(numbers.size()), "2"});
        }
        settings.offset = {numbers[0].number(), numbers[1].number()};
    }
    if (const auto traits = fields.find("traits")) {
        settings.traits = readLayerTraits(*traits);
    }
    std::set<Place> rows;
    for (const JsonValue& row : fields.listOrNone("rows")) {
        if (!row.isObject() && row.toJson() == endOfBoard) {
            continue;
        }
        if (const Place place = readArtRow(row, layer.tiles); !rows.insert(place).second) {
            row.throwFormatError("duplicate-row", ESCARP_TR("row %1 is listed twice"), {std::to_string(place.y)});
        }
        row.valueOrThrow(checkArtChunkCount(earlierChunkCount + layer.tiles.getChunks().size()));
    }
    settings.unknownFields = fields.rest();
    return layer;
}

} // namespace

void addLevelArt(JsonWriter& writer, const LevelArt& art) {
    if (art == LevelArt{}) {
        return;
    }
    writer.openObject("art");
    if (art.seed != 0) {
        writer.add("seed", art.seed);
    }
    if (const JsonLine projection = writeProjectionLine(art.projection); !projection.empty()) {
        writer.add("projection", projection);
    }
    writer.addExtras(art.unknownFields);
    writer.openList("layers");
    for (const ArtLayer& layer : art.layers) {
        appendArtLayer(writer, layer);
    }
    writer.close();
    writer.close();
}

LevelArt readLevelArt(const JsonValue& value) {
    JsonObject fields(value);
    LevelArt art;
    if (const auto seed = fields.find("seed")) {
        art.seed = static_cast<std::uint32_t>(seed->integer(0, limits::artSeed));
    }
    if (const auto projection = fields.find("projection")) {
        art.projection = readProjection(*projection);
    }
    std::size_t chunkCount = 0;
    for (const JsonValue& layer : fields.listOrNone("layers")) {
        art.layers.push_back(readArtLayer(layer, chunkCount));
        chunkCount += art.layers.back().tiles.getChunks().size();
    }
    art.unknownFields = fields.rest();
    return art;
}

} // namespace escarp
