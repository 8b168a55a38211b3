#include "core/formats/game/game_art.h"

#include "core/art/art_resolver.h"
#include "core/art/tile_image.h"
#include "core/formats/board_rows.h"
#include "core/formats/game/game_format.h"
#include "core/formats/game/game_models.h"
#include "core/formats/game/game_parts.h"
#include "core/formats/level/art_json.h"
#include "core/formats/level/art_rows.h"
#include "core/model/asset_path.h"

#include <utility>

namespace escarp {
namespace {

class GameArtWriter {
public:
    GameArtWriter(JsonWriter& writer, const Level& level, const std::string& directory)
        : m_writer(writer), m_level(level), m_directory(directory), m_resolver(level) {}

    std::vector<Diagnostic> write() {
        const ArtProjection& projection = m_level.art->projection;
        m_writer.openObject("art");
        m_writer.add("projection", projection.kind);
        m_writer.add("cellWidth", getCellPixelSize(m_level).width);
        m_writer.add("cellHeight", getCellPixelSize(m_level).height);
        m_writer.add("hexSideLength", projection.hexSideLength);
        m_writer.add("stepPixels", projection.stepPixels);
        m_writer.add("renderOrder", projection.renderOrder);
        m_writer.openList("layers");
        appendTerrainLayer("side", &ResolvedTerrain::side);
        appendTerrainLayer("top", &ResolvedTerrain::top);
        appendTerrainLayer("autotile", &ResolvedTerrain::autotile);
        std::ranges::for_each(m_level.art->layers, [this](const ArtLayer& layer) { appendPaintedLayer(layer); });
        m_writer.close();
        m_writer.addList("sprites", m_level.rules.art->sprites, [this](const auto& entry) {
            JsonLine line = JsonLine().add("kind", entry.first.kind).add("id", entry.first.id);
            return line.add("tile", getTileIndex(entry.second));
        });
        m_writer.addList("tiles", m_tiles.values(), [this](const ArtTile* tile) { return writeTileLine(*tile); });
        addGameModels(m_writer, m_level, [this](const std::string& path) { return m_assets.of(path); });
        m_writer.addList("assets", m_assets.values(),
                         [this](const std::string* path) { return toRelativeAssetPath(*path, m_directory); });
        m_writer.close();

        std::vector<Diagnostic> warnings;
        warnings.reserve(m_missingTiles.size());
        for (const auto& [tileset, tile] : m_missingTiles) {
            warnings.push_back({"unknown-art-tile",
                                ESCARP_TR("the rules have no tile %1 of the tileset \"%2\", so it has no asset"),
                                {std::to_string(tile), tileset.text}});
        }
        return warnings;
    }

private:
    int getTileIndex(ArtTile tile) {
        tile.transform = tile.transform.normalize();
        return m_tiles.of(tile);
    }

    void openLayer(std::string_view kind, const std::string& id, const ArtLayerSettings& settings) {
        m_writer.appendObject();
        m_writer.add("kind", kind);
        m_writer.add("id", id);
        m_writer.add("name", settings.name);
        m_writer.add("visible", settings.isVisible);
        m_writer.add("opacity", settings.opacity);
        m_writer.add("tint", colourJson(settings.tint));
        m_writer.add("offsetX", settings.offset.x);
        m_writer.add("offsetY", settings.offset.y);
        m_writer.openList("rows");
    }

    void closeLayer() {
        m_writer.close();
        m_writer.close();
    }

    /// Adds nothing if no cell has this `part`.
    void appendTerrainLayer(std::string_view kind, ResolvedTile ResolvedTerrain::* part) {
        if (m_level.rules.art->terrains.empty()) {
            return;
        }
        bool isOpen = false;
        forEachRow(m_level.board, [&](Place first, std::span<const Tile> tiles) {
            std::vector<int> indices(tiles.size(), gameNone);
            for (int offset = 0; offset < std::ssize(tiles); ++offset) {
                const ResolvedTile tile = m_resolver.resolveTerrain({first.x + offset, first.y, first.layer}).*part;
                if (tile.exists()) {
                    const TilesetId tileset = tile.tileset != nullptr ? tile.tileset->id : TilesetId{};
                    indices[offset] = getTileIndex({tileset, tile.tile, tile.transform});
                }
            }
            if (std::ranges::max(indices) != gameNone) {
                if (!std::exchange(isOpen, true)) {
                    openLayer(kind, {}, {});
                }
                m_writer.append(placeObject(first).add("tiles", indices));
            }
        });
        if (isOpen) {
            closeLayer();
        }
    }

    void appendPaintedLayer(const ArtLayer& layer) {
        openLayer("painted", layer.id.text, layer.settings);
        forEachArtRow(layer.tiles, [&](Place first, std::span<const PackedArtTile> tiles) {
            std::vector<int> indices(tiles.size());
            std::ranges::transform(tiles, indices.begin(), [&](PackedArtTile tile) {
                return tile.exists() ? getTileIndex(layer.tiles.unpack(tile)) : gameNone;
            });
            m_writer.append(placeObject(first).add("tiles", indices));
        });
        closeLayer();
    }

    JsonLine writeTileLine(const ArtTile& tile) {
        static const Tileset missingTileset;
        const Tileset* const found = m_level.rules.art->findTileset(tile.tileset);
        const Tileset& tileset = found != nullptr ? *found : missingTileset;
        const std::string& path = tileset.getTilePath(tile.tile);
        if (path.empty()) {
            m_missingTiles.emplace(tile.tileset, tile.tile);
        }
        const auto [origin, size] = tileset.getTileRect(tile.tile);
        JsonLine line = JsonLine().add("asset", path.empty() ? gameNone : m_assets.of(path));
        line.add("tileset", tile.tileset).add("tile", tile.tile);
        line.add("flipX", tile.transform.flipX).add("rotation", tile.transform.rotation);
        line.add("x", origin.x).add("y", origin.y).add("width", size.width).add("height", size.height);
        const PixelPoint offset =
            getTileOffset(tileset, tile.tile, tile.transform, getCellPixelSize(m_level), m_level.grid().isHex());
        line.add("offsetX", offset.x).add("offsetY", offset.y).add("scaling", tileset.scaling);
        return line.add("transparentColour",
                        tileset.transparentColour ? colourJson(*tileset.transparentColour) : RawJson{"\"\""});
    }

    JsonWriter& m_writer;
    const Level& m_level;
    const std::string& m_directory;
    ArtResolver m_resolver;
    FirstComeNumbers<ArtTile> m_tiles;
    FirstComeNumbers<std::string> m_assets;
    std::map<TilesetId, int> m_missingTiles; ///< The first of each tileset.
};

} // namespace

std::vector<Diagnostic> addGameArt(JsonWriter& writer, const Level& level, const std::string& directory) {
    return hasArt(level) ? GameArtWriter(writer, level, directory).write() : std::vector<Diagnostic>();
}

} // namespace escarp
