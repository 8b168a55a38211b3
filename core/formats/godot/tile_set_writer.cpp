#include "core/formats/godot/tile_set_writer.h"

#include "core/art/art_resolver.h"
#include "core/art/tile_image.h"
#include "core/formats/base64.h"
#include "core/formats/godot/metadata_keys.h"

#include <format>
#include <ranges>

namespace escarp::godot {
namespace {

/// The name of each custom data layer, with its `Variant::Type`.
constexpr std::array<std::pair<const char*, int>, 4> boardDataLayers{
    {{"terrain", 4}, {"height", 2}, {"walkable", 1}, {"cost", 3}}};
constexpr int maxCellTextureSide = 512;

PixelSize getCellTextureSize(const TileGeometry& geometry) {
    return {std::min(geometry.tileSize.width, maxCellTextureSide),
            std::min(geometry.tileSize.height, maxCellTextureSide)};
}

/// With the defaults that Godot omits.
Properties completeBoardData(Properties data) {
    data.insert({{"height", std::int64_t{0}}, {"walkable", false}, {"cost", 0.0}});
    return data;
}

} // namespace

TileSetWriter::TileSetWriter(SceneModel& model)
    : m_model(model), m_level(model.getLevel()), m_geometry(TileGeometry::createForLevel(m_level)) {
    const TileCatalogue& existing = model.getBindings().tiles;
    for (const auto& [key, data] : existing.boardTiles) {
        m_boardKeys.emplace(completeBoardData(data), key);
    }
    m_lastBoardKey = existing.boardTiles.empty() ? TileKey{allocateSourceId()} : existing.boardTiles.rbegin()->first;
    std::set<TilesetId> foreignTilesets;
    for (const auto& [key, tile] : existing.tiles) {
        if (existing.foreignSourceIds.contains(key.source)) {
            foreignTilesets.insert(tile.tileset);
        }
    }
    for (const Tileset& tileset : m_level.rules.art->tilesets) {
        if (!foreignTilesets.contains(tileset.id)) {
            addTileset(tileset);
        }
    }
}

int TileSetWriter::allocateSourceId() {
    const TileCatalogue& existing = m_model.getBindings().tiles;
    const auto isBoardSource = [&](int id) {
        const auto match = existing.boardTiles.lower_bound({id});
        return match != existing.boardTiles.end() && match->first.source == id;
    };
    while (existing.foreignSourceIds.contains(m_nextSourceId) || isBoardSource(m_nextSourceId)) {
        ++m_nextSourceId;
    }
    if (m_nextSourceId >= UINT16_MAX) {
        throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"), {std::to_string(UINT16_MAX)},
                         {.field = "sources"});
    }
    return m_nextSourceId++;
}

void TileSetWriter::addTileset(const Tileset& tileset) {
    if (tileset.transparentColour || tileset.scaling != TileScaling::None) {
        m_model.addWarning({"tileset-not-exact",
                            ESCARP_TR("Godot draws the tileset \"%1\" with no transparent colour and no scaling"),
                            {tileset.name}});
    }
    const bool isSheet = tileset.kind == TilesetKind::Sheet;
    const std::vector<int> tiles = tileset.getTileIds();
    for (const int tile : tiles | std::views::take(limits::tileDefinitions)) {
        const std::pair key(tileset.id, isSheet ? 0 : tile);
        if (tileset.getTilePath(tile).empty()) {
            continue;
        }
        if (!m_sourceIds.contains(key)) {
            m_sources[m_sourceIds[key] = allocateSourceId()] = {
                &tileset, key.second, resolveTileRect(tileset, tile, m_model.getContext().assets)};
        }
        defineTile(m_sourceIds[key], tile, 0);
    }
    addTerrainSets(tileset);
}

TileKey TileSetWriter::defineTile(int sourceId, int tile, unsigned flags) {
    Source& source = m_sources.at(sourceId);
    const int columnCount = std::max(source.tileset->getColumnCount(), 1);
    // Each transform is an alternative tile, as a cell's own flags would also flip the origin.
    const TileKey key{sourceId, (tile - source.firstTile) % columnCount, (tile - source.firstTile) / columnCount,
                      flags / TileKey::flipX};
    const auto [entry, isNew] = source.tiles.try_emplace(key);
    if (isNew) {
        const bool isHex = m_level.grid().isHex();
        const PixelSize cell = getCellPixelSize(m_level);
        const PixelPoint offset = getTileOffset(*source.tileset, tile, decodeTileFlags(flags), cell, isHex);
        const auto [width, height] = source.region.size;
        const bool swapsSides = !isHex && (flags & TileKey::transpose) != 0;
        const PixelPoint origin{(cell.width - (swapsSides ? height : width)) / 2 - offset.x,
                                ((swapsSides ? width : height) - cell.height) / 2 - offset.y};
        const auto formatFlag = [&](unsigned flag) { return (flags & flag) != 0 ? "true" : ""; };
        const double probability = source.tileset->getDefinition(tile).probability;
        entry->second = {{"flip_h", formatFlag(TileKey::flipX)},
                         {"flip_v", formatFlag(TileKey::flipY)},
                         {"transpose", formatFlag(TileKey::transpose)},
                         {"texture_origin", origin != PixelPoint{} ? formatIntegerVector(origin.x, origin.y) : ""},
                         {"probability", probability != 1 ? formatPropertyValue(probability) : ""}};
    }
    return key;
}

void TileSetWriter::addTerrainSets(const Tileset& tileset) {
    for (const TerrainSet& set : tileset.terrainSets) {
        if (set.shape != m_geometry.getPatternShape()) {
            continue;
        }
        const std::string setIndex = std::to_string(m_terrainSetCount++);
        m_terrainSettings.emplace_back("terrain_set_" + setIndex + "/mode",
                                       std::array{"1", "2", "0"}.at(std::to_underlying(set.type)));
        for (std::size_t index = 0; index < set.colours.size(); ++index) {
            const std::string prefix = std::format("terrain_set_{}/terrain_{}/", setIndex, index);
            m_terrainSettings.emplace_back(prefix + "name", formatString(set.colours[index].name));
            m_terrainSettings.emplace_back(prefix + "color", formatColour(set.colours[index].colour));
        }
        for (const auto& [tile, pattern] : set.patterns) {
            const std::optional<TileKey> key = addArtTile({tileset.id, tile});
            PropertyTexts* const properties =
                key && m_sources.contains(key->source) ? &m_sources[key->source].tiles[*key] : nullptr;
            // In Godot a tile belongs to one set, and has a terrain at its centre: here the most frequent one.
            const int centre = std::ranges::max(pattern.colours, {}, [&](int colour) {
                return colour == 0 ? 0 : std::ranges::count(pattern.colours, colour);
            });
            if (properties == nullptr || centre == 0 ||
                std::ranges::contains(*properties | std::views::keys, "terrain_set")) {
                continue;
            }
            properties->append_range(PropertyTexts{{"terrain_set", setIndex}, {"terrain", std::to_string(centre - 1)}});
            for (int slot = 0; slot < set.getSlotCount(); ++slot) {
                if (set.usesSlot(slot) && pattern.colours.at(slot) != 0) {
                    properties->emplace_back("terrains_peering_bit/" +
                                                 std::string(m_geometry.getPeeringBitNames()[slot]),
                                             std::to_string(pattern.colours.at(slot) - 1));
                }
            }
        }
    }
}

std::optional<TileKey> TileSetWriter::addArtTile(const ArtTile& tile) {
    if (tile.transform.rotation % 90 != 0) {
        m_model.addWarning({"rotation-not-exact",
                            ESCARP_TR("Godot rotates tiles only by quarter turns, so other angles are rounded down")});
    }
    const Tileset* const tileset = m_level.rules.art->findTileset(tile.tileset);
    if (tileset == nullptr || !tileset->hasTile(tile.tile)) {
        return std::nullopt;
    }
    const auto source = m_sourceIds.find({tile.tileset, tileset->kind == TilesetKind::Sheet ? 0 : tile.tile});
    if (source == m_sourceIds.end()) {
        return m_model.getBindings().tiles.findKey(tile);
    }
    defineTile(source->second, tile.tile, 0);
    return defineTile(source->second, tile.tile, encodeTileFlags(tile.transform));
}

TileKey TileSetWriter::addBoardTile(Tile tile) {
    const auto& movementTypes = m_level.rules.movementTypes;
    const TraversalRule rule =
        m_level.traversalRuleOf(tile, movementTypes.empty() ? MovementTypeId{} : movementTypes.front().id);
    const Properties data{{"terrain", m_level.board.terrainId(tile.terrain).text},
                          {"height", std::int64_t{tile.height}},
                          {"walkable", rule.access != Access::Closed},
                          {"cost", static_cast<double>(rule.cost.millionths) / 1e6}};
    const auto [entry, isNew] = m_boardKeys.try_emplace(data);
    if (isNew) {
        m_lastBoardKey =
            m_lastBoardKey.alternative == TileKey::maxAlternative ? TileKey{allocateSourceId()} : m_lastBoardKey;
        ++m_lastBoardKey.alternative;
        entry->second = m_lastBoardKey;
    }
    Source& source = m_sources[entry->second.source];
    source.region.size = getCellTextureSize(m_geometry);
    source.tiles[{entry->second.source}];
    const Terrain* const terrain = m_level.terrainOf(tile);
    std::vector<double> outline;
    for (const PlanPoint corner : m_geometry.getOutline()) {
        outline.insert(outline.end(), {corner.x, corner.y});
    }
    PropertyTexts& properties = source.tiles[entry->second] = {
        {"modulate", formatColour(terrain != nullptr ? terrain->colour : Terrain{}.colour)},
        {"physics_layer_0/polygon_0/points",
         rule.access == Access::Closed ? formatConstructor("PackedVector2Array", outline) : ""}};
    for (std::size_t index = 0; index < boardDataLayers.size(); ++index) {
        properties.emplace_back("custom_data_" + std::to_string(index),
                                formatPropertyValue(data.at(boardDataLayers.at(index).first)));
    }
    return entry->second;
}

/// A white image in the shape of a cell.
std::string TileSetWriter::addCellTexture(int sourceId) {
    const auto [width, height] = getCellTextureSize(m_geometry);
    const std::vector<PlanPoint> outline = m_geometry.getOutline();
    std::string pixels;
    for (int index = 0; index < width * height; ++index) {
        const auto [row, column] = std::div(index, width);
        const PlanPoint point{column + 0.5 - width / 2.0, row + 0.5 - height / 2.0};
        const bool isInside =
            std::ranges::all_of(std::views::iota(std::size_t{0}, outline.size()), [&](std::size_t corner) {
                const PlanPoint from = outline[corner];
                const PlanPoint to = outline[(corner + 1) % outline.size()];
                return (to.x - from.x) * (point.y - from.y) >= (to.y - from.y) * (point.x - from.x);
            });
        pixels.append({'\xff', isInside ? '\xff' : '\0'});
    }
    const std::string key = "board " + std::to_string(sourceId);
    const std::string data =
        std::format("{{\n\"data\": PackedByteArray(\"{}\"),\n\"format\": \"LumAlpha8\",\n\"height\": {},\n"
                    "\"mipmaps\": false,\n\"width\": {}\n}}",
                    encodeBase64(pixels), height, width);
    return m_model.addResource("ImageTexture", key, {{"image", m_model.addResource("Image", key, {{"data", data}})}});
}

std::string TileSetWriter::addSource(int id, const Source& source) {
    const Tileset* const tileset = source.tileset;
    const int spacing = tileset != nullptr ? tileset->spacing : 0;
    const auto [origin, size] = source.region;
    PropertyTexts properties{{"resource_name", formatString(tileset != nullptr ? tileset->name : "Board")},
                             {"texture", tileset != nullptr
                                             ? m_model.addExternal("Texture2D", tileset->getTilePath(source.firstTile))
                                             : addCellTexture(id)},
                             {"margins", origin != PixelPoint{} ? formatIntegerVector(origin.x, origin.y) : ""},
                             {"separation", spacing != 0 ? formatIntegerVector(spacing, spacing) : ""},
                             {"texture_region_size", formatIntegerVector(size.width, size.height)}};
    for (const auto& [key, values] : source.tiles) {
        const std::string prefix = std::format("{}:{}/{}", key.column, key.row, key.alternative);
        properties.emplace_back(prefix, std::to_string(key.alternative));
        for (const auto& [name, value] : values) {
            if (!value.empty()) {
                properties.emplace_back(std::format("{}/{}", prefix, name), value);
            }
        }
    }
    properties.emplace_back(metadata::tileset, formatString(tileset != nullptr ? tileset->id.text : ""));
    if (tileset != nullptr) {
        const bool isSheet = tileset->kind == TilesetKind::Sheet;
        properties.emplace_back(isSheet ? metadata::columnCount : metadata::firstTile,
                                std::to_string(isSheet ? tileset->getColumnCount() : source.firstTile));
    }
    const std::string key =
        tileset != nullptr ? std::format("{} {}", source.firstTile, tileset->id.text) : "board " + std::to_string(id);
    return m_model.addResource("TileSetAtlasSource", key, std::move(properties), true);
}

std::string TileSetWriter::finish() {
    PropertyTexts properties{{"tile_shape", std::to_string(std::to_underlying(m_geometry.shape))},
                             {"tile_layout", std::to_string(std::to_underlying(m_geometry.layout))},
                             {"tile_offset_axis", m_geometry.offsetsColumns ? "1" : "0"},
                             {"tile_size", formatIntegerVector(m_geometry.tileSize.width, m_geometry.tileSize.height)},
                             {"physics_layer_0/collision_layer", "1"}};
    properties.append_range(m_terrainSettings);
    for (std::size_t index = 0; index < boardDataLayers.size(); ++index) {
        properties.emplace_back(std::format("custom_data_layer_{}/name", index),
                                formatString(boardDataLayers.at(index).first));
        properties.emplace_back(std::format("custom_data_layer_{}/type", index),
                                std::to_string(boardDataLayers.at(index).second));
    }
    for (const auto& [id, source] : m_sources) {
        properties.emplace_back("sources/" + std::to_string(id), addSource(id, source));
    }
    return m_model.addResource("TileSet", "tiles", std::move(properties), true);
}

PixelRect resolveTileRect(const Tileset& tileset, int tile, const AssetSource& assets) {
    const PixelRect rect = tileset.getTileRect(tile);
    if (!rect.size.empty()) {
        return rect;
    }
    const AssetResult<Image> image = assets.loadImage(tileset.getTilePath(tile));
    return {{},
            image && *image ? PixelSize{(*image)->width, (*image)->height}
                            : PixelSize{std::max(tileset.tileSize.width, 1), std::max(tileset.tileSize.height, 1)}};
}

} // namespace escarp::godot
