#include "core/base/cause.h"
#include "core/formats/inference/map_inference.h"
#include "core/formats/inference/property_reading.h"
#include "core/formats/level/row_json.h"
#include "core/formats/tiled/import.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/traits.h"
#include "core/model/asset_path.h"

#include <cmath>
#include <numbers>
#include <sstream>
#include <utility>

namespace escarp::tiled {
namespace {

/// The outline of a collision object, in the pixels of its tile. Empty for a point or a sensor.
std::vector<PlanPoint> readCollisionShape(Element object) {
    const Properties properties = object.properties();
    if (inference::findBlockingFlag(properties) == false || properties.contains("isSensor")) {
        return {};
    }
    const double width = object.number("width");
    const double height = object.number("height");
    std::vector<PlanPoint> points{{0, 0}, {width, 0}, {width, height}, {0, height}};
    if (const Element polygon = object.child(object.child("polygon").exists() ? "polygon" : "polyline");
        polygon.exists()) {
        points.clear();
        std::istringstream pairs(polygon.text("points"));
        constexpr std::size_t maxPointCount = 256;
        for (std::string pair; pairs >> pair && points.size() < maxPointCount;) {
            const std::size_t comma = pair.find(',');
            points.push_back(
                {numberIn(pair.substr(0, comma)).value_or(0), numberIn(pair.substr(comma + 1)).value_or(0)});
        }
    } else if (object.child("ellipse").exists()) {
        points.clear();
        for (int step = 0; step < 16; ++step) {
            const double angle = step * std::numbers::pi / 8;
            points.push_back({width * (1 + std::cos(angle)) / 2, height * (1 + std::sin(angle)) / 2});
        }
    }
    const double angle = object.number("rotation") * std::numbers::pi / 180;
    const PlanPoint origin{object.number("x"), object.number("y")};
    for (PlanPoint& point : points) {
        point = {origin.x + point.x * std::cos(angle) - point.y * std::sin(angle),
                 origin.y + point.x * std::sin(angle) + point.y * std::cos(angle)};
    }
    return points;
}

/// Checks the sizes that the layers declare, before any is decoded. Only if they exceed a board does it decode them, a
/// block at a time, since a map may have empty cells around its tiles.
void checkLayerSizes(const Import& import) {
    constexpr int maxSide = 2 * limits::boardSide;
    constexpr std::int64_t maxCellCount = std::int64_t{32} * limits::boardSide * limits::boardSide;
    std::vector<Block> blocks;
    for (const Layer& layer : layersOf(import.map, "layer")) {
        blocks.append_range(blocksOf(layer));
    }
    CellRect cells;
    std::int64_t cellCount = 0;
    for (const Block& block : blocks) {
        cells = cells.including(block.cells.min).including(block.cells.max);
        if (std::max(cells.width(), cells.height()) > maxSide) {
            block.holder.throwFormatError(
                "board-limit", ESCARP_TR("the map spans %1 by %2 cells, and a board at most %3 a side"),
                {std::to_string(cells.width()), std::to_string(cells.height()), std::to_string(limits::boardSide)});
        }
        cellCount += std::int64_t{block.cells.width()} * block.cells.height();
        if (cellCount > maxCellCount) {
            block.holder.throwFormatError("count-limit", ESCARP_TR("the layers have more than %1 cells in all"),
                                          {std::to_string(maxCellCount)});
        }
    }
    if (std::max(cells.width(), cells.height()) <= limits::boardSide) {
        return;
    }
    CellRect extent;
    for (const Block& block : blocks) {
        const std::vector<Gid> gids = decodeGids(block);
        for (int index = 0; std::cmp_less(index, gids.size()); ++index) {
            if (gids[index] != 0) {
                const int width = block.cells.width();
                extent = extent.including({block.cells.min.x + index % width, block.cells.min.y + index / width});
                if (std::max(extent.width(), extent.height()) > limits::boardSide) {
                    valueOrThrow(checkExtent(extent));
                }
            }
        }
    }
}

class MapDescriber {
public:
    explicit MapDescriber(Import& import) : m_import(import) {
        for (const Terrain& terrain : import.level.rules.terrains) {
            m_ownTerrains.try_emplace(own::shown(terrain.id.text), terrain.id);
        }
    }

    /// Also fills `Import::decks`.
    void describeLayers() {
        for (const Layer& layer : layersOf(m_import.map, "layer")) {
            inference::LayerDescription& description =
                m_map.layers.emplace_back(layer.path, classOf(layer.element), resolveLayerProperties(layer.element));
            description.deck = takeDeck(description.properties, own::deck, layer.element);
            if (inference::readProperties(description.properties).error) {
                description.location = layer.element.file->locationOf(layer.element.node);
            }
            m_import.decks[layer.element.node] = inference::chooseDeck(description, m_import.source);
        }
        for (const Layer& layer : layersOf(m_import.map, "objectgroup")) {
            m_map.hasCollisionObjects |=
                layer.element.child("object").exists() &&
                inference::findCollisionReason(layer.path, resolveLayerProperties(layer.element));
        }
        m_map.isExact = m_import.isOwn;
    }

    /// Needs the art.
    const inference::MapDescription& describeTilesets() {
        for (const Tileset& tileset : m_import.level.rules.art->tilesets) {
            inference::TilesetDescription& description = m_map.tilesets[tileset.id];
            description.answersPath = m_import.isOwn ? std::string() : getAnswersPath(tileset);
            for (const Element tile : m_import.tilesetElements.at(tileset.id).children("tile")) {
                // JSON from before Tiled 1.2 lists a tile twice.
                describeTile(tileset, tile, description.tiles[tile.integer("id", 0, limits::tileId)]);
            }
        }
        return m_map;
    }

private:
    Properties resolveLayerProperties(Element layer) const {
        Properties properties;
        for (; layer.node != m_import.map.node; layer.node = layer.node.parent()) {
            properties.merge(m_import.types.resolveProperties(layer));
        }
        return properties;
    }

    /// Beside the tileset's file, or else its image, or else the map.
    std::string getAnswersPath(const Tileset& tileset) const {
        const std::string& path = tileset.source.empty() ? tileset.path : tileset.source;
        return inference::getAnswersPath(path.empty() || path.contains("://")
                                             ? tileset.id.text
                                             : toRelativeAssetPath(path, m_import.source.resolveDirectory({})));
    }

    void describeTile(const Tileset& tileset, Element tile, inference::TileDescription& description) {
        if (std::string className = classOf(tile); !className.empty()) {
            description.classProperties = m_import.types.getClassDefaults(className);
            description.className = std::move(className);
        }
        Properties& properties = description.properties;
        properties.merge(tile.properties());
        if (const auto detail = properties.extract(own::rest); detail && m_import.isOwn) {
            description.detail = readOwnDetail(tileset, tile, textOf(detail.mapped()));
        }
        const bool isUnknownTerrain = properties.erase(own::unknownTerrain) > 0;
        if (const auto terrain = properties.find("terrain"); terrain != properties.end() && m_import.isOwn) {
            const std::string name = textOf(terrain->second);
            if (isUnknownTerrain && m_ownTerrains.size() < std::size_t{2} * limits::terrains) {
                m_ownTerrains.try_emplace(name, TerrainId{name});
            }
            description.terrain = m_ownTerrains.contains(name) ? m_ownTerrains.at(name) : TerrainId{};
        }
        if (inference::readProperties(properties, description.classProperties, m_import.isOwn).error) {
            description.location = tile.file->locationOf(tile.node);
        }
        if (tile.child("objectgroup").exists()) {
            description.collisionCoverage = computeTileCoverage(tileset, tile);
        }
    }

    TileDetail readOwnDetail(const Tileset& tileset, Element tile, const std::string& json) const {
        const auto detail = catchFormatError([&] {
            const JsonDocument document(json);
            JsonObject fields{JsonValue(document)};
            return readDetail(fields, m_import.level.grid());
        });
        if (!detail) {
            const Diagnostic error = withCause({{},
                                                ESCARP_TR("the property \"escarp\" of the tile \"%1\" is damaged"),
                                                {tileset.name + ' ' + tile.text("id")}},
                                               detail.error());
            tile.throwFormatError(detail.error().code, error.messageTemplate, error.arguments);
        }
        return *detail;
    }

    double computeTileCoverage(const Tileset& tileset, Element tile) const {
        constexpr std::size_t maxShapeCount = 32;
        std::vector<std::vector<PlanPoint>> shapes;
        for (const Element object : tile.child("objectgroup").children("object")) {
            if (shapes.size() < maxShapeCount) {
                shapes.push_back(readCollisionShape(object));
            }
        }
        const auto getImageLength = [&](const std::string& name, int tileLength) {
            const double length = tile.has(name.c_str()) ? tile.number(name.c_str())
                                                         : tile.child("image").number(name.c_str()) +
                                                               tile.number(("image" + name).c_str());
            return length > 0 ? length : tileLength;
        };
        const PlanPoint imageSize{getImageLength("width", tileset.tileSize.width),
                                  getImageLength("height", tileset.tileSize.height)};
        const Geometry& geometry = m_import.geometry;
        // The cell lies at the bottom left of a larger image.
        const bool isScaled = tileset.scaling != TileScaling::None;
        const double width = isScaled ? imageSize.x : std::min<double>(imageSize.x, geometry.tileWidth);
        const double height = isScaled ? imageSize.y : std::min<double>(imageSize.y, geometry.tileHeight);
        const double left = std::clamp<double>(-tileset.tileOffset.x, 0, imageSize.x - width);
        const double top = std::clamp(imageSize.y - height - tileset.tileOffset.y, 0.0, imageSize.y - height);
        const double right = left + width;
        const double bottom = top + height;
        const PlanPoint centre{left + width / 2, top + height / 2};
        const std::array<PlanPoint, 4> rectangle{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
        const std::array<PlanPoint, 4> diamond{
            {{centre.x, top}, {right, centre.y}, {centre.x, bottom}, {left, centre.y}}};
        return inference::computeCoverage(
            geometry.orientation == Geometry::Orientation::Orthogonal ? rectangle : diamond, shapes);
    }

    Import& m_import;
    inference::MapDescription m_map;
    std::map<std::string, TerrainId> m_ownTerrains; ///< By id, as a map that Escarp wrote spells it.
};

} // namespace

void importTileLayers(Import& import) {
    Level& level = import.level;
    const SharedArt<ArtLibrary> ownLibrary = level.rules.art;
    const SharedArt<LevelArt> ownArt = level.art;
    checkLayerSizes(import);
    MapDescriber describer(import);
    describer.describeLayers();
    importArt(import);
    inference::inferBoard(describer.describeTilesets(), import.source, level, import.warnings);
    if (import.isOwn) {
        // The tiles of an export only encode the board.
        level.rules.art = ownLibrary;
        level.art = ownArt;
    }
}

} // namespace escarp::tiled
