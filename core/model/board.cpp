#include "core/model/board.h"

#include <cassert>
#include <limits>

namespace escarp {

inline void Board::setWithinChunk(Place first, std::span<const Tile> tiles) {
    assert(first.layer >= 0 && first.layer < limits::layers);
    const auto plain = [](const Tile& tile) { return tile.exists() ? tile : Tile{}; };
    const Place key = Chunk::keyOf(first);
    const int start = Chunk::indexOf(first.cell());
    const Chunk* const old = chunk(key);
    if (old != nullptr ? std::ranges::equal(tiles, std::span(old->tiles).subspan(start, tiles.size()), {}, plain)
                       : std::ranges::none_of(tiles, &Tile::exists)) {
        return;
    }
    if (key.layer >= layerCount() || !m_directory.contains(key.cell())) {
        makeSlotFor(key);
    }
    auto& slot = m_layers[key.layer][slotOf(key.cell())];
    if (!slot) {
        slot = std::make_shared<Chunk>();
    } else if (slot.use_count() > 1) {
        slot = std::make_shared<Chunk>(*slot);
    }

    Chunk& own = *slot;
    std::uint32_t& rowMask = own.rowMasks[start / Chunk::side];
    std::uint64_t tileBits = 0;
    HeightRange envelope = m_envelope;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const Tile tile = plain(tiles[index]);
        own.tiles[start + index] = tile;
        tileBits |= std::uint64_t{tile.exists() ? 1U : 0U} << index;
        const int rise = tile.detail != 0 && detail(tile).ramp ? detail(tile).ramp->rise : 0;
        envelope = {std::min<int>(envelope.min, tile.height), std::max(envelope.max, tile.height + rise)};
    }
    const auto firstColumn = static_cast<unsigned>(start % Chunk::side);
    const std::uint64_t replacedBits = ((std::uint64_t{1} << tiles.size()) - 1) << firstColumn;
    const auto newRowMask = static_cast<std::uint32_t>((rowMask & ~replacedBits) | tileBits << firstColumn);
    const int addedCount = std::popcount(newRowMask) - std::popcount(rowMask);
    rowMask = newRowMask;
    m_envelope = envelope;
    m_tileCount += addedCount;
    own.count += addedCount;
    if (own.count == 0) {
        slot.reset();
    }
}

void Board::set(Place place, Tile tile) {
    setWithinChunk(place, {&tile, 1});
}

void Board::setRow(Place first, std::span<const Tile> tiles) {
    Chunk::forEachPartOfRow(first, tiles,
                            [this](Place start, std::span<const Tile> part) { setWithinChunk(start, part); });
}

void Board::makeSlotFor(Place key) {
    if (!m_directory.contains(key.cell())) {
        const std::vector<Place> keys = chunkKeys();
        CellRect needed{key.cell(), key.cell()};
        Slots chunks;
        for (const Place live : keys) {
            needed = needed.including(live.cell());
            chunks.push_back(m_layers[live.layer][slotOf(live.cell())]);
        }
        m_directory = needed;
        std::ranges::fill(m_layers, Slots(slotOf(needed.max) + 1));
        for (std::size_t index = 0; index < keys.size(); ++index) {
            m_layers[keys[index].layer][slotOf(keys[index].cell())] = std::move(chunks[index]);
        }
    }
    while (key.layer >= layerCount()) {
        m_layers.emplace_back(slotOf(m_directory.max) + 1);
    }
}

Tile::TerrainKey Board::terrainKey(const TerrainId& id) {
    assert(!id.empty() && m_terrains.size() <= std::numeric_limits<Tile::TerrainKey>::max());
    return static_cast<Tile::TerrainKey>(m_terrains.keyOf(id));
}

Tile::DetailKey Board::detailKey(const TileDetail& value) {
    return static_cast<Tile::DetailKey>(m_details.keyOf(value));
}

std::vector<Place> Board::chunkKeys() const {
    std::vector<Place> keys;
    for (int layer = 0; layer < layerCount(); ++layer) {
        for (int y = m_directory.min.y; y <= m_directory.max.y; ++y) {
            for (int x = m_directory.min.x; x <= m_directory.max.x; ++x) {
                if (chunk({x, y, layer}) != nullptr) {
                    keys.push_back({x, y, layer});
                }
            }
        }
    }
    return keys;
}

CellRect Board::bounds() const {
    CellRect bounds;
    for (const Place key : chunkKeys()) {
        const Cell origin = Chunk::originOf(key);
        if (bounds.contains(origin) && bounds.contains({origin.x + Chunk::side - 1, origin.y + Chunk::side - 1})) {
            continue;
        }
        const auto& masks = chunk(key)->rowMasks;
        for (int row = 0; row < Chunk::side; ++row) {
            if (masks[row] != 0) {
                const int first = origin.x + std::countr_zero(masks[row]);
                const int last = origin.x + Chunk::side - 1 - std::countl_zero(masks[row]);
                bounds = bounds.including({first, origin.y + row}).including({last, origin.y + row});
            }
        }
    }
    return bounds;
}

HeightRange Board::heightRange() const {
    HeightRange range{limits::height, -limits::height};
    forEachTile([&](Place, Tile tile) {
        range = {std::min<int>(range.min, tile.height), std::max<int>(range.max, tile.height)};
    });
    return m_tileCount == 0 ? HeightRange{} : range;
}

bool Board::operator==(const Board& other) const {
    if (m_tileCount != other.m_tileCount) {
        return false;
    }
    // For each key, the key of `other` that is known to have the same value. Key 0 has that in any board.
    std::vector<Tile::TerrainKey> terrainKeys(terrainKeyCount());
    std::vector<Tile::DetailKey> detailKeys(detailKeyCount());
    const auto isSameTile = [&](Tile own, Tile theirs) {
        if (theirs.terrain != 0 && terrainKeys[own.terrain] == 0 &&
            terrainId(own.terrain) == other.terrainId(theirs.terrain)) {
            terrainKeys[own.terrain] = theirs.terrain;
        }
        if (theirs.detail != 0 && detailKeys[own.detail] == 0 && detail(own) == other.detail(theirs)) {
            detailKeys[own.detail] = theirs.detail;
        }
        return !own.exists() || (theirs == Tile{own.height, terrainKeys[own.terrain], detailKeys[own.detail]} &&
                                 theirs.exists() && (own.detail == 0) == (theirs.detail == 0));
    };
    // Boards that share a chunk have a common ancestor, which issued the keys in that chunk.
    return std::ranges::all_of(chunkKeys(), [&](Place key) {
        const Chunk* const theirs = other.chunk(key);
        return theirs == chunk(key) ||
               (theirs != nullptr && std::ranges::equal(chunk(key)->tiles, theirs->tiles, isSameTile));
    });
}

Result<void> checkExtent(CellRect extent) {
    if (extent.empty()) {
        return {};
    }
    constexpr CellRect allowed{{-limits::coordinate, -limits::coordinate}, {limits::coordinate, limits::coordinate}};
    for (const Cell corner : {extent.min, extent.max}) {
        if (!allowed.contains(corner)) {
            return failure("coordinate-limit", ESCARP_TR("the board would reach %1, and coordinates stop at ±%2"),
                           {Place::at(corner, 0).toString(), std::to_string(limits::coordinate)});
        }
    }
    if (extent.width() > limits::boardSide || extent.height() > limits::boardSide) {
        return failure(
            "board-limit", ESCARP_TR("the board would be %1 by %2 cells, and the limit is %3 by %3"),
            {std::to_string(extent.width()), std::to_string(extent.height()), std::to_string(limits::boardSide)});
    }
    return {};
}

} // namespace escarp
