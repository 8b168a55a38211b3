#include "core/art/art_resolver.h"
#include "core/base/cause.h"
#include "core/formats/godot/exported_scene.h"
#include "core/formats/godot/mesh_library.h"
#include "core/formats/godot/metadata_keys.h"
#include "core/formats/imported_rules.h"
#include "core/formats/level/level_format.h"

#include <ranges>

namespace escarp::godot {
namespace {

bool isDrawnAlike(const ArtTile& first, const ArtTile& second) {
    return first.tileset == second.tileset && first.tile == second.tile &&
           encodeTileFlags(first.transform) == encodeTileFlags(second.transform);
}

class ExportedSceneReader {
public:
    ExportedSceneReader(SceneTree& tree, ExportedScene& scene, std::vector<Diagnostic>& warnings)
        : m_tree(tree), m_recorded(scene.recordedLevel), m_level(scene.level), m_bindings(scene.bindings),
          m_warnings(warnings), m_tileSets(tree.getLoader(), true), m_resolver(m_recorded),
          m_geometry(m_bindings.is3d ? getGridMapGeometry(m_recorded) : TileGeometry::createForLevel(m_recorded)) {}

    void read() {
        for (const Node& node : m_tree.getNodes()) {
            if (node.type == (m_bindings.is3d ? "GridMap" : "TileMapLayer") && node.isDefinedLocally) {
                bindNode(node);
            }
        }
        // Without any node for it, the board stays as it was recorded.
        if (std::ranges::contains(m_bindings.partNodes | std::views::keys, "board", &ScenePart::kind)) {
            m_level.board = {};
        }
        for (const auto& [part, node] : m_bindings.partNodes) {
            if (m_bindings.is3d) {
                readGridMap(part, *node);
            } else {
                readTileLayer(part, *node);
            }
        }
        if (!m_bindings.is3d) {
            applyArt();
        }
    }

private:
    /// A tile layer that was added or duplicated in Godot becomes an art layer, if it has the same `TileSet`.
    void bindNode(const Node& node) {
        const auto part = ScenePart::parse(node.getProperty(metadata::part).toString());
        const Section* const tileSet = m_bindings.is3d ? nullptr : valueOrThrow(m_tree.loadResource(node, "tile_set"));
        m_tileSet = m_tileSet == nullptr && part ? tileSet : m_tileSet;
        if (part && (m_bindings.is3d || tileSet != nullptr) && m_bindings.partNodes.emplace(*part, &node).second) {
            return;
        }
        const ArtLayerId id{slug(node.path) + "-godot"};
        if (tileSet == nullptr || tileSet != m_tileSet ||
            !m_bindings.partNodes.emplace(ScenePart{"art", 0, 0, id}, &node).second) {
            m_warnings.push_back({"layer-not-read",
                                  ESCARP_TR("\"%1\" is not shown, as it is not a part of the exported level"),
                                  {node.path},
                                  node.getLocation()});
        }
    }

    void includeCell(Cell cell) {
        if (!m_extent.contains(cell)) {
            m_extent = m_extent.including(cell);
            valueOrThrow(checkExtent(m_extent));
        }
    }

    /// The tile keeps the ramp, walls and other details that were recorded for its place.
    void setBoardTile(Place place, const TerrainId& terrain, std::int64_t height) {
        includeCell(place.cell());
        const Tile::DetailKey oldDetail = m_recorded.board.at(place).detail;
        Board& board = m_level.board;
        const auto [entry, isNew] = m_detailKeys.try_emplace(oldDetail);
        entry->second = isNew ? board.detailKey(m_recorded.board.detail({.detail = oldDetail})) : entry->second;
        board.set(place, {static_cast<std::int16_t>(std::clamp<std::int64_t>(height, -limits::height, limits::height)),
                          board.terrainKey(terrain), entry->second});
    }

    /// An item that was added in Godot becomes a new terrain.
    TerrainId resolveItemTerrain(int id, const MeshItem& item, const std::set<TerrainId>& knownIds) {
        const std::string stem = item.name.substr(0, item.name.rfind(itemVariantSeparator));
        const std::string& name = knownIds.contains({stem}) && !knownIds.contains({item.name}) ? stem : item.name;
        TerrainId terrain{knownIds.contains({name}) ? name : slug(name)};
        if (!knownIds.contains(terrain) && findById(std::as_const(m_level.rules.terrains), terrain) == nullptr) {
            if (std::ssize(m_level.rules.terrains) >= limits::terrains) {
                throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                                 {std::to_string(limits::terrains)}, {.field = "terrains"});
            }
            m_level.rules.terrains.push_back({terrain, name, item.colour.value_or(madeUpColour(id))});
        }
        m_bindings.itemIds.emplace(terrain.text + item.name.substr(name.size()), id);
        return terrain;
    }

    void readGridMap(const ScenePart& part, const Node& node) {
        std::set<TerrainId> knownIds(std::from_range, m_recorded.rules.terrains | std::views::transform(&Terrain::id));
        for (std::size_t key = 1; key < m_recorded.board.terrainKeyCount(); ++key) {
            knownIds.insert(m_recorded.board.terrainId(static_cast<Tile::TerrainKey>(key)));
        }
        std::map<int, TerrainId> terrains;
        for (const auto& [id, item] : readMeshLibrary(m_tree, node, m_warnings)) {
            terrains[id] = resolveItemTerrain(id, item, knownIds);
        }
        const Cell origin = getGridMapOrigin(m_recorded);
        for (const CellRecord& record : readCellRecords(node, "data")) {
            const Cell lattice{origin.x + record.getCoordinate(0), origin.y + record.getCoordinate(2)};
            const Place place = Place::at(m_geometry.latticeToBoard(lattice), part.deck);
            const Tile current = m_level.board.at(place);
            const Tile recorded = m_recorded.board.at(place);
            const auto terrain = terrains.find(getBlockItem(record));
            if (m_geometry.boardToLattice(place.cell()) == lattice &&
                (terrain != terrains.end() || recorded.exists()) &&
                (!current.exists() || record.getCoordinate(1) >= current.height) && part.kind == "board") {
                setBoardTile(place,
                             terrain != terrains.end() ? terrain->second : m_recorded.board.terrainId(recorded.terrain),
                             record.getCoordinate(1) + 1);
            }
        }
    }

    ArtLayer& ensureLayer(const ArtLayerId& id, const ArtLayerSettings& defaultSettings) {
        const ArtLayer* const recorded = m_recorded.art->findLayer(id);
        return m_layers.try_emplace(id, id, recorded != nullptr ? recorded->settings : defaultSettings).first->second;
    }

    void readTileLayer(const ScenePart& part, const Node& node) {
        const Section* const tileSet = valueOrThrow(m_tree.loadResource(node, "tile_set"));
        const TileCatalogue& catalogue = m_tileSets.read(*tileSet);
        if (tileSet == m_tileSet && m_bindings.tiles.boardTiles.empty()) {
            m_bindings.tiles = catalogue;
        }
        if (part.kind == "art") {
            const std::vector<double> position = node.getProperty("position").toNumbers({0, 0});
            ensureLayer(part.layerId, {.name = node.name, .offset = {position[0], position[1]}, .followsHeight = false})
                .settings.isVisible = node.getProperty("visible").toBool(true);
        }
        ArtGrid* const artTiles = part.kind == "art" ? &m_layers.at(part.layerId).tiles : nullptr;
        const ArtLayer* const recordedLayer = m_recorded.art->findLayer(part.layerId);
        for (const CellRecord& record : readCellRecords(node, "tile_map_data")) {
            const Place place = Place::at(m_geometry.toBoardCell(getTileCell(record)), part.deck);
            TileKey key = getTileKey(record);
            const ArtTile tile = catalogue.findTile(key);
            key.alternative &= TileKey::maxAlternative;
            if (const auto data = catalogue.boardTiles.find(key);
                data != catalogue.boardTiles.end() && part.kind == "board") {
                readBoardTile(place, data->second);
            } else if (!tile.empty() && artTiles != nullptr) {
                includeCell(place.cell());
                const ArtTile old = recordedLayer != nullptr ? recordedLayer->tiles.getTile(place) : ArtTile{};
                artTiles->setTile(place, isDrawnAlike(old, tile) ? old : tile);
            } else if (!tile.empty() && part.kind != "cliff") {
                readTerrainArtTile(part, place, tile);
            }
        }
    }

    void readBoardTile(Place place, const Properties& data) {
        const auto* const terrain = data.contains("terrain") ? std::get_if<std::string>(&data.at("terrain")) : nullptr;
        const auto* const height = data.contains("height") ? std::get_if<std::int64_t>(&data.at("height")) : nullptr;
        if (terrain != nullptr && !terrain->empty()) {
            setBoardTile(place, {*terrain}, height != nullptr ? *height : 0);
        }
    }

    /// Art that was painted over the tiles which follow from the terrain goes to a layer of its own.
    void readTerrainArtTile(const ScenePart& part, Place place, const ArtTile& tile) {
        includeCell(place.cell());
        const ResolvedTerrain terrain = m_resolver.resolveTerrain(place);
        const ResolvedTile& expected = part.kind == "top" ? terrain.top : terrain.autotile;
        if (expected.tileset == nullptr ||
            !isDrawnAlike(tile, {expected.tileset->id, expected.tile, expected.transform})) {
            ensureLayer({"painted-in-godot"}, {.name = "Painted in Godot"}).tiles.setTile(place, tile);
        }
    }

    void applyArt() {
        for (const Tileset& tileset : m_tileSets.tilesets) {
            auto& tilesets = m_level.rules.art.detach().tilesets;
            if (Tileset* const known = findById(tilesets, tileset.id)) {
                *known = tileset;
            } else {
                tilesets.push_back(tileset);
            }
        }
        std::vector<ArtLayer> layers;
        for (const ArtLayer& recorded : m_recorded.art->layers) {
            if (auto entry = m_layers.extract(recorded.id)) {
                ArtLayer& layer = layers.emplace_back(std::move(entry.mapped()));
                // Tiles that have no image were never written as cells.
                recorded.tiles.forEachTile([&](Place place, PackedArtTile packed) {
                    if (layer.tiles.getPackedTile(place).exists()) {
                        return;
                    }
                    const Tileset* const tileset =
                        m_recorded.rules.art->findTileset(recorded.tiles.getTilesetId(packed.tilesetKey));
                    if (tileset == nullptr || tileset->getTilePath(static_cast<int>(packed.tile)).empty()) {
                        layer.tiles.setTile(place, recorded.tiles.unpack(packed));
                    }
                });
            }
        }
        layers.append_range(m_layers | std::views::values);
        m_level.art.detach().layers = std::move(layers);
    }

    SceneTree& m_tree;
    const Level& m_recorded;
    Level& m_level;
    SceneBindings& m_bindings;
    std::vector<Diagnostic>& m_warnings;
    TileSetReader m_tileSets;
    ArtResolver m_resolver;
    TileGeometry m_geometry;
    const Section* m_tileSet = nullptr;
    CellRect m_extent;
    std::map<Tile::DetailKey, Tile::DetailKey> m_detailKeys;
    std::map<ArtLayerId, ArtLayer> m_layers;
};

} // namespace

bool isExportedScene(const SceneTree& tree) {
    return tree.getRoot().localSection->getProperty(metadata::level).exists();
}

ExportedScene readExportedScene(SceneTree& tree, std::vector<Diagnostic>& warnings) {
    const Node& root = tree.getRoot();
    Result<LoadedLevel> loaded = readLevelFile(root.getProperty(metadata::level).toString(),
                                               {.resolveDirectory = tree.getLoader().getContext().resolveDirectory});
    if (!loaded) {
        throw FormatError{withCause(
            {loaded.error().code, ESCARP_TR("the metadata \"escarp_level\" is damaged"), {}, root.getLocation()},
            loaded.error())};
    }
    removeEditorState(loaded->level);
    clearEntities(loaded->level);
    ExportedScene scene{
        loaded->level, loaded->level, {&tree.getFile(), root.is3d, !root.getProperty(metadata::greybox).toBool(false)}};
    ExportedSceneReader(tree, scene, warnings).read();
    return scene;
}

BoardFrame getExportedFrame(const SceneTree& tree, const Level& level) {
    const Node& root = tree.getRoot();
    const glm::dmat4 toRoot = invertTransform(root.globalTransform);
    const TileGeometry geometry = TileGeometry::createForLevel(level);
    if (!root.is3d) {
        return {false, geometry.getPixelToPlan() * toRoot,
                glm::dvec3(root.globalTransform[1]) * (-1.0 * level.art->projection.stepPixels)};
    }
    return {true,
            glm::dmat4(1, 0, 0, 0, 0, 0, 1 / level.settings.stepHeight, 0, 0, geometry.rowSign, 0, 0, 0, 0, 0, 1) *
                toRoot};
}

} // namespace escarp::godot
