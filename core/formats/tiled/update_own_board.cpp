#include "core/formats/tiled/update_own_board.h"

#include "core/edit/implied_tiles.h"
#include "core/formats/tiled/art_mapping.h"
#include "core/formats/tiled/generated_tileset.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/xml_splicing.h"
#include "core/model/art_library.h"

namespace escarp::tiled {
namespace {

/// The index of an alternative of `GeneratedTile`, and the value of the property that identifies the tile.
using GeneratedTileKey = std::pair<std::size_t, std::string>;

std::optional<GeneratedTileKey> readGeneratedTileKey(Element tile) {
    constexpr std::array propertyNames{"terrain", "elevation", own::rest};
    for (std::size_t role = 0; role < propertyNames.size(); ++role) {
        if (const pugi::xml_node property = findProperty(tile, propertyNames[role]).node; !property.empty()) {
            return GeneratedTileKey{role, property.attribute("value").as_string(property.text().get())};
        }
    }
    return std::nullopt;
}

/// None stands for no tile on that layer.
std::array<std::optional<GeneratedTile>, 3> splitBoardTile(const Board& board, Place place) {
    std::array<std::optional<GeneratedTile>, 3> parts;
    const Tile tile = board.at(place);
    if (tile.exists()) {
        parts[0] = board.terrainId(tile.terrain);
    }
    if (tile.height != 0) {
        parts[1] = int{tile.height};
    }
    if (tile.detail != 0) {
        parts[2] = board.detail(tile);
    }
    return parts;
}

class OwnBoardUpdater {
public:
    OwnBoardUpdater(DocumentEditor& editor, const Import& import, const Level& level)
        : m_editor(editor), m_import(import), m_level(level) {}

    OwnBoardUpdate run() {
        readTileLayers();
        indexTileset();
        if (m_level.rules != m_import.level.rules) {
            updateDefinitions();
        }
        for (const Place place : findChangedTiles(m_import.level.board, m_level.board)) {
            updateCell(place);
        }
        if (m_lacksTiles) {
            m_import.warnings.push_back(
                {"tileset-not-embedded", ESCARP_TR("the map does not embed the tileset that Escarp generated, so it "
                                                   "cannot get tiles for new terrains, heights and details")});
        }
        if (!m_tilesToDraw.empty()) {
            updateImage();
        }
        return std::move(m_result);
    }

private:
    void readTileLayers() {
        std::vector<Diagnostic> warnings;
        Import import{m_import.map,      m_import.source, m_import.files,   m_import.tilesets,
                      m_result.original, warnings,        m_import.geometry};
        for (const Layer& layer : layersOf(import.map, "layer")) {
            const int deck = findProperty(layer.element, own::deck).node.attribute("value").as_int();
            m_decks.push_back(import.decks[layer.element.node] = std::clamp(deck, 0, limits::layers - 1));
        }
        importArt(import);
        m_result.edited = *m_result.original.art;
    }

    void indexTileset() {
        for (const TilesetEntry& entry : listTilesets(m_import.map, m_import.files)) {
            if (!m_result.tileset.exists() && findProperty(entry.element, own::rest).exists()) {
                m_result.tileset = entry.element;
                m_tilesetId = entry.id;
            }
        }
        for (const Element tile : m_result.tileset.children("tile")) {
            const int id = tile.integer("id", 0, limits::tileId);
            m_tileCount = std::max(m_tileCount, id + 1);
            if (const auto key = readGeneratedTileKey(tile)) {
                m_roles[id] = key->first;
                m_elements.emplace(*key, tile);
            }
        }
        for (std::size_t index = 0; index < m_decks.size(); ++index) {
            const ArtGrid& tiles = m_result.edited.layers[index].tiles;
            if (!tiles.empty()) {
                const ArtChunk& chunk = *tiles.getChunks().begin()->second;
                if (const auto role =
                        findRole(tiles.unpack(*std::ranges::find_if(chunk.tiles, &PackedArtTile::exists)))) {
                    m_layerIndices.try_emplace({m_decks[index], *role}, index);
                }
            }
        }
    }

    bool isTilesetEditable() const { return m_result.tileset.file == m_import.map.file; }

    std::optional<std::size_t> findRole(const ArtTile& tile) const {
        const auto role = tile.tileset == m_tilesetId ? m_roles.find(tile.tile) : m_roles.end();
        return role != m_roles.end() ? std::optional(role->second) : std::nullopt;
    }

    /// Valid until the next call.
    Element describeTile(const GeneratedTile& tile, const Level& level) {
        m_scratch.reset();
        const pugi::xml_node element = m_scratch.append_child("tile");
        describeGeneratedTile(element, tile, level);
        return {element, m_import.map.file};
    }

    /// A game reads costs and obstacles from the properties of the tiles, so those follow the rules.
    void updateDefinitions() {
        std::vector<GeneratedTile> tiles;
        for (const Terrain& terrain : m_level.rules.terrains) {
            tiles.emplace_back(terrain.id);
        }
        for (Tile::DetailKey key = 1; key < m_level.board.detailKeyCount(); ++key) {
            tiles.emplace_back(m_level.board.detail({.detail = key}));
        }
        for (const GeneratedTile& tile : tiles) {
            const std::string previousText = formatXml(describeTile(tile, m_import.level).node);
            const Element description = describeTile(tile, m_level);
            const auto existing = m_elements.find(*readGeneratedTileKey(description));
            if (existing == m_elements.end() || !isTilesetEditable()) {
                continue;
            }
            if (const Element element = existing->second; formatXml(description.node) != previousText) {
                const Element properties = element.child("properties");
                m_editor.insertCopy(element, description.node.first_child(), properties);
                m_editor.removeElement(properties);
            }
            if (const auto* const id = std::get_if<TerrainId>(&tile)) {
                const Terrain* const previous = findById(m_import.level.rules.terrains, *id);
                if (previous == nullptr || previous->colour != findById(m_level.rules.terrains, *id)->colour) {
                    m_tilesToDraw[existing->second.integer("id", 0, limits::tileId)] = tile;
                }
            }
        }
    }

    /// Empty if the tileset lacks `tile` and cannot be edited.
    ArtTile ensureTile(const GeneratedTile& tile) {
        const auto [cached, isNew] = m_artTiles.try_emplace(tile);
        if (!isNew) {
            return cached->second;
        }
        const Element description = describeTile(tile, m_level);
        if (const auto existing = m_elements.find(*readGeneratedTileKey(description)); existing != m_elements.end()) {
            cached->second = {m_tilesetId, existing->second.integer("id", 0, limits::tileId)};
        } else if (isTilesetEditable()) {
            const Element element =
                m_editor.insertCopy(m_result.tileset, description.node, m_result.tileset.child("wangsets"));
            m_editor.setNumber(element, "id", m_tileCount);
            m_tilesToDraw[m_tileCount] = tile;
            cached->second = {m_tilesetId, m_tileCount++};
        }
        m_lacksTiles = m_lacksTiles || cached->second.empty();
        return cached->second;
    }

    ArtGrid& ensureLayer(int deck, std::size_t role) {
        std::vector<ArtLayer>& layers = m_result.edited.layers;
        const auto [entry, isNew] = m_layerIndices.try_emplace({deck, role});
        if (isNew) {
            constexpr std::array suffixes{"", " heights", " details"};
            const std::string name = (deck == 0 ? "Ground" : "Deck " + std::to_string(deck)) + suffixes[role];
            entry->second =
                std::ranges::find_if(
                    layers, [&](const ArtLayer& layer) { return layer.settings.name == name && layer.tiles.empty(); }) -
                layers.begin();
            if (entry->second == layers.size()) {
                layers.push_back({.settings = {.name = name}});
            }
        }
        return layers[entry->second].tiles;
    }

    void updateCell(Place place) {
        const auto before = splitBoardTile(m_import.level.board, place);
        const auto after = splitBoardTile(m_level.board, place);
        for (std::size_t role = 0; role < after.size(); ++role) {
            const ArtTile tile = after[role] && after[role] != before[role] ? ensureTile(*after[role]) : ArtTile{};
            if (after[role] == before[role] || (after[role] && tile.empty())) {
                continue;
            }
            for (ArtLayer& layer : m_result.edited.layers) {
                if (!after[0] || findRole(layer.tiles.getTile(place)) == role) {
                    layer.tiles.setTile(place, {});
                }
            }
            if (!tile.empty()) {
                ensureLayer(place.layer, role).setTile(place, tile);
            }
        }
    }

    /// Draws over the existing image, which a user may have painted.
    void updateImage() {
        const Element image = m_result.tileset.child("image");
        const auto previous = m_import.source.resolve(image.text("source")).and_then([](const std::string& bytes) {
            return decodePng(bytes, limits::imageSide);
        });
        constexpr int maxTileSide = 256;
        Geometry geometry = m_import.geometry;
        geometry.tileWidth = m_result.tileset.integer("tilewidth", 1, maxTileSide);
        geometry.tileHeight = m_result.tileset.integer("tileheight", 1, maxTileSide);
        const int previousRowCount = previous ? previous->height / geometry.tileHeight : 0;
        TilePictures pictures(geometry, std::max(m_tileCount, previousRowCount * TilePictures::columns));
        if (!image.exists() || (previous && previous->width != pictures.image().width)) {
            return;
        }
        if (previous) {
            pictures.copyPixels(*previous);
        }
        for (const auto& [id, tile] : m_tilesToDraw) {
            drawGeneratedTile(pictures, id, tile, m_level);
        }
        const int height = pictures.image().height;
        m_editor.setNumber(image, "height", height);
        const int rowCount = height / geometry.tileHeight;
        m_editor.setNumber(m_result.tileset, "tilecount", rowCount * TilePictures::columns);
        for (Tileset& tileset : m_result.original.rules.art.detach().tilesets) {
            tileset.imageSize.height = tileset.id == m_tilesetId ? height : tileset.imageSize.height;
        }
        m_result.image = valueOrThrow(encodePng(pictures.image()));
    }

    DocumentEditor& m_editor;
    const Import& m_import;
    const Level& m_level;
    OwnBoardUpdate m_result;
    TilesetId m_tilesetId;
    int m_tileCount = 0;
    bool m_lacksTiles = false;
    pugi::xml_document m_scratch;
    std::vector<int> m_decks;           ///< Of each tile layer.
    std::map<int, std::size_t> m_roles; ///< By tile id.
    std::map<GeneratedTileKey, Element> m_elements;
    std::map<GeneratedTile, ArtTile> m_artTiles;
    std::map<std::pair<int, std::size_t>, std::size_t> m_layerIndices; ///< By deck and role.
    std::map<int, GeneratedTile> m_tilesToDraw;
};

} // namespace

OwnBoardUpdate prepareOwnBoardUpdate(DocumentEditor& editor, const Import& import, const Level& level) {
    return OwnBoardUpdater(editor, import, level).run();
}

} // namespace escarp::tiled
