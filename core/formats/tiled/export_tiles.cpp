#include "core/formats/board_rows.h"
#include "core/formats/tiled/generated_tileset.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/tmx_tree.h"

#include <cstring>
#include <utility>

namespace escarp::tiled {
namespace {

/// Each deck is three layers, of terrain, heights and details, so the tileset needs no tile for each combination.
class BoardExporter {
public:
    BoardExporter(pugi::xml_node map, const Level& level, const Geometry& geometry)
        : m_map(map), m_level(level), m_geometry(geometry), m_width(map.attribute("width").as_int()),
          m_height(map.attribute("height").as_int()), m_terrainGids(level.board.terrainKeyCount()),
          m_detailGids(level.board.detailKeyCount()) {}

    std::string run() {
        pugi::xml_node tileset = addElement(m_map, "tileset", {{"firstgid", 1}});
        const Image image = addTiles(tileset);
        for (int deck = 0; deck < std::max(m_level.board.layerCount(), 1); ++deck) {
            const std::string name = deck == 0 ? "Ground" : "Deck " + std::to_string(deck);
            addTileLayer(name, deck, deck == 0, [&](Tile tile) { return m_terrainGids[tile.terrain]; });
            addTileLayer(name + " heights", deck, false,
                         [&](Tile tile) { return m_heightGids[tile.height + limits::height]; });
            if (m_detailGids.size() > 1) {
                addTileLayer(name + " details", deck, false, [&](Tile tile) { return m_detailGids[tile.detail]; });
            }
        }
        return valueOrThrow(encodePng(image));
    }

private:
    /// A tile's number and a comma. Copying it whole is quicker than working out the digits for each cell.
    struct Entry {
        std::array<char, 15> text{};
        std::uint8_t length = 0;
    };

    /// In an order that does not depend on the board's keys, so that equal levels give equal files.
    Image addTiles(pugi::xml_node tileset) {
        std::vector<std::pair<TerrainId, Tile::TerrainKey>> unknown;
        std::map<TileDetail, Tile::DetailKey> details;
        int heightCount = 0;
        m_level.board.forEachTile([&](Place /*place*/, Tile tile) {
            if (std::exchange(m_terrainGids[tile.terrain], 1) == 0 && m_level.terrainOf(tile) == nullptr) {
                unknown.emplace_back(m_level.board.terrainId(tile.terrain), tile.terrain);
            }
            if (tile.height != 0 && std::exchange(m_heightGids[tile.height + limits::height], 1) == 0) {
                ++heightCount;
            }
            if (tile.detail != 0 && std::exchange(m_detailGids[tile.detail], 1) == 0) {
                details.emplace(m_level.board.detail(tile), tile.detail);
            }
        });
        std::ranges::sort(unknown);
        const std::vector<Terrain>& terrains = m_level.rules.terrains;
        TilePictures pictures(m_geometry,
                              static_cast<int>(terrains.size() + unknown.size() + details.size()) + heightCount);
        describe(tileset, pictures.image());

        int count = 0;
        const auto addTile = [&](const GeneratedTile& tile) {
            drawGeneratedTile(pictures, count, tile, m_level);
            describeGeneratedTile(addElement(tileset, "tile", {{"id", count}}), tile, m_level);
            return static_cast<Gid>(++count);
        };
        std::map<TerrainId, Gid> gids;
        for (const Terrain& terrain : terrains) {
            gids[terrain.id] = addTile(terrain.id);
        }
        for (const auto& [id, key] : unknown) {
            gids[id] = addTile(id);
        }
        for (std::size_t key = 1; key < m_terrainGids.size(); ++key) {
            m_terrainGids[key] = gids[m_level.board.terrainId(static_cast<Tile::TerrainKey>(key))];
        }
        for (int height = -limits::height; height <= limits::height; ++height) {
            if (Gid& gid = m_heightGids[height + limits::height]; gid != 0) {
                gid = addTile(height);
            }
        }
        for (const auto& [detail, key] : details) {
            m_detailGids[key] = addTile(detail);
        }
        m_entries.resize(count + 1);
        for (int gid = 0; Entry& entry : m_entries) {
            entry.length =
                static_cast<std::uint8_t>((std::to_string(gid++) + ',').copy(entry.text.data(), entry.text.size()));
        }
        return pictures.image();
    }

    void describe(pugi::xml_node tileset, const Image& image) const {
        tileset.append_attribute("name") = "Escarp";
        tileset.append_attribute("tilewidth") = m_geometry.tileWidth;
        tileset.append_attribute("tileheight") = m_geometry.tileHeight;
        tileset.append_attribute("tilecount") = image.height / m_geometry.tileHeight * TilePictures::columns;
        tileset.append_attribute("columns") = TilePictures::columns;
        addElement(tileset, "image", {{"width", image.width}, {"height", image.height}});
    }

    template <typename GidOf>
    void addTileLayer(const std::string& name, int deck, bool evenIfEmpty, const GidOf& gidFor) {
        std::string text = "\n";
        std::string row(sizeof(Entry) * m_width, ' ');
        std::vector<Tile> tiles(m_width);
        Gid any = 0;
        for (int y = 0; y < m_height; ++y) {
            char* end = row.data();
            copyRow(m_level.board, Place::at(m_geometry.boardCell({0, y}), deck), tiles);
            for (const Tile tile : tiles) {
                const Gid gid = gidFor(tile);
                any |= gid;
                std::memcpy(end, &m_entries[gid], sizeof(Entry));
                end += m_entries[gid].length;
            }
            text.append(row.data(), y + 1 < m_height ? end : end - 1).push_back('\n');
        }
        if (any == 0 && !evenIfEmpty) {
            return;
        }
        pugi::xml_node layer = addLayer(m_map, "layer", name);
        layer.append_attribute("width") = m_width;
        layer.append_attribute("height") = m_height;
        if (deck > 0) {
            addProperty(layer, own::deck, std::int64_t{deck});
        }
        pugi::xml_node data = layer.append_child("data");
        data.append_attribute("encoding") = "csv";
        data.text() = text.c_str();
    }

    pugi::xml_node m_map;
    const Level& m_level;
    const Geometry& m_geometry;
    int m_width;
    int m_height;
    std::vector<Gid> m_terrainGids;
    std::vector<Gid> m_heightGids = std::vector<Gid>(2 * limits::height + 1);
    std::vector<Gid> m_detailGids;
    std::vector<Entry> m_entries; ///< By gid.
};

} // namespace

std::string addBoard(pugi::xml_node map, const Level& level, const Geometry& geometry) {
    return BoardExporter(map, level, geometry).run();
}

} // namespace escarp::tiled
