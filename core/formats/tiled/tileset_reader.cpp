#include "core/formats/tiled/tileset_reader.h"

#include "core/formats/image/image_decoding.h"
#include "core/formats/image/png.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/model/art_library.h"
#include "core/model/asset_path.h"
#include "core/model/validation.h"

#include <charconv>

namespace escarp::tiled {
namespace {

int readPixels(Element element, const char* name) {
    return element.integer(name, 0, limits::artPixels);
}

/// Relative to the map. Empty if `owner` has no image, or an embedded one.
std::string readImagePath(Element owner) {
    const std::string source = owner.child("image").text("source");
    return source.empty() || source.contains("://") ? source : owner.file->pathTo(source);
}

/// What the file says, which can be missing or out of date.
PixelSize readStatedImageSize(Element owner) {
    const Element image = owner.child("image");
    return {readPixels(image, "width"), readPixels(image, "height")};
}

TileDefinition readTile(Element tile, TileDefinition definition) {
    if (tile.child("image").exists()) {
        definition.path = readImagePath(tile);
    }
    if (tile.has("width") && tile.has("height")) {
        definition.rect = {{readPixels(tile, "x"), readPixels(tile, "y")},
                           {readPixels(tile, "width"), readPixels(tile, "height")}};
    }
    if (tile.has("probability")) {
        definition.probability = tile.number("probability");
    }
    for (const Element frame : tile.child("animation").children("frame")) {
        definition.animation.push_back(
            {frame.integer("tileid", 0, limits::tileId), frame.integer("duration", 0, limits::tileId)});
    }
    return definition;
}

void readSheet(Element element, const ReadContext& context, Tileset& tileset) {
    tileset.path = readImagePath(element);
    tileset.margin = readPixels(element, "margin");
    tileset.spacing = readPixels(element, "spacing");
    if (const auto colour = parseArgbColour(element.child("image").text("trans"))) {
        tileset.transparentColour = *colour & 0xffffffU;
    }
    // Tiled numbers the tiles by the size of the image itself.
    tileset.imageSize = readStatedImageSize(element);
    if (!tileset.path.empty() && !tileset.path.contains("://")) {
        const std::string bytes = context.resolve(tileset.path).value_or(std::string());
        if (const auto size = readPngSize(bytes); size && std::max(size->first, size->second) <= limits::artPixels) {
            tileset.imageSize = {static_cast<int>(size->first), static_cast<int>(size->second)};
        } else if (const auto image = decodeImage(tileset.imageSize.empty() ? bytes : std::string())) {
            tileset.imageSize = {image->width, image->height};
        }
    }
}

} // namespace

std::optional<std::uint32_t> parseArgbColour(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t colour = 0;
    const char* const begin = std::to_address(text.begin());
    const char* const end = begin + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(begin, end, colour, 16).ptr != end) {
        return std::nullopt;
    }
    return text.size() == 6 ? colour | 0xff000000U : colour;
}

Tileset readTilesetElement(Element element, const ReadContext& context) {
    Tileset tileset{.name = element.text("name"),
                    .kind = element.child("image").exists() ? TilesetKind::Sheet : TilesetKind::Images,
                    .tileSize = {readPixels(element, "tilewidth"), readPixels(element, "tileheight")}};
    if (tileset.kind == TilesetKind::Sheet) {
        readSheet(element, context, tileset);
    }
    const Element offset = element.child("tileoffset");
    tileset.tileOffset = {offset.integer("x", -limits::artPixels, limits::artPixels),
                          offset.integer("y", -limits::artPixels, limits::artPixels)};
    if (element.text("tilerendersize") == "grid") {
        tileset.scaling = element.text("fillmode") == "preserve-aspect-fit" ? TileScaling::Fit : TileScaling::Stretch;
    }
    const auto isAllowed = [&](const char* name) {
        return element.node.child("transformations").attribute(name).as_bool();
    };
    tileset.transforms = {isAllowed("hflip"), isAllowed("vflip"), isAllowed("rotate"),
                          isAllowed("preferuntransformed")};
    for (const Element tile : element.children("tile")) {
        // JSON from before Tiled 1.2 lists a tile twice.
        const int id = tile.integer("id", 0, limits::tileId);
        if (TileDefinition definition = readTile(tile, tileset.getDefinition(id)); definition != TileDefinition{}) {
            tileset.tiles[id] = std::move(definition);
        }
    }
    tileset.terrainSets = readTerrainSets(element);
    const std::string directory = context.resolveDirectory({});
    remapAssetPaths(tileset, [&](const std::string& path) { return toAbsoluteAssetPath(path, directory); });
    return tileset;
}

} // namespace escarp::tiled

namespace escarp {

Result<Tileset> readTiledTileset(std::string_view bytes, const ReadContext& context) {
    return catchFormatError([&] {
        const tiled::File file(bytes, "");
        const tiled::Element root = file.root();
        // The root of a JSON file is always called `map`.
        if (root.has("orientation") || (!root.is("tileset") && !root.is("map")) || !root.has("tilewidth")) {
            throwFormatError("not-a-tileset", ESCARP_TR("this is not a tileset"));
        }
        Tileset tileset = tiled::readTilesetElement(root, context);
        tileset.id = {slug(tileset.name)};
        Rules rules;
        rules.art.detach().tilesets.push_back(tileset);
        valueOrThrow(checkRules(rules));
        return tileset;
    });
}

} // namespace escarp
