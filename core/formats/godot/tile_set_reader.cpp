#include "core/formats/godot/tile_set_reader.h"

#include "core/formats/godot/metadata_keys.h"

#include <ranges>

namespace escarp::godot {
namespace {

/// The properties of one tile, by their keys after `column:row/alternative/`.
using TileProperties = std::map<std::string_view, Variant>;

Variant findTileProperty(const TileProperties& properties, std::string_view key) {
    const auto match = properties.find(key);
    return match != properties.end() ? match->second : Variant();
}

PixelPoint readPixelPoint(Variant value, int defaultValue, int min) {
    const std::vector<double> numbers = value.toNumbers({1.0 * defaultValue, 1.0 * defaultValue});
    return {std::clamp(static_cast<int>(numbers[0]), min, limits::artPixels),
            std::clamp(static_cast<int>(numbers[1]), min, limits::artPixels)};
}

std::vector<PlanPoint> readPolygon(Variant points) {
    const std::vector<double> numbers = points.toNumbers();
    std::vector<PlanPoint> polygon(numbers.size() / 2);
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        polygon[index] = {numbers[2 * index], numbers[2 * index + 1]};
    }
    return polygon;
}

unsigned readTileFlags(const TileProperties& properties) {
    const auto getFlag = [&](const char* key, unsigned flag) {
        return findTileProperty(properties, key).toBool(false) ? flag : 0;
    };
    return getFlag("flip_h", TileKey::flipX) | getFlag("flip_v", TileKey::flipY) |
           getFlag("transpose", TileKey::transpose);
}

/// `texture_origin` applies after the tile's own flips, and `TileDefinition::origin` before them.
PixelPoint readTileOrigin(const TileProperties& properties) {
    const Variant value = findTileProperty(properties, "texture_origin");
    const PixelPoint origin =
        readPixelPoint(value.exists() ? value : findTileProperty(properties, "texture_offset"), 0, -limits::artPixels);
    const unsigned flags = readTileFlags(properties);
    const int x = (flags & TileKey::flipX) != 0 ? -origin.x : origin.x;
    const int y = (flags & TileKey::flipY) != 0 ? -origin.y : origin.y;
    return (flags & TileKey::transpose) != 0 ? PixelPoint{y, x} : PixelPoint{x, y};
}

} // namespace

class TileSetReader::Converter {
public:
    Converter(TileSetReader& reader, const Section& tileSet, TileCatalogue& catalogue)
        : m_reader(reader), m_loader(reader.m_loader), m_tileSet(tileSet), m_catalogue(catalogue),
          m_geometry(TileGeometry::read(tileSet)), m_outline(m_geometry.getOutline()),
          m_name(tileSet.tag == "resource" ? getFileStem(tileSet.file->getPath())
                                           : tileSet.getAttribute("id").toString("tiles")) {
        for (const Assignment& property : tileSet.properties) {
            m_settings[property.key] = property.value;
        }
    }

    void convert() {
        for (const auto& [key, value] : m_settings) {
            const auto id = parseKeyIndex(key, "sources/");
            const Section* const source = id ? valueOrThrow(m_loader.loadResource(m_tileSet, value)) : nullptr;
            if (source != nullptr && source->getType() == "TileSetScenesCollectionSource") {
                addScenes(*id, *source);
            } else if (source != nullptr) {
                addAtlas(*id, *source);
            }
        }
        for (const auto& [key, tile] : m_catalogue.tiles) {
            m_catalogue.keysByTile.emplace(std::pair(tile.tileset, tile.tile), key);
        }
        applyFlagDefaults();
    }

private:
    struct Atlas {
        const Section* section = nullptr;
        std::string path{};
        PixelPoint margins{};
        PixelPoint separation{};
        PixelPoint regionSize{};
        std::map<TileKey, TileProperties> tiles{};
        std::map<TileKey, PixelPoint> spans{}; ///< `size_in_atlas`, where it is set.

        PixelPoint getSpan(TileKey key) const {
            const auto match = spans.find({key.source, key.column, key.row});
            return match != spans.end() ? match->second : PixelPoint{1, 1};
        }
        PixelRect getRect(TileKey key) const {
            const auto getLength = [](int count, int pitch, int extra) {
                return static_cast<int>(std::min<std::int64_t>(std::int64_t{count} * pitch + extra, limits::artPixels));
            };
            const PixelPoint pitch{regionSize.x + separation.x, regionSize.y + separation.y};
            const PixelPoint span = getSpan(key);
            return {{getLength(key.column, pitch.x, margins.x), getLength(key.row, pitch.y, margins.y)},
                    {getLength(span.x, pitch.x, -separation.x), getLength(span.y, pitch.y, -separation.y)}};
        }
    };

    Variant getSetting(const std::string& key) const { return findTileProperty(m_settings, key); }

    Atlas parseAtlas(int sourceId, const Section& source) {
        Atlas atlas{&source, m_loader.findAssetPath(source, source.getProperty("texture")),
                    readPixelPoint(source.getProperty("margins"), 0, 0),
                    readPixelPoint(source.getProperty("separation"), 0, 0),
                    readPixelPoint(source.getProperty("texture_region_size"), 16, 1)};
        if (const Section* const texture = source.file->findResource(source.getProperty("texture"));
            texture != nullptr && texture->getType() == "CanvasTexture") {
            atlas.path = m_loader.findAssetPath(*texture, texture->getProperty("diffuse_texture"));
        }
        for (const Assignment& property : source.properties) {
            const auto [coordinates, rest] = splitKey(property.key);
            const auto column = parseKeyIndex(splitKey(coordinates, ':').first);
            const auto row = parseKeyIndex(splitKey(coordinates, ':').second);
            if (!column || !row) {
                continue;
            }
            const auto [alternative, name] = splitKey(rest);
            const auto alternativeId = static_cast<unsigned>(parseKeyIndex(alternative).value_or(0));
            atlas.tiles[{sourceId, *column, *row}];
            if (alternative == "size_in_atlas") {
                atlas.spans[{sourceId, *column, *row}] = readPixelPoint(property.value, 1, 1);
            } else if (parseKeyIndex(alternative) && alternativeId <= TileKey::maxAlternative) {
                atlas.tiles[{sourceId, *column, *row, alternativeId}][name] = property.value;
            }
        }
        return atlas;
    }

    void addAtlas(int sourceId, const Section& source) {
        const Atlas atlas = parseAtlas(sourceId, source);
        if (m_reader.m_isExported && source.getProperty(metadata::tileset).exists()) {
            addExportedAtlas(atlas);
            return;
        }
        m_catalogue.foreignSourceIds.insert(sourceId);
        const std::optional<std::size_t> sheetIndex = addSheet(sourceId, atlas);
        const bool hasNavigation = std::ranges::any_of(
            atlas.tiles | std::views::values, [&](const auto& properties) { return isNavigable(source, properties); });
        inference::TileDescription baseDescription;
        for (const auto& [key, properties] : atlas.tiles) {
            inference::TileDescription description = describeTile(source, properties);
            if (hasNavigation && isNavigable(source, properties)) {
                m_catalogue.navigableTiles.insert(key);
            } else if (hasNavigation) {
                description.classProperties["walkable"] = false;
            }
            const TileKey baseKey{key.source, key.column, key.row};
            const ArtTransform transform = decodeTileFlags(readTileFlags(properties));
            TileDefinition definition{
                .probability = std::clamp(findTileProperty(properties, "probability").toNumber(1), 0.0, 1e6)};
            definition.origin = readTileOrigin(properties);
            if (key.alternative == 0) {
                baseDescription = description;
            } else if (transform != ArtTransform{} && definition.origin == readTileOrigin(atlas.tiles.at(baseKey)) &&
                       playsAlike(description, baseDescription)) {
                ArtTile tile = m_catalogue.tiles.at(baseKey);
                tile.transform = transform;
                m_catalogue.tiles[key] = std::move(tile);
                continue;
            }
            const bool isInSheet = sheetIndex && key.alternative == 0 && atlas.getSpan(key) == PixelPoint{1, 1} &&
                                   key.column < m_reader.tilesets[*sheetIndex].getColumnCount() &&
                                   key.row < m_reader.tilesets[*sheetIndex].getRowCount();
            if (!isInSheet) {
                definition.path = atlas.path;
                definition.rect = atlas.getRect(key);
            }
            Tileset& tileset = m_reader.tilesets[isInSheet ? *sheetIndex : ensureCollection(atlas.path)];
            const int id = addTile(tileset, key, transform, std::move(definition), std::move(description));
            if (transform == ArtTransform{}) {
                addPattern(tileset, id, properties);
            }
        }
    }

    static bool playsAlike(const inference::TileDescription& first, const inference::TileDescription& second) {
        return first.properties == second.properties && first.classProperties == second.classProperties &&
               first.terrainName == second.terrainName &&
               std::abs(first.collisionCoverage - second.collisionCoverage) < 0.02;
    }

    void addExportedAtlas(const Atlas& atlas) {
        const TilesetId tileset{atlas.section->getProperty(metadata::tileset).toString()};
        const std::int64_t columnCount = atlas.section->getProperty(metadata::columnCount).toInteger(1);
        const int firstTile = atlas.section->getProperty(metadata::firstTile).toInteger(0);
        for (const auto& [key, properties] : atlas.tiles) {
            const std::int64_t id = firstTile + key.row * columnCount + key.column;
            if (tileset.empty()) {
                m_catalogue.boardTiles[key] = describeTile(*atlas.section, properties).properties;
            } else if (key.column < columnCount && id >= 0 && id <= limits::tileId) {
                m_catalogue.tiles[key] = {tileset, static_cast<int>(id), decodeTileFlags(readTileFlags(properties))};
            }
        }
    }

    /// A scene is drawn with the image of its first sprite, and blocks if its root is a static body.
    void addScenes(int sourceId, const Section& source) {
        m_catalogue.foreignSourceIds.insert(sourceId);
        for (const Assignment& property : source.properties) {
            const auto [index, name] = splitKey(splitKey(property.key).second);
            const Section* const scene = name == "scene" ? source.file->findResource(property.value) : nullptr;
            if (scene == nullptr || !parseKeyIndex(index)) {
                continue;
            }
            inference::TileDescription description{.className = getFileStem(scene->getAttribute("path").toString())};
            TileDefinition definition;
            if (const Result<const TextResource*> file = m_loader.loadFile(*scene)) {
                for (const Section& node : (*file)->getSections()) {
                    if (node.getType() == "StaticBody2D" && node.getNodePath() == ".") {
                        description.collisionCoverage = 1;
                    }
                    if (node.getType() == "Sprite2D" && definition.path.empty() &&
                        !node.getProperty("hframes").exists() && !node.getProperty("region_enabled").toBool(false)) {
                        definition.path = m_loader.findAssetPath(node, node.getProperty("texture"));
                        definition.rect.size = m_loader.readImageSize(definition.path);
                    }
                }
            }
            const std::size_t collectionIndex = ensureCollection(definition.path);
            addTile(m_reader.tilesets[collectionIndex], {sourceId, 0, 0, static_cast<unsigned>(*parseKeyIndex(index))},
                    {}, std::move(definition), std::move(description));
        }
    }

    std::size_t addTileset(Tileset tileset, const std::string& idStem, const std::string& imagePath) {
        if (std::ssize(m_reader.tilesets) == limits::tilesets) {
            throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                             {std::to_string(limits::tilesets)}, m_tileSet.getLocation("sources"));
        }
        tileset.id = generateUniqueId<TilesetId>(
            idStem, [this](const TilesetId& id) { return m_reader.descriptions.contains(id); });
        tileset.isCentred = true;
        const std::string& path = m_tileSet.tag == "resource" ? m_tileSet.file->getPath() : imagePath;
        m_reader.descriptions[tileset.id].answersPath =
            path.empty() ? path : inference::getAnswersPath(m_loader.getRelativePath(path));
        m_tilesetIds.push_back(tileset.id);
        m_reader.tilesets.push_back(std::move(tileset));
        return m_reader.tilesets.size() - 1;
    }

    /// None if the atlas has one tile, or a grid that a sheet cannot describe.
    std::optional<std::size_t> addSheet(int sourceId, const Atlas& atlas) {
        PixelSize size;
        int tileCount = 0;
        for (const TileKey key : atlas.tiles | std::views::keys) {
            const PixelRect rect = atlas.getRect(key);
            size = {std::clamp(rect.origin.x + rect.size.width, size.width, limits::artPixels),
                    std::clamp(rect.origin.y + rect.size.height, size.height, limits::artPixels)};
            tileCount += key.alternative == 0 && atlas.getSpan(key) == PixelPoint{1, 1} ? 1 : 0;
        }
        if (tileCount < 2 || atlas.margins.x != atlas.margins.y || atlas.separation.x != atlas.separation.y) {
            return std::nullopt;
        }
        const PixelSize imageSize = m_loader.readImageSize(atlas.path);
        return addTileset({.name = atlas.section->getProperty("resource_name")
                                       .toString(atlas.path.empty() ? m_name : getFileStem(atlas.path)),
                           .path = atlas.path,
                           .tileSize = {atlas.regionSize.x, atlas.regionSize.y},
                           .imageSize = imageSize.empty() ? size : imageSize,
                           .margin = atlas.margins.x,
                           .spacing = atlas.separation.x},
                          m_name + '-' + std::to_string(sourceId), atlas.path);
    }

    std::size_t ensureCollection(const std::string& imagePath) {
        if (!m_collectionIndex) {
            m_collectionIndex = addTileset({.name = m_name, .kind = TilesetKind::Images}, m_name, imagePath);
        }
        return *m_collectionIndex;
    }

    int addTile(Tileset& tileset, TileKey key, ArtTransform transform, TileDefinition definition,
                inference::TileDescription description) {
        int id = key.row * tileset.getColumnCount() + key.column;
        if (tileset.kind == TilesetKind::Images) {
            // The id follows from the key, so that it stays when other tiles are added.
            id = key.source % 1024 + (key.row % 32 << 19) + (key.column % 32 << 14) +
                 static_cast<int>(key.alternative % 16 << 10U);
            for (int step = 1; tileset.tiles.contains(id); ++step) {
                id = (id + step * 1021) & limits::tileId;
            }
            tileset.tileSize = {std::max(tileset.tileSize.width, definition.rect.size.width),
                                std::max(tileset.tileSize.height, definition.rect.size.height)};
        }
        if (tileset.kind == TilesetKind::Images || definition != TileDefinition{}) {
            tileset.tiles[id] = std::move(definition);
        }
        if (std::ssize(tileset.tiles) > limits::tileDefinitions) {
            throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                             {std::to_string(limits::tileDefinitions)}, m_tileSet.getLocation("sources"));
        }
        m_reader.descriptions[tileset.id].tiles[id] = std::move(description);
        m_catalogue.tiles[key] = {tileset.id, id, transform};
        return id;
    }

    inference::TileDescription describeTile(const Section& source, const TileProperties& properties) {
        inference::TileDescription description{.location = source.getLocation()};
        std::vector<std::vector<PlanPoint>> polygons;
        for (const auto& [key, value] : properties) {
            const std::string layer(splitKey(key).first);
            if (const auto index = parseKeyIndex(key, "custom_data_")) {
                const std::string name = getSetting("custom_data_layer_" + std::to_string(*index) + "/name").toString();
                if (const auto data = value.toPropertyValue(); data && !name.empty()) {
                    description.properties[name] = *data;
                }
            } else if (key.starts_with("physics_layer_") && key.ends_with("/points") &&
                       getSetting(layer + "/collision_layer").toInteger(1) != 0) {
                polygons.push_back(readPolygon(value));
            }
        }
        description.collisionCoverage = polygons.empty() ? 0 : inference::computeCoverage(m_outline, polygons);
        description.terrainName = getSetting(getTerrainKey(findTileProperty(properties, "terrain_set").toInteger(-1),
                                                           findTileProperty(properties, "terrain").toInteger(-1)) +
                                             "/name")
                                      .toString();
        return description;
    }

    /// Whether navigation polygons cover about half of the tile or more.
    bool isNavigable(const Section& source, const TileProperties& properties) const {
        return std::ranges::any_of(properties, [&](const auto& entry) {
            const Section* const polygon =
                entry.first.starts_with("navigation_layer_") ? source.file->findResource(entry.second) : nullptr;
            if (polygon == nullptr || polygon->tag != "sub_resource") {
                return polygon != nullptr;
            }
            const auto outlines = polygon->getProperty("outlines").getItems() | std::views::transform(readPolygon) |
                                  std::ranges::to<std::vector>();
            return outlines.empty() ? polygon->getProperty("vertices").exists()
                                    : inference::computeCoverage(m_outline, outlines) > 0.4;
        });
    }

    /// Godot omits a value that equals its type's default, so a flag such as `walkable` that any tile sets is false on
    /// the others.
    void applyFlagDefaults() {
        Properties defaults;
        const auto forEachTile = [this](const auto& visit) {
            for (const TilesetId& id : m_tilesetIds) {
                std::ranges::for_each(m_reader.descriptions[id].tiles | std::views::values, visit);
            }
        };
        forEachTile([&](const inference::TileDescription& tile) {
            for (const auto& [name, value] : tile.properties) {
                if (value == PropertyValue(true) && inference::findBlockingFlag({{name, false}}).value_or(false)) {
                    defaults[name] = false;
                }
            }
        });
        forEachTile(
            [&](inference::TileDescription& tile) { tile.properties.insert(defaults.begin(), defaults.end()); });
    }

    static std::string getTerrainKey(int setIndex, int terrainIndex) {
        return "terrain_set_" + std::to_string(setIndex) + "/terrain_" + std::to_string(terrainIndex);
    }

    TerrainSet createTerrainSet(int index) const {
        constexpr std::array types{TerrainSetType::Mixed, TerrainSetType::Corner, TerrainSetType::Edge};
        const std::string number = std::to_string(index);
        TerrainSet set{.id = {"set-" + number},
                       .type = types.at(std::clamp(getSetting("terrain_set_" + number + "/mode").toInteger(0), 0, 2)),
                       .shape = m_geometry.getPatternShape()};
        for (int terrain = 0;
             terrain < limits::terrainColours && getSetting(getTerrainKey(index, terrain) + "/name").exists();
             ++terrain) {
            set.colours.push_back({getSetting(getTerrainKey(index, terrain) + "/name").toString(),
                                   getSetting(getTerrainKey(index, terrain) + "/color").toColour(0xff0000).first});
            set.name += terrain < 3 ? (terrain > 0 ? ", " : "") + set.colours.back().name : "";
        }
        return set;
    }

    void addPattern(Tileset& tileset, int tile, const TileProperties& properties) const {
        const int setIndex = findTileProperty(properties, "terrain_set").toInteger(-1);
        if (setIndex < 0 || setIndex >= limits::terrainSets) {
            return;
        }
        TerrainSet* set = findById(tileset.terrainSets, TerrainSetId{"set-" + std::to_string(setIndex)});
        set = set != nullptr ? set : &tileset.terrainSets.emplace_back(createTerrainSet(setIndex));
        TerrainPattern pattern;
        for (int slot = 0; slot < set->getSlotCount(); ++slot) {
            const std::string key = "terrains_peering_bit/" + std::string(m_geometry.getPeeringBitNames()[slot]);
            const int terrain = findTileProperty(properties, key).toInteger(-1);
            pattern.colours.at(slot) =
                terrain >= 0 && terrain < std::ssize(set->colours) ? static_cast<std::uint8_t>(terrain + 1) : 0;
        }
        if (pattern != TerrainPattern{}) {
            set->patterns[tile] = pattern;
        }
    }

    TileSetReader& m_reader;
    ResourceLoader& m_loader;
    const Section& m_tileSet;
    TileCatalogue& m_catalogue;
    TileGeometry m_geometry;
    std::vector<PlanPoint> m_outline;
    std::string m_name;
    TileProperties m_settings;
    std::vector<TilesetId> m_tilesetIds;
    std::optional<std::size_t> m_collectionIndex;
};

const TileCatalogue& TileSetReader::read(const Section& tileSet) {
    const auto [entry, isNew] = m_catalogues.try_emplace(&tileSet);
    if (isNew) {
        Converter(*this, tileSet, entry->second).convert();
    }
    return entry->second;
}

ArtTile TileCatalogue::findTile(TileKey key) const {
    const auto match = tiles.find({key.source, key.column, key.row, key.alternative & TileKey::maxAlternative});
    if (match == tiles.end()) {
        return {};
    }
    ArtTile tile = match->second;
    tile.transform = decodeTileFlags(encodeTileFlags(tile.transform.then(decodeTileFlags(key.alternative))));
    return tile;
}

std::optional<TileKey> TileCatalogue::findKey(const ArtTile& tile) const {
    const auto [first, last] = keysByTile.equal_range({tile.tileset, tile.tile});
    for (unsigned flags = 0; flags < 2 * TileKey::transpose; flags += TileKey::flipX) {
        for (TileKey key : std::ranges::subrange(first, last) | std::views::values) {
            key.alternative |= flags;
            if (encodeTileFlags(findTile(key).transform) == encodeTileFlags(tile.transform)) {
                return key;
            }
        }
    }
    return std::nullopt;
}

} // namespace escarp::godot
