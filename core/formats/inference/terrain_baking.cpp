#include "core/formats/inference/terrain_baking.h"

#include "core/art/art_resolver.h"
#include "core/edit/cell_state.h"
#include "core/edit/implied_tiles.h"

#include <ranges>

namespace escarp::inference {
namespace {

ArtTile toArtTile(const ResolvedTile& tile) {
    return tile.tileset != nullptr && tile.exists() ? ArtTile{tile.tileset->id, tile.tile, tile.transform} : ArtTile{};
}

class TerrainBaker {
public:
    explicit TerrainBaker(Level& level) : m_source(level), m_resolver(m_source), m_layers(level.art.detach().layers) {}

    /// The top goes on the ground layer. The autotile goes on a layer above that, or without a top on the ground layer.
    void bakeCell(Place place) {
        const ResolvedTerrain terrain = m_resolver.resolveTerrain(place);
        const ArtTile top = toArtTile(terrain.top);
        const ArtTile autotile = toArtTile(terrain.autotile);
        if (top.empty() && autotile.empty()) {
            return;
        }
        const std::size_t ground = ensureGroundLayer(place.layer);
        setTile(m_layers[ground], place, top.empty() ? autotile : top);
        if (!top.empty() && !autotile.empty()) {
            setTile(m_layers[ensureLayer("Autotiles", place.layer, ground + 1)], place, autotile);
        }
    }

    /// Replaces the topmost tile at `place` that belongs to the terrain set of its terrain.
    void rejoinCell(Place place) {
        const ResolvedTile autotile = m_resolver.resolveTerrain(place).autotile;
        if (toArtTile(autotile).empty()) {
            return;
        }
        const TerrainArt& art =
            *m_source.rules.art->findTerrainArt(m_source.board.terrainId(m_source.board.at(place).terrain));
        const TerrainSet* const set = findById(autotile.tileset->terrainSets, art.autotile->terrainSet);
        for (ArtLayer& layer : m_layers | std::views::reverse) {
            const ArtTile tile = layer.tiles.getTile(getArtPlace(layer, place));
            if (set != nullptr && tile.tileset == autotile.tileset->id && set->patterns.contains(tile.tile)) {
                setTile(layer, place, toArtTile(autotile));
                return;
            }
        }
    }

private:
    Place getArtPlace(const ArtLayer& layer, Place place) const {
        return layer.settings.traits ? toArtPlace(m_source.grid(), *layer.settings.traits, place) : place;
    }

    void setTile(ArtLayer& layer, Place place, const ArtTile& tile) const {
        if (!layer.settings.isLocked) {
            layer.tiles.setTile(getArtPlace(layer, place), tile);
        }
    }

    std::size_t ensureGroundLayer(int deck) {
        const auto ground = std::ranges::find_if(m_layers, [deck](const ArtLayer& layer) {
            return layer.settings.isVisible && layer.settings.traits && !layer.settings.traits->isMask &&
                   (layer.tiles.empty() ? 0 : layer.tiles.getChunks().begin()->first.layer) == deck;
        });
        return ground != m_layers.end() ? ground - m_layers.begin()
                                        : ensureLayer("Terrain", deck, deck == 0 ? 0 : m_layers.size());
    }

    /// A missing layer is inserted at `index`.
    std::size_t ensureLayer(std::string name, int deck, std::size_t index) {
        name += deck > 0 ? ' ' + std::to_string(deck) : "";
        const ArtLayerId id{slug(name)};
        if (const auto existing = std::ranges::find(m_layers, id, &ArtLayer::id); existing != m_layers.end()) {
            return existing - m_layers.begin();
        }
        m_layers.insert(m_layers.begin() + static_cast<std::ptrdiff_t>(index), {id, {.name = name}});
        return index;
    }

    const Level m_source;
    ArtResolver m_resolver;
    std::vector<ArtLayer>& m_layers;
};

} // namespace

void bakeTerrainArt(const Level& original, Level& edited) {
    if (edited.rules.art->terrains.empty()) {
        return;
    }
    std::vector<Place> unexpressedPlaces;
    std::vector<Place> neighbours;
    for (const Place place : findChangedTiles(original.board, edited.board)) {
        const TerrainId& terrain = edited.board.terrainId(edited.board.at(place).terrain);
        if (terrain == original.board.terrainId(original.board.at(place).terrain)) {
            continue;
        }
        if (readImpliedTile(edited, place).terrain != terrain) {
            unexpressedPlaces.push_back(place);
        }
        // On hexes too, the neighbours are among these cells.
        for (int index = 0; index < 9; ++index) {
            neighbours.push_back({place.x + index % 3 - 1, place.y + index / 3 - 1, place.layer});
        }
    }
    sortUnique(neighbours);
    TerrainBaker baker(edited);
    std::ranges::for_each(unexpressedPlaces, [&](Place place) { baker.bakeCell(place); });
    std::ranges::for_each(neighbours, [&](Place place) { baker.rejoinCell(place); });
}

} // namespace escarp::inference
