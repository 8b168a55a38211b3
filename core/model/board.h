#pragma once

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/model/intern_table.h"
#include "core/model/tile.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace escarp {

/// A square block of one layer's tiles.
struct Chunk {
    static constexpr int shift = 5;
    static constexpr int side = 1 << shift;
    static constexpr int area = side * side;

    std::array<Tile, area> tiles{};
    std::array<std::uint32_t, side> rowMasks{}; ///< Bit x of entry y: that tile exists.
    int count = 0;

    /// A chunk's key is a place whose x and y count chunks.
    static constexpr Place keyOf(Place place) { return {place.x >> shift, place.y >> shift, place.layer}; }
    static constexpr Cell originOf(Place key) { return {key.x * side, key.y * side}; }
    static constexpr int indexOf(Cell cell) { return (cell.y & (side - 1)) * side + (cell.x & (side - 1)); }
    static constexpr Place placeOf(Place key, int index) {
        return {key.x * side + index % side, key.y * side + index / side, key.layer};
    }
    /// Cuts a row that begins at `first` where chunks end, and calls `visit(Place, span)` for each part.
    template <typename Value, typename Visit>
    static void forEachPartOfRow(Place first, std::span<Value> row, const Visit& visit) {
        while (!row.empty()) {
            const auto part = row.first(std::min<std::size_t>(row.size(), side - indexOf(first.cell()) % side));
            visit(first, part);
            row = row.subspan(part.size());
            first.x += static_cast<int>(part.size());
        }
    }
};

struct HeightRange {
    int min = 0;
    int max = 0;
};

/// The tiles of a level. A copy shares its chunks until either side changes one, so snapshots are cheap.
class Board {
public:
    /// A hole for any place that has no tile.
    Tile at(Place place) const {
        const Chunk* const found = chunk(Chunk::keyOf(place));
        return found != nullptr ? found->tiles[Chunk::indexOf(place.cell())] : Tile{};
    }
    /// The caller has checked the place with `checkExtent`, and its layer against `limits::layers`.
    void set(Place place, Tile tile);
    /// The same for the places from `first` on along its row, a chunk at a time.
    void setRow(Place first, std::span<const Tile> tiles);

    Tile::TerrainKey terrainKey(const TerrainId& id);
    /// The rules need not know the id: a level keeps terrain whose rules are missing.
    const TerrainId& terrainId(Tile::TerrainKey key) const { return m_terrains[key]; }
    std::size_t terrainKeyCount() const { return m_terrains.size(); }

    Tile::DetailKey detailKey(const TileDetail& value);
    /// Valid until the next `detailKey`.
    const TileDetail& detail(Tile tile) const { return m_details[tile.detail]; }
    std::size_t detailKeyCount() const { return m_details.size(); }

    /// Null if the chunk has no tiles.
    const Chunk* chunk(Place key) const {
        if (static_cast<std::size_t>(key.layer) >= m_layers.size() || !m_directory.contains(key.cell())) {
            return nullptr;
        }
        return m_layers[key.layer][slotOf(key.cell())].get();
    }
    /// The chunks that have tiles, in the order of places.
    std::vector<Place> chunkKeys() const;

    /// Calls `visit(Place, Tile)` for every tile, chunk by chunk.
    template <typename Visit>
    void forEachTile(const Visit& visit) const {
        for (const Place key : chunkKeys()) {
            const Chunk& tiles = *chunk(key);
            for (int index = 0; index < Chunk::area; ++index) {
                if (tiles.tiles[index].exists()) {
                    visit(Chunk::placeOf(key, index), tiles.tiles[index]);
                }
            }
        }
    }

    std::size_t tileCount() const { return m_tileCount; }
    /// No tile lies on this layer or above. Erasing does not lower it.
    int layerCount() const { return static_cast<int>(m_layers.size()); }
    /// Tight around all layers. Visits every chunk.
    CellRect bounds() const;
    /// Exact, ramps at their low edge. Visits every tile.
    HeightRange heightRange() const;
    /// Holds 0 and every top that the board has had, the high edges of ramps too. Costs nothing.
    HeightRange heightEnvelope() const { return m_envelope; }

    /// Compares content, not keys.
    bool operator==(const Board& other) const;

private:
    using Slots = std::vector<std::shared_ptr<Chunk>>;

    std::size_t slotOf(Cell key) const {
        return static_cast<std::size_t>(key.y - m_directory.min.y) * m_directory.width() + (key.x - m_directory.min.x);
    }
    void setWithinChunk(Place first, std::span<const Tile> tiles);
    void makeSlotFor(Place key);

    CellRect m_directory; ///< The chunk keys that each layer has slots for.
    std::vector<Slots> m_layers;
    InternTable<TerrainId> m_terrains;
    InternTable<TileDetail> m_details;
    std::size_t m_tileCount = 0;
    HeightRange m_envelope;
};

/// Rejects a rectangle of cells that no board may cover, and names the limit.
Result<void> checkExtent(CellRect extent);

} // namespace escarp
