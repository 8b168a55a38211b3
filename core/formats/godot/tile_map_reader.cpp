#include "core/formats/godot/metadata_keys.h"
#include "core/formats/godot/node_values.h"
#include "core/formats/godot/tile_map.h"
#include "core/model/validation.h"

#include <ranges>

namespace escarp::godot {
namespace {

int computeZIndex(const TileLayer& layer) {
    const auto readZIndex = [](Variant value) { return std::clamp(value.toInteger(0), -4096, 4096); };
    int zIndex = layer.index ? readZIndex(layer.node->getProperty(layer.getKey("z_index"))) : 0;
    for (const Node* node = layer.node; node != nullptr;
         node = node->getProperty("z_as_relative").toBool(true) ? node->parent : nullptr) {
        zIndex += readZIndex(node->getProperty("z_index"));
    }
    return zIndex;
}

/// The index of each ancestor among all nodes, from the root down. It sorts nodes in the order of the tree.
std::vector<std::size_t> computeTreePosition(const Node* node) {
    std::vector<std::size_t> indices;
    for (; node != nullptr; node = node->parent) {
        indices.insert(indices.begin(), node->index);
    }
    return indices;
}

void applyModulate(ArtLayerSettings& settings, Variant modulate) {
    const auto [colour, alpha] = modulate.toColour(0xffffff);
    Colour product = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        product |= (settings.tint >> shift & 255U) * (colour >> shift & 255U) / 255 << shift;
    }
    settings.tint = product;
    settings.opacity *= alpha;
}

} // namespace

TileMap::TileMap(SceneTree& tree, std::vector<Diagnostic>& warnings)
    : m_tree(tree), m_tileSets(tree.getLoader(), false) {
    for (const Node& node : tree.getNodes()) {
        if (node.type == "TileMapLayer" || node.type == "TileMap") {
            addLayers(node, warnings);
        }
    }
    selectGrid(warnings);
    std::ranges::stable_sort(m_layers, {}, [](const TileLayer& layer) {
        return std::pair(computeZIndex(layer), computeTreePosition(layer.node));
    });
}

void TileMap::addLayers(const Node& node, std::vector<Diagnostic>& warnings) {
    std::vector<std::optional<int>> indices{std::nullopt};
    if (node.type == "TileMap") {
        if (const int format = node.getProperty("format").toInteger(2); format != 2) {
            throwFormatError("godot-version",
                             ESCARP_TR("the file has format %1, of Godot 3; open and save it in Godot 4"),
                             {std::to_string(format)}, node.getLocation());
        }
        indices = {0};
        for (const Section* const section : node.sections) {
            for (const Assignment& property : section->properties) {
                const int index =
                    std::min(parseKeyIndex(splitKey(property.key).first, "layer_").value_or(0), limits::artLayers);
                indices.append_range(
                    std::views::iota(std::min(static_cast<int>(indices.size()), index + 1), index + 1));
            }
        }
    }
    for (const std::optional<int> index : indices) {
        TileLayer layer{&node, index};
        layer.records = readCellRecords(node, layer.getDataKey());
        const Result<const Section*> tileSet = m_tree.loadResource(node, "tile_set");
        layer.tileSet = layer.records.empty() ? tileSet.value_or(nullptr) : valueOrThrow(tileSet);
        if (!tileSet) {
            warnings.push_back(tileSet.error());
        }
        if (layer.tileSet == nullptr || std::ssize(m_layers) == limits::artLayers) {
            if (!layer.records.empty()) {
                warnings.push_back({"layer-not-read",
                                    layer.tileSet == nullptr
                                        ? ESCARP_TR("\"%1\" has no TileSet, so its tiles are not shown")
                                        : ESCARP_TR("\"%1\" is not shown, as a level has at most %2 art layers"),
                                    {node.path, std::to_string(limits::artLayers)},
                                    node.getLocation()});
            }
            continue;
        }
        const std::string suffix = index ? '_' + std::to_string(*index) : "";
        const auto isTaken = [this](const ArtLayerId& id) { return findById(m_layers, id) != nullptr; };
        layer.id = {node.getProperty(metadata::layerId + suffix).toString()};
        if (layer.id.empty() || isTaken(layer.id)) {
            layer.id = generateUniqueId<ArtLayerId>((node.parent != nullptr ? node.path : "root") + suffix, isTaken);
        }
        m_layers.push_back(std::move(layer));
    }
}

void TileMap::selectGrid(std::vector<Diagnostic>& warnings) {
    const auto geometries =
        m_layers | std::views::transform([](const TileLayer& layer) { return TileGeometry::read(*layer.tileSet); }) |
        std::ranges::to<std::vector>();
    const auto sharesGrid = [&](std::size_t first, std::size_t second) {
        return geometries[first] == geometries[second] &&
               hasSameBasis(m_layers[first].node->globalTransform, m_layers[second].node->globalTransform);
    };
    const auto indices = std::views::iota(std::size_t{0}, m_layers.size());
    // The first layer of the grid that has the most tiles.
    const auto reference = std::ranges::max_element(indices, {}, [&](std::size_t index) {
        return std::ranges::fold_left(indices, std::size_t{0}, [&](std::size_t count, std::size_t other) {
            return count + (sharesGrid(index, other) ? m_layers[other].records.size() : 0);
        });
    });
    std::vector<TileLayer> selected;
    for (const std::size_t index : indices) {
        m_geometry = geometries[*reference];
        m_referenceNode = m_layers[*reference].node;
        if (sharesGrid(*reference, index)) {
            selected.push_back(std::move(m_layers[index]));
        } else if (!m_layers[index].records.empty()) {
            warnings.push_back(
                {"layer-not-read",
                 ESCARP_TR("\"%1\" is not shown, as its tile shape, size or scale differs from that of \"%2\""),
                 {m_layers[index].node->path, m_referenceNode->path},
                 m_layers[index].node->getLocation()});
        }
    }
    m_layers = std::move(selected);
}

BoardFrame TileMap::getFrame(const Level& level) const {
    const glm::dmat4& transform = m_referenceNode->globalTransform;
    return {false, m_geometry.getPixelToPlan() * invertTransform(transform),
            glm::dvec3(transform[1]) * (-1.0 * level.art->projection.stepPixels)};
}

ArtLayerSettings TileMap::readSettings(const TileLayer& layer) const {
    const Node& node = *layer.node;
    const glm::dvec4 offset = invertTransform(m_referenceNode->globalTransform) * node.globalTransform[3];
    const auto toOffset = [](double pixels) {
        return std::isnan(pixels)
                   ? 0
                   : std::round(std::clamp<double>(pixels, -limits::artPixels, limits::artPixels) * 256) / 256;
    };
    ArtLayerSettings settings{.name = node.parent != nullptr ? node.path : node.name,
                              .isVisible = node.getProperty(layer.getKey("enabled")).toBool(true),
                              .offset = {toOffset(offset.x), toOffset(offset.y)}};
    if (layer.index) {
        settings.name = node.getProperty(layer.getKey("name")).toString();
        settings.name = settings.name.empty() ? node.name + ' ' + std::to_string(*layer.index) : settings.name;
    }
    applyModulate(settings, node.getProperty(layer.index ? layer.getKey("modulate") : "self_modulate"));
    for (const Node* ancestor = &node; ancestor != nullptr; ancestor = ancestor->parent) {
        settings.isVisible = settings.isVisible && ancestor->getProperty("visible").toBool(true);
        applyModulate(settings, ancestor->getProperty("modulate"));
    }
    return settings;
}

void TileMap::read(Level& level, std::vector<Diagnostic>& warnings) {
    const ReadContext& context = m_tree.getLoader().getContext();
    level.settings.grid = m_geometry.getGrid();
    LevelArt& art = level.art.detach();
    art.projection = m_geometry.getProjection();
    inference::MapDescription map;
    CellRect extent;
    std::size_t chunkCount = 0;
    for (const TileLayer& source : m_layers) {
        const Node& node = *source.node;
        const TileCatalogue& catalogue = m_tileSets.read(*source.tileSet);
        ArtLayer& layer = art.layers.emplace_back(source.id, readSettings(source));
        map.layers.push_back({.path = layer.settings.name,
                              .properties = node.parent != nullptr ? readNodeValues(node) : Properties(),
                              .usesCollisionShapes = node.getProperty("collision_enabled").toBool(true) &&
                                                     node.getProperty(source.getKey("enabled")).toBool(true),
                              .location = node.getLocation()});
        const int deck = inference::chooseDeck(map.layers.back(), context);
        std::map<TileKey, PackedArtTile> usedTiles;
        std::size_t undefinedCount = 0;
        for (const CellRecord& record : source.records) {
            const auto [entry, isNew] = usedTiles.try_emplace(getTileKey(record));
            entry->second = isNew ? layer.tiles.pack(catalogue.findTile(entry->first)) : entry->second;
            const Cell cell = m_geometry.toBoardCell(getTileCell(record));
            if (!entry->second.exists()) {
                ++undefinedCount;
                continue;
            }
            if (!extent.contains(cell)) {
                extent = extent.including(cell);
                valueOrThrow(checkExtent(extent));
            }
            layer.tiles.setPackedTile(Place::at(cell, deck), entry->second);
        }
        valueOrThrow(checkArtChunkCount(chunkCount += layer.tiles.getChunks().size()));
        if (undefinedCount > 0) {
            warnings.push_back({"undefined-tiles",
                                ESCARP_TR("cells of \"%1\" whose tile is not in its TileSet: %2"),
                                {layer.settings.name, std::to_string(undefinedCount)},
                                node.getLocation()});
        }
        // On a layer that has no navigation, such as one of decorations, the lack of a polygon closes no cell.
        if (std::ranges::none_of(usedTiles | std::views::keys, [&](TileKey key) {
                key.alternative &= TileKey::maxAlternative;
                return catalogue.navigableTiles.contains(key);
            })) {
            for (const PackedArtTile packed : usedTiles | std::views::values) {
                if (const ArtTile tile = layer.tiles.unpack(packed); !tile.empty()) {
                    m_tileSets.descriptions[tile.tileset].tiles[tile.tile].classProperties.clear();
                }
            }
        }
    }
    for (const Tileset& tileset : m_tileSets.tilesets) {
        level.rules.art.detach().tilesets.push_back(tileset);
    }
    valueOrThrow(checkRules(level.rules));
    map.tilesets = m_tileSets.descriptions;
    inference::inferBoard(map, context, level, warnings);
}

} // namespace escarp::godot
