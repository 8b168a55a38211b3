#pragma once

#include "core/model/art_tile.h"
#include "core/model/board.h"

namespace escarp {

/// An `ArtTile` in eight bytes. The key means something only to the grid that issued it and its copies.
struct PackedArtTile {
    std::uint32_t tile = 0;
    std::uint16_t tilesetKey = 0; ///< 0: no tile.
    std::uint16_t transformBits = 0;

    static constexpr PackedArtTile create(std::uint16_t key, int id, ArtTransform transform) {
        const unsigned bits =
            static_cast<unsigned>(transform.rotation) << 2U | (transform.flipY ? 2U : 0U) | (transform.flipX ? 1U : 0U);
        return {static_cast<std::uint32_t>(id), key, static_cast<std::uint16_t>(bits)};
    }
    constexpr bool exists() const { return tilesetKey != 0; }
    constexpr ArtTransform getTransform() const {
        return {(transformBits & 1U) != 0, (transformBits & 2U) != 0, static_cast<std::int16_t>(transformBits >> 2U)};
    }
    constexpr bool operator==(const PackedArtTile&) const = default;
};

/// Has the keys and the indices of a `Chunk`.
struct ArtChunk {
    std::array<PackedArtTile, Chunk::area> tiles{};
    int count = 0;
};

/// The tiles of one art layer. A tile lies on the surface at its place, and there need not be one. Copies share their
/// chunks until either side changes one.
class ArtGrid {
public:
    using Chunks = std::map<Place, std::shared_ptr<ArtChunk>>;

    ArtTile getTile(Place place) const { return unpack(getPackedTile(place)); }
    /// An empty `tile` erases.
    void setTile(Place place, const ArtTile& tile) { setPackedTile(place, pack(tile)); }

    PackedArtTile getPackedTile(Place place) const;
    void setPackedTile(Place place, PackedArtTile tile) { setPackedRow(place, {&tile, 1}); }
    /// The same for the places from `first` on along its row.
    void setPackedRow(Place first, std::span<const PackedArtTile> tiles);
    PackedArtTile pack(const ArtTile& tile);
    ArtTile unpack(PackedArtTile tile) const;
    const TilesetId& getTilesetId(std::size_t key) const { return m_tilesets[key]; }
    std::size_t getTilesetKeyCount() const { return m_tilesets.size(); }

    /// By key. None is empty, and callers must not modify one.
    const Chunks& getChunks() const;
    /// Null if the chunk has no tiles.
    const ArtChunk* findChunk(Place key) const;
    /// Calls `visit(Place, PackedArtTile)` for every tile, chunk by chunk.
    template <typename Visit>
    void forEachTile(const Visit& visit) const {
        for (const auto& [key, chunk] : getChunks()) {
            for (int index = 0; index < Chunk::area; ++index) {
                if (chunk->tiles[index].exists()) {
                    visit(Chunk::placeOf(key, index), chunk->tiles[index]);
                }
            }
        }
    }

    bool empty() const { return getChunks().empty(); }
    /// Tight around all tiles. Visits every chunk, and the tiles of the outermost ones.
    CellRect computeBounds() const;
    /// The places at which `other` has a different tile, up to `maxCount`. Shared chunks are skipped.
    std::vector<Place> findDifferences(const ArtGrid& other, std::size_t maxCount = SIZE_MAX) const;
    /// Compares content, not keys.
    bool operator==(const ArtGrid& other) const { return findDifferences(other, 1).empty(); }

private:
    void setWithinChunk(Place first, std::span<const PackedArtTile> tiles);

    std::shared_ptr<Chunks> m_chunks;
    InternTable<TilesetId> m_tilesets;
};

} // namespace escarp
