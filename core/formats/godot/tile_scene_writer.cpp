#include "core/art/art_resolver.h"
#include "core/formats/godot/metadata_keys.h"
#include "core/formats/godot/tile_set_writer.h"
#include "core/model/object_queries.h"
#include "core/model/surface.h"

#include <glm/trigonometric.hpp>

#include <climits>
#include <format>

namespace escarp::godot {
namespace {

class TileSceneBuilder {
public:
    explicit TileSceneBuilder(SceneModel& model)
        : m_model(model), m_level(model.getLevel()), m_geometry(TileGeometry::createForLevel(m_level)),
          m_tileSet(model), m_stepPixels(m_level.art->projection.stepPixels),
          m_minHeight(m_level.board.heightRange().min) {}

    void build() {
        addBoard();
        for (int index = 0; index < std::ssize(m_level.art->layers); ++index) {
            addArtLayer(m_level.art->layers[index], firstArtRank + index);
        }
        const std::string tileSet = m_tileSet.finish();
        int zIndex = -static_cast<int>(m_layers.size());
        for (const auto& [order, layer] : m_layers) {
            addLayerNode(layer, std::max(zIndex++, -4096), tileSet);
        }
        for (const auto& [reference, path] : m_model.getBindings().entityPaths) {
            const Entity* const entity = m_level.findEntity(reference);
            if (entity != nullptr && reference.type.text == Unit::typeId) {
                addSprite({ArtSubjectKind::UnitType, entity->as<Unit>().type.text}, path, "Sprite", {0, 0});
            } else if (entity != nullptr && reference.type.text == GameObject::typeId) {
                addSprite(getSpriteSubject(m_level, entity->as<GameObject>()), path, "Sprite", {0, 0});
            }
        }
    }

private:
    static constexpr int firstArtRank = 3;
    struct Layer {
        ScenePart part{};
        ArtLayerSettings settings{};
        std::vector<CellRecord> records{};
    };

    Layer& ensureLayer(int rank, ScenePart part, const ArtLayerSettings& settings) {
        // A layer that does not follow the height is drawn over all that do.
        const int depth = settings.followsHeight || m_stepPixels == 0 ? part.height : INT_MAX;
        const auto [entry, isNew] = m_layers.try_emplace({depth, part.deck, rank});
        if (isNew) {
            entry->second = {std::move(part), settings};
        }
        return entry->second;
    }

    int getDrawnHeight(Place place) const { return m_stepPixels != 0 ? m_level.board.at(place).height : 0; }

    void addCell(Layer& layer, Place place, TileKey key) const {
        layer.records.push_back(createTileRecord(m_geometry.toTileCell(place.cell()), key));
    }

    std::optional<TileKey> findArtKey(const ArtTile& tile) {
        const auto [entry, isNew] = m_artKeys.try_emplace(tile);
        if (isNew) {
            entry->second = m_tileSet.addArtTile(tile);
        }
        if (isNew && !entry->second) {
            m_model.addWarning({"unknown-art-tile",
                                ESCARP_TR("the rules have no tile %1 of the tileset \"%2\", so it has no asset"),
                                {std::to_string(tile.tile), tile.tileset.text}});
        }
        return entry->second;
    }

    std::optional<TileKey> findTerrainKey(const ResolvedTile& tile) {
        return tile.tileset != nullptr && tile.exists() ? findArtKey({tile.tileset->id, tile.tile, tile.transform})
                                                        : std::nullopt;
    }

    /// Adds the tile `key` at each height step below `place` that its neighbours leave exposed.
    void addCliff(Place place, TileKey key) {
        constexpr int maxStepCount = 32;
        const Board& board = m_level.board;
        const int top = board.at(place).height;
        int bottom = place.layer == 0 ? top : bottomHeight(board, place);
        for (Side side = 0; side < m_level.grid().sideCount() && place.layer == 0; ++side) {
            const Tile neighbour = board.at(Place::at(m_level.grid().neighbour(place.cell(), side), 0));
            bottom = std::min<int>(bottom, neighbour.exists() ? neighbour.height : m_minHeight);
        }
        for (int height = std::max(bottom, top - maxStepCount); height < top && m_stepPixels != 0; ++height) {
            addCell(ensureLayer(-1, {"cliff", place.layer, height}, {.name = "Cliffs"}), place, key);
        }
    }

    void addBoard() {
        const std::array<ArtLayerSettings, firstArtRank> settings{
            {{.name = "Board"}, {.name = "Terrain"}, {.name = "Autotiles"}}};
        ArtResolver resolver(m_level);
        std::map<std::tuple<int, int, Tile::DetailKey>, TileKey> boardKeys;
        m_level.board.forEachTile([&](Place place, Tile tile) {
            const auto [entry, isNew] = boardKeys.try_emplace({tile.terrain, tile.height, tile.detail});
            entry->second = isNew ? m_tileSet.addBoardTile(tile) : entry->second;
            addCell(ensureLayer(0, {"board", place.layer, getDrawnHeight(place)}, settings[0]), place, entry->second);
            const ResolvedTerrain terrain = resolver.resolveTerrain(place);
            addCliff(place, findTerrainKey(terrain.side).value_or(entry->second));
            for (const int rank : {1, 2}) {
                if (const auto key = findTerrainKey(rank == 1 ? terrain.top : terrain.autotile)) {
                    addCell(ensureLayer(rank, {rank == 1 ? "top" : "autotile", place.layer, getDrawnHeight(place)},
                                        settings.at(rank)),
                            place, *key);
                }
            }
            m_showsBoard = m_showsBoard || (!terrain.top.exists() && !terrain.autotile.exists() &&
                                            std::ranges::none_of(m_level.art->layers, [&](const ArtLayer& layer) {
                                                return layer.tiles.getPackedTile(place).exists();
                                            }));
            if (const PropTypeId& prop = m_level.board.detail(tile).prop; !prop.empty()) {
                addProp(prop, place);
            }
        });
    }

    void addProp(const PropTypeId& prop, Place place) {
        const ArtSubject subject{ArtSubjectKind::Prop, prop.text};
        if (m_level.rules.art->findSprite(subject) != nullptr) {
            m_model.addNode({"Node2D", {{metadata::part, formatString("scenery")}}, ".", "Scenery", {}, true});
            const BoardFrame frame{false, m_geometry.getPixelToPlan(), {0, -m_stepPixels, 0}};
            addSprite(subject, "Scenery", std::format("{}_{}_{}_{}", prop.text, place.x, place.y, place.layer),
                      frame.toScene(m_level, place));
        }
    }

    void addArtLayer(const ArtLayer& layer, int rank) {
        const std::size_t layerCount = m_layers.size();
        layer.tiles.forEachTile([&](Place place, PackedArtTile tile) {
            if (const auto key = findArtKey(layer.tiles.unpack(tile))) {
                const int height = layer.settings.followsHeight ? getDrawnHeight(place) : 0;
                addCell(ensureLayer(rank, {"art", place.layer, height, layer.id}, layer.settings), place, *key);
            }
        });
        if (m_layers.size() == layerCount) {
            ensureLayer(rank, {"art", 0, 0, layer.id}, layer.settings);
        }
    }

    void addLayerNode(const Layer& layer, int zIndex, const std::string& tileSet) {
        const auto& [part, settings, records] = layer;
        const bool isVisible = part.kind == "board" ? m_showsBoard : settings.isVisible;
        const PlanPoint offset{settings.offset.x, settings.offset.y - 1.0 * part.height * m_stepPixels};
        const bool isTinted = settings.tint != 0xffffff || settings.opacity != 1;
        m_model.addNode(
            {.type = "TileMapLayer",
             .properties = {{"visible", isVisible ? "" : "false"},
                            {"modulate", isTinted ? formatColour(settings.tint, settings.opacity) : ""},
                            {"z_index", std::to_string(zIndex)},
                            {"y_sort_enabled", m_geometry.shape != TileGeometry::Shape::Square ? "true" : ""},
                            {"position",
                             offset.x != 0 || offset.y != 0 ? formatConstructor("Vector2", {offset.x, offset.y}) : ""},
                            {"tile_map_data", records.empty() ? "" : formatCellRecords(records, "tile_map_data")},
                            {"tile_set", tileSet},
                            {"collision_enabled", part.kind == "cliff" ? "false" : ""}},
             .parentPath = ".",
             .name = settings.name + (part.deck != 0 ? "_layer" + std::to_string(part.deck) : "") +
                     (part.height != 0 ? "_height" + std::to_string(part.height) : ""),
             .part = part});
    }

    /// The sprite stands on the bottom of the cell whose centre is `position`.
    void addSprite(const ArtSubject& subject, const std::string& parentPath, const std::string& name,
                   glm::dvec2 position) {
        const ArtTile* const tile = m_level.rules.art->findSprite(subject);
        const Tileset* const tileset = tile != nullptr ? m_level.rules.art->findTileset(tile->tileset) : nullptr;
        if (tileset == nullptr || tileset->getTilePath(tile->tile).empty()) {
            return;
        }
        const auto [origin, size] = resolveTileRect(*tileset, tile->tile, m_model.getContext().assets);
        const double rise = m_geometry.shape == TileGeometry::Shape::Isometric
                                ? size.height / 2.0
                                : (size.height - m_geometry.tileSize.height) / 2.0;
        const ArtTransform transform = tile->transform.normalize();
        m_model.addNode(
            {"Sprite2D",
             {{"position", formatConstructor("Vector2", {position.x, position.y - rise})},
              {"rotation",
               transform.rotation != 0 ? formatPropertyValue(glm::radians<double>(transform.rotation)) : ""},
              {"texture", m_model.addExternal("Texture2D", tileset->getTilePath(tile->tile))},
              {"flip_h", transform.flipX ? "true" : ""},
              {"region_enabled", "true"},
              {"region_rect",
               formatConstructor("Rect2", {1.0 * origin.x, 1.0 * origin.y, 1.0 * size.width, 1.0 * size.height})}},
             parentPath,
             name});
    }

    SceneModel& m_model;
    const Level& m_level;
    TileGeometry m_geometry;
    TileSetWriter m_tileSet;
    int m_stepPixels;
    int m_minHeight;
    std::map<std::array<int, 3>, Layer> m_layers; ///< In drawing order: by height, deck and rank.
    std::map<ArtTile, std::optional<TileKey>> m_artKeys;
    bool m_showsBoard = false; ///< Whether a tile has no art.
};

} // namespace

void buildTileScene(SceneModel& model) {
    TileSceneBuilder(model).build();
}

} // namespace escarp::godot
