#include "core/formats/tiled/tileset_writer.h"

#include "core/formats/json/json_writing.h"
#include "core/formats/tiled/tmj_schema.h"
#include "core/formats/tiled/tmx_tree.h"
#include "core/model/asset_path.h"

namespace escarp::tiled {
namespace {

void writeProbability(pugi::xml_node element, double probability) {
    element.append_attribute("probability") = formatNumber(probability).c_str();
}

void writeTileElement(pugi::xml_node tile, const TileDefinition& definition, const Rules& rules,
                      const std::string& directory) {
    if (const auto& [origin, size] = definition.rect; !size.empty()) {
        for (const auto& [name, value] :
             {std::pair{"x", origin.x}, {"y", origin.y}, {"width", size.width}, {"height", size.height}}) {
            tile.append_attribute(name) = value;
        }
    }
    if (definition.probability != 1) {
        writeProbability(tile, definition.probability);
    }
    if (findById(rules.terrains, definition.terrain) != nullptr) {
        addProperty(tile, "terrain", definition.terrain.text);
    }
    if (!definition.path.empty()) {
        tile.append_child("image").append_attribute("source") = toRelativeAssetPath(definition.path, directory).c_str();
    }
    if (!definition.animation.empty()) {
        const pugi::xml_node animation = tile.append_child("animation");
        for (const AnimationFrame& frame : definition.animation) {
            addElement(animation, "frame", {{"tileid", frame.tile}, {"duration", frame.durationMs}});
        }
    }
}

void writeWangSet(pugi::xml_node element, const TerrainSet& set) {
    constexpr std::array typeNames{"corner", "edge", "mixed"};
    element.append_attribute("name") = set.name.c_str();
    element.append_attribute("type") = typeNames.at(static_cast<std::size_t>(set.type));
    element.append_attribute("tile") = -1;
    for (const TerrainColour& colour : set.colours) {
        pugi::xml_node wangColour = element.append_child("wangcolor");
        wangColour.append_attribute("name") = colour.name.c_str();
        wangColour.append_attribute("color") = formatColour(colour.colour).c_str();
        wangColour.append_attribute("tile") = -1;
        writeProbability(wangColour, colour.probability);
    }
    for (const auto& [tile, pattern] : set.patterns) {
        std::string wangId;
        for (int slot = 0; slot < set.getSlotCount(); ++slot) {
            wangId += (slot > 0 ? "," : "") + std::to_string(pattern.colours[slot]);
        }
        addElement(element, "wangtile", {{"tileid", tile}}).append_attribute("wangid") = wangId.c_str();
    }
}

} // namespace

std::string formatColour(Colour colour) {
    return colourJson(colour).text.substr(1, 7);
}

void writeTilesetElement(pugi::xml_node element, const Tileset& tileset, const Rules& rules,
                         const std::string& directory) {
    element.append_attribute("name") = tileset.name.c_str();
    for (const auto& [name, value] : {std::pair{"tilewidth", tileset.tileSize.width},
                                      {"tileheight", tileset.tileSize.height},
                                      {"spacing", tileset.spacing},
                                      {"margin", tileset.margin},
                                      {"tilecount", static_cast<int>(tileset.getTileIds().size())},
                                      {"columns", tileset.getColumnCount()}}) {
        element.append_attribute(name) = value;
    }
    if (tileset.scaling != TileScaling::None) {
        element.append_attribute("tilerendersize") = "grid";
    }
    if (tileset.scaling == TileScaling::Fit) {
        element.append_attribute("fillmode") = "preserve-aspect-fit";
    }
    if (tileset.tileOffset != PixelPoint{}) {
        addElement(element, "tileoffset", {{"x", tileset.tileOffset.x}, {"y", tileset.tileOffset.y}});
    }
    if (const AllowedTransforms& allowed = tileset.transforms; allowed != AllowedTransforms{}) {
        addElement(element, "transformations",
                   {{"hflip", allowed.flipX ? 1 : 0},
                    {"vflip", allowed.flipY ? 1 : 0},
                    {"rotate", allowed.rotation ? 1 : 0},
                    {"preferuntransformed", allowed.prefersOriginal ? 1 : 0}});
    }
    if (tileset.kind == TilesetKind::Sheet) {
        pugi::xml_node image =
            addElement(element, "image", {{"width", tileset.imageSize.width}, {"height", tileset.imageSize.height}});
        if (tileset.transparentColour) {
            image.prepend_attribute("trans") = formatColour(*tileset.transparentColour).substr(1).c_str();
        }
        image.prepend_attribute("source") = toRelativeAssetPath(tileset.path, directory).c_str();
    }
    for (const auto& [id, definition] : tileset.tiles) {
        const pugi::xml_node tile = addElement(element, "tile", {{"id", id}});
        writeTileElement(tile, definition, rules, directory);
        if (tile.first_child().empty() && tile.first_attribute() == tile.last_attribute()) {
            element.remove_child(tile);
        }
    }
    pugi::xml_node wangSets;
    for (const TerrainSet& set : tileset.terrainSets) {
        // Tiled has no terrain sets with 12 slots.
        if (set.shape == TileShape::Square) {
            wangSets = wangSets.empty() ? element.append_child("wangsets") : wangSets;
            writeWangSet(wangSets.append_child("wangset"), set);
        }
    }
}

} // namespace escarp::tiled
