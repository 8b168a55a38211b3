#include "core/formats/inference/board_builder.h"

#include "core/edit/cell_state.h"
#include "core/formats/format_error.h"
#include "core/formats/word_cache.h"

#include <bit>
#include <unordered_map>

namespace escarp::inference {
namespace {

/// Numbers 64-bit keys from 0 in the order of first use. A direct-mapped cache makes most lookups one comparison.
class KeyIndex {
public:
    /// `onNewKey()` is called before a key first gets its index.
    template <typename OnNewKey>
    std::uint32_t getIndex(std::uint64_t key, const OnNewKey& onNewKey) {
        return m_cache.getValue(key, [&] {
            const auto [entry, isNew] = m_indices.try_emplace(key, m_indices.size());
            if (isNew) {
                onNewKey();
            }
            return entry->second;
        });
    }

private:
    DirectMappedCache<std::uint32_t> m_cache{std::size_t{16} * Chunk::area};
    std::unordered_map<std::uint64_t, std::uint32_t> m_indices;
};

std::uint64_t combineKeys(std::uint32_t first, std::uint32_t second) {
    return std::uint64_t{first} << 32U | second;
}

/// Like `ArtGrid::forEachTile`, with no branch on whether a cell is empty, which a sparse layer would mispredict.
template <typename Visit>
void forEachSparseTile(const ArtGrid& grid, const Visit& visit) {
    std::array<int, Chunk::area + 1> indices{};
    for (const auto& [key, chunk] : grid.getChunks()) {
        std::size_t count = 0;
        for (int index = 0; index < Chunk::area; ++index) {
            indices[count] = index;
            count += static_cast<std::size_t>(chunk->tiles[index].exists());
        }
        for (const int index : std::span(indices).first(count)) {
            visit(Chunk::placeOf(key, index), chunk->tiles[index]);
        }
    }
}

class BoardBuilder {
public:
    BoardBuilder(Level& level, const std::function<TerrainId(const ArtTile&)>& addFallbackTerrain)
        : m_level(level), m_addFallbackTerrain(addFallbackTerrain) {}

    void addLayer(const ArtLayer& layer) {
        const LayerTraits& traits = *layer.settings.traits;
        KeyIndex tileIndex;
        std::vector<UsedTile> usedTiles;
        Place chunkKey{.layer = -1};
        CellChunk* cells = nullptr;
        const bool isShifted = traits.cellOffset != Cell{};
        forEachSparseTile(layer.tiles, [&](Place artPlace, PackedArtTile packed) {
            const std::uint32_t usedIndex = tileIndex.getIndex(std::bit_cast<std::uint64_t>(packed), [&] {
                usedTiles.push_back(createUsedTile(traits, layer.tiles.unpack(packed)));
            });
            const UsedTile tile = usedTiles[usedIndex];
            const Place place = isShifted ? toBoardPlace(m_level.grid(), traits, artPlace) : artPlace;
            if (cells == nullptr || Chunk::keyOf(place) != chunkKey) {
                chunkKey = Chunk::keyOf(place);
                cells = &getChunk(chunkKey);
            }
            CellKeys& cell = (*cells)[Chunk::indexOf(place.cell())];
            const std::uint32_t index = m_transitionIndex.getIndex(combineKeys(cell.state, tile.effectKey), [&] {
                m_transitions.push_back(createTransition(cell.state, tile.effectKey));
            });
            const Transition transition = m_transitions[index];
            cell = {transition.state, transition.takesFallback ? tile.tileKey : cell.fallbackTile};
        });
    }

    void fillBoard() {
        checkBounds();
        const bool closesUnmarked = hasWalkableLayer(*m_level.art);
        std::array<KeyIndex, 2> surfaceIndices; // For the upper layers, and for the ground.
        std::array<std::vector<Surface>, 2> surfaces;
        std::array<Tile, Chunk::area> tiles{};
        // In the order of places, so a deck's default height finds the layers below it complete.
        for (const auto& [key, cells] : m_chunks) {
            const bool isGround = key.layer == 0;
            const std::size_t table = isGround ? 1 : 0;
            for (int index = 0; index < Chunk::area; ++index) {
                const CellKeys cell = cells[index];
                const Surface surface =
                    surfaces[table][surfaceIndices[table].getIndex(combineKeys(cell.state, cell.fallbackTile), [&] {
                        surfaces[table].push_back(createSurface(cell, closesUnmarked && isGround));
                    })];
                tiles[index] = surface.tile;
                if (!isGround && surface.needsDefaultHeight) {
                    tiles[index].height = static_cast<std::int16_t>(
                        std::min(surface.tile.height + getDefaultHeight(m_level.board, Chunk::placeOf(key, index)),
                                 limits::height));
                }
            }
            for (int index = 0; index < Chunk::area; index += Chunk::side) {
                m_level.board.setRow(Chunk::placeOf(key, index), std::span(tiles).subspan(index, Chunk::side));
            }
        }
    }

private:
    struct UsedTile {
        std::uint32_t effectKey = 0;
        std::uint32_t tileKey = 0;
    };
    struct CellKeys {
        std::uint32_t state = 0;
        std::uint32_t fallbackTile = 0;
    };
    struct Transition {
        std::uint32_t state = 0;
        bool takesFallback = false;
    };
    struct Surface {
        Tile tile{};
        bool needsDefaultHeight = false;
    };
    using CellChunk = std::array<CellKeys, Chunk::area>;

    CellChunk& getChunk(Place key) {
        valueOrThrow(checkArtChunkCount(m_chunks.size()));
        return m_chunks[key];
    }

    UsedTile createUsedTile(const LayerTraits& traits, const ArtTile& tile) {
        return {static_cast<std::uint32_t>(m_effects.keyOf(getTileEffect(m_level, traits, tile))),
                static_cast<std::uint32_t>(m_tiles.keyOf({tile.tileset, tile.tile}))};
    }

    Transition createTransition(std::uint32_t stateKey, std::uint32_t effectKey) {
        constexpr std::size_t maxStateCount = std::size_t{1} << 20U;
        if (m_states.size() > maxStateCount) {
            throwFormatError("count-limit", ESCARP_TR("the layers combine their tiles in more than %1 ways"),
                             {std::to_string(maxStateCount)});
        }
        CellState state = m_states[stateKey];
        const bool takesFallback = state.takesFallbackFrom(m_effects[effectKey]);
        state.apply(m_effects[effectKey]);
        return {static_cast<std::uint32_t>(m_states.keyOf(state)), takesFallback};
    }

    void checkBounds() const {
        CellRect bounds;
        for (const auto& [key, cells] : m_chunks) {
            const Cell origin = Chunk::originOf(key);
            const bool isInside =
                bounds.contains(origin) && bounds.contains({origin.x + Chunk::side - 1, origin.y + Chunk::side - 1});
            for (int index = 0; !isInside && index < Chunk::area; ++index) {
                bounds = cells[index].state != 0 ? bounds.including(Chunk::placeOf(key, index).cell()) : bounds;
            }
        }
        valueOrThrow(checkExtent(bounds));
    }

    Surface createSurface(CellKeys cell, bool closesUnmarked) {
        const CellState& state = m_states[cell.state];
        if (!state.exists) {
            return {};
        }
        TerrainId& fallback = m_fallbackTerrains[state.terrain.empty() ? cell.fallbackTile : 0];
        if (state.terrain.empty() && fallback.empty()) {
            fallback = m_addFallbackTerrain(m_tiles[cell.fallbackTile]);
        }
        const ImpliedTile tile = resolveCellState(m_level.rules, state, fallback, closesUnmarked);
        return {{static_cast<std::int16_t>(tile.height.value_or(0)), m_level.board.terrainKey(tile.terrain),
                 m_level.board.detailKey(tile.detail)},
                !state.traits.height && !state.layerHeight};
    }

    Level& m_level;
    const std::function<TerrainId(const ArtTile&)>& m_addFallbackTerrain;
    InternTable<TileEffect> m_effects;
    InternTable<CellState> m_states;
    InternTable<ArtTile> m_tiles;
    KeyIndex m_transitionIndex;
    std::vector<Transition> m_transitions;
    std::map<Place, CellChunk> m_chunks;
    std::map<std::uint32_t, TerrainId> m_fallbackTerrains; ///< By tile key.
};

} // namespace

TileCounts countTiles(const ArtGrid& grid) {
    KeyIndex tileIndex;
    std::vector<std::pair<PackedArtTile, std::size_t>> packedCounts;
    forEachSparseTile(grid, [&](Place /*place*/, PackedArtTile tile) {
        const std::uint32_t index =
            tileIndex.getIndex(combineKeys(tile.tilesetKey, tile.tile), [&] { packedCounts.emplace_back(tile, 0); });
        ++packedCounts[index].second;
    });
    TileCounts counts;
    for (const auto& [tile, count] : packedCounts) {
        counts[{grid.getTilesetId(tile.tilesetKey), static_cast<int>(tile.tile)}] = count;
    }
    return counts;
}

void buildBoard(Level& level, const std::function<TerrainId(const ArtTile&)>& addFallbackTerrain) {
    BoardBuilder builder(level, addFallbackTerrain);
    for (const std::size_t index : listDeterminingLayers(*level.art)) {
        builder.addLayer(level.art->layers[index]);
    }
    builder.fillBoard();
}

} // namespace escarp::inference
