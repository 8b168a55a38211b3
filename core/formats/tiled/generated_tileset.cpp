#include "core/formats/tiled/generated_tileset.h"

#include "core/formats/level/row_json.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/tmx_tree.h"
#include "core/formats/tiled/traits.h"

#include <zlib.h>

namespace escarp::tiled {
namespace {

void describeTraversal(pugi::xml_node element, TraversalOverride traversalRule, Properties properties) {
    if (traversalRule.cost) {
        addProperty(element, "moveCost", traversalRule.cost->toNumber());
    }
    if (traversalRule.access) {
        addProperty(element, "blocked", traversalRule.access == Access::Closed);
    }
    moveProperties(properties, element, hasMeaningOnTile);
}

} // namespace

void describeGeneratedTile(pugi::xml_node element, const GeneratedTile& tile, const Level& level) {
    if (const auto* const id = std::get_if<TerrainId>(&tile)) {
        addProperty(element, "terrain", own::shown(id->text));
        if (const Terrain* const terrain = findById(level.rules.terrains, *id)) {
            describeTraversal(element, terrain->traversal.everyone, terrain->properties);
        } else {
            describeTraversal(element, {.access = Access::Closed}, {});
            addProperty(element, own::unknownTerrain, true);
        }
    } else if (const auto* const detail = std::get_if<TileDetail>(&tile)) {
        JsonLine line;
        addDetail(line, *detail, level.grid());
        addProperty(element, own::rest, toJson(line));
        TraversalOverride traversalRule = detail->overrides.everyone;
        if (const PropType* const prop = level.rules.resolvePropType(detail->prop)) {
            traversalRule.access = traversalRule.access.or_else([&] { return prop->traversal.everyone.access; });
            traversalRule.cost = traversalRule.cost.or_else([&] { return prop->traversal.everyone.cost; });
        }
        describeTraversal(element, traversalRule, detail->properties);
    } else {
        addProperty(element, "elevation", std::int64_t{std::get<int>(tile)});
    }
}

void drawGeneratedTile(TilePictures& pictures, int id, const GeneratedTile& tile, const Level& level) {
    if (const auto* const terrainId = std::get_if<TerrainId>(&tile)) {
        const Terrain* const terrain = findById(level.rules.terrains, *terrainId);
        pictures.drawTerrain(id, terrain != nullptr ? terrain->colour : Terrain{}.colour);
    } else if (const auto* const detail = std::get_if<TileDetail>(&tile)) {
        pictures.drawDetail(id, *detail, level.rules.resolvePropType(detail->prop));
    } else {
        pictures.drawHeight(id, std::get<int>(tile));
    }
}

std::string computeImageFingerprint(std::string_view image) {
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(image.data()), image.size());
    return "image-" + std::to_string(image.size()) + '-' + std::to_string(checksum) + '.';
}

std::string chooseImageName(const std::string& image, bool isJson, const WriteContext& destination) {
    constexpr int maxAttempts = 100;
    const std::string existingMap = valueOrThrow(destination.readExisting());
    const std::string stem = destination.name + (isJson ? ".tmj" : ".tmx");
    for (int number = 1; number <= maxAttempts; ++number) {
        std::string name = own::shown(stem) + (number == 1 ? "" : '-' + std::to_string(number)) + ".png";
        const auto present = destination.readSibling(name);
        if (present &&
            (present->empty() || *present == image || existingMap.contains(computeImageFingerprint(*present)))) {
            return name;
        }
    }
    throwFormatError("cannot-write", ESCARP_TR("every name for the tileset's image, from \"%1.png\" on, is taken"),
                     {stem});
}

} // namespace escarp::tiled
