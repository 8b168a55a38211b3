#pragma once

#include "core/model/board.h"

#include <bitset>

namespace escarp {

/// Numbers places from 0, chunk by chunk, so that work on a whole board can keep plain arrays. A chunk's position in
/// that order is its slot.
class PlaceNumbers {
public:
    using Number = std::uint32_t;
    using Slot = std::uint32_t;
    static constexpr Number none = UINT32_MAX;

    PlaceNumbers() = default;
    /// `keys` holds each chunk key once, in the order of the slots.
    explicit PlaceNumbers(std::vector<Place> keys);
    /// Every tile has a number. `withHoles` gives one to each cell of the board's rectangle too, in later slots.
    PlaceNumbers(const Board& board, bool withHoles);

    Number count() const { return getSlotCount() * Chunk::area; }
    Number of(Place place) const {
        const Slot slot = findSlot(Chunk::keyOf(place));
        return slot == none ? none : slot * Chunk::area + Chunk::indexOf(place.cell());
    }
    Place placeOf(Number number) const {
        return Chunk::placeOf(m_keys[number / Chunk::area], static_cast<int>(number % Chunk::area));
    }

    Slot getSlotCount() const { return static_cast<Slot>(m_keys.size()); }
    const std::vector<Place>& getKeys() const { return m_keys; }
    /// `none` if the chunk has no slot.
    Slot findSlot(Place key) const {
        return m_chunks.contains(key.cell()) && key.layer >= 0 && key.layer < limits::layers
                   ? m_slots[getDirectoryIndex(key)]
                   : none;
    }
    CellRect getCells(Slot slot) const {
        return {Chunk::originOf(m_keys[slot]), Chunk::placeOf(m_keys[slot], Chunk::area - 1).cell()};
    }
    /// Calls `visit(Slot)` for each chunk, on any layer, that has a cell in `cells`.
    template <typename Visit>
    void forEachSlotIn(CellRect cells, const Visit& visit) const {
        const Place first = Chunk::keyOf(Place::at(cells.min, 0));
        const Place last = Chunk::keyOf(Place::at(cells.max, 0));
        for (int layer = 0; layer < m_layerCount; ++layer) {
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    if (const Slot slot = findSlot({x, y, layer}); slot != none) {
                        visit(slot);
                    }
                }
            }
        }
    }

private:
    std::size_t getDirectoryIndex(Place key) const {
        return (static_cast<std::size_t>(key.layer) * m_chunks.height() + key.y - m_chunks.min.y) * m_chunks.width() +
               key.x - m_chunks.min.x;
    }

    CellRect m_chunks;
    int m_layerCount = 0;
    std::vector<Place> m_keys;
    std::vector<Slot> m_slots;
};

/// A bit for each tile of a chunk.
using ChunkBits = std::bitset<Chunk::area>;
/// A set of tiles, by the slots of a `PlaceNumbers` without holes.
using TileMask = std::vector<ChunkBits>;

inline bool containsTile(const TileMask& tiles, PlaceNumbers::Number number) {
    return number != PlaceNumbers::none && tiles[number / Chunk::area][number % Chunk::area];
}

constexpr bool intersects(CellRect first, CellRect second) {
    return first.min.x <= second.max.x && second.min.x <= first.max.x && first.min.y <= second.max.y &&
           second.min.y <= first.max.y;
}

} // namespace escarp
