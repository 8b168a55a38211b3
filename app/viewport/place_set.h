#pragma once

#include "core/model/board.h"

#include <set>
#include <span>
#include <unordered_map>

namespace escarp {

/// Keys of chunks.
using ChunkSet = std::set<Place>;

/// Adds the chunks that draw `place`: its own, and those of its neighbours, whose cliffs and outlines it affects.
void addChunksAround(ChunkSet& chunks, Place place);

/// Places as a bit each, chunk by chunk, so that a million are quick to gather, to look up and to compare.
class PlaceSet {
public:
    PlaceSet() = default;
    explicit PlaceSet(std::span<const Place> places);

    /// Whether it has any of the square of `side` cells that starts at `corner`. The square lies in one chunk.
    bool touches(Place corner, int side) const;
    /// The chunks that draw a place which only one of the two has.
    ChunkSet chunksDifferingFrom(const PlaceSet& other) const;

private:
    using Rows = std::array<std::uint32_t, Chunk::side>;

    Rows rowsOf(Place key) const;

    std::unordered_map<Place, Rows> m_chunks;
};

} // namespace escarp
