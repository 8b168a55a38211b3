#include "core/model/art_grid.h"

#include <utility>

namespace escarp {
namespace {

constexpr ArtChunk emptyArtChunk;

} // namespace

PackedArtTile ArtGrid::getPackedTile(Place place) const {
    const ArtChunk* const chunk = findChunk(Chunk::keyOf(place));
    return chunk != nullptr ? chunk->tiles[Chunk::indexOf(place.cell())] : PackedArtTile{};
}

void ArtGrid::setPackedRow(Place first, std::span<const PackedArtTile> tiles) {
    Chunk::forEachPartOfRow(first, tiles,
                            [this](Place start, std::span<const PackedArtTile> part) { setWithinChunk(start, part); });
}

void ArtGrid::setWithinChunk(Place first, std::span<const PackedArtTile> tiles) {
    const Place key = Chunk::keyOf(first);
    const int start = Chunk::indexOf(first.cell());
    const auto found = getChunks().find(key);
    const bool exists = found != getChunks().end();
    const auto previous =
        std::span((exists ? std::as_const(*found->second) : emptyArtChunk).tiles).subspan(start, tiles.size());
    if (std::ranges::equal(previous, tiles)) {
        return;
    }
    int addedCount = 0;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        addedCount += static_cast<int>(tiles[index].exists()) - static_cast<int>(previous[index].exists());
    }
    const bool isShared = m_chunks.use_count() != 1;
    if (isShared) {
        m_chunks = std::make_shared<Chunks>(getChunks());
    }
    std::shared_ptr<ArtChunk>& chunk = m_chunks->try_emplace(isShared ? m_chunks->end() : found, key)->second;
    if (chunk.use_count() != 1) {
        chunk = std::make_shared<ArtChunk>(chunk ? *chunk : emptyArtChunk);
    }
    std::ranges::copy(tiles, chunk->tiles.begin() + start);
    chunk->count += addedCount;
    if (chunk->count == 0) {
        m_chunks->erase(key);
    }
}

PackedArtTile ArtGrid::pack(const ArtTile& tile) {
    if (tile.empty()) {
        return {};
    }
    return PackedArtTile::create(static_cast<std::uint16_t>(m_tilesets.keyOf(tile.tileset)), tile.tile, tile.transform);
}

ArtTile ArtGrid::unpack(PackedArtTile tile) const {
    return {m_tilesets[tile.tilesetKey], static_cast<int>(tile.tile), tile.getTransform()};
}

const ArtGrid::Chunks& ArtGrid::getChunks() const {
    static const Chunks noChunks;
    return m_chunks ? *m_chunks : noChunks;
}

const ArtChunk* ArtGrid::findChunk(Place key) const {
    const auto found = getChunks().find(key);
    return found != getChunks().end() ? found->second.get() : nullptr;
}

CellRect ArtGrid::computeBounds() const {
    CellRect keys;
    for (const auto& [key, chunk] : getChunks()) {
        keys = keys.including(key.cell());
    }
    const CellRect innerKeys{{keys.min.x + 1, keys.min.y + 1}, {keys.max.x - 1, keys.max.y - 1}};
    CellRect bounds;
    for (const auto& [key, chunk] : getChunks()) {
        if (chunk->count == Chunk::area) {
            bounds = bounds.including(Chunk::originOf(key)).including(Chunk::placeOf(key, Chunk::area - 1).cell());
        }
        if (chunk->count == Chunk::area || innerKeys.contains(key.cell())) {
            continue;
        }
        for (int index = 0; index < Chunk::area; ++index) {
            if (chunk->tiles[index].exists()) {
                bounds = bounds.including(Chunk::placeOf(key, index).cell());
            }
        }
    }
    return bounds;
}

std::vector<Place> ArtGrid::findDifferences(const ArtGrid& other, std::size_t maxCount) const {
    // Grids that share a chunk have a common ancestor, which issued the keys in that chunk.
    if (m_chunks == other.m_chunks) {
        return {};
    }
    std::vector<Place> places;
    // For each tileset key, the key of `other` that was last found to have the same id, or else 0.
    std::vector<std::uint16_t> otherKeys(m_tilesets.size());
    const auto compareChunks = [&](Place key, const ArtChunk& own, const ArtChunk& theirs) {
        for (int index = 0; &own != &theirs && index < Chunk::area && places.size() < maxCount; ++index) {
            const PackedArtTile first = own.tiles[index];
            const PackedArtTile second = theirs.tiles[index];
            if (second == PackedArtTile{first.tile, otherKeys[first.tilesetKey], first.transformBits} &&
                first.exists() == second.exists()) {
                continue;
            }
            if (first.tile != second.tile || first.transformBits != second.transformBits ||
                m_tilesets[first.tilesetKey] != other.m_tilesets[second.tilesetKey]) {
                places.push_back(Chunk::placeOf(key, index));
            } else {
                otherKeys[first.tilesetKey] = second.tilesetKey;
            }
        }
    };
    auto next = other.getChunks().begin();
    const auto end = other.getChunks().end();
    for (const auto& [key, chunk] : getChunks()) {
        for (; next != end && next->first < key; ++next) {
            compareChunks(next->first, emptyArtChunk, *next->second);
        }
        compareChunks(key, *chunk, next != end && next->first == key ? *(next++)->second : emptyArtChunk);
    }
    for (; next != end; ++next) {
        compareChunks(next->first, emptyArtChunk, *next->second);
    }
    return places;
}

} // namespace escarp
