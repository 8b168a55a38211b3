#include "app/viewport/place_set.h"

namespace escarp {

void addChunksAround(ChunkSet& chunks, Place place) {
    const Place first = Chunk::keyOf({place.x - 1, place.y - 1, place.layer});
    const Place last = Chunk::keyOf({place.x + 1, place.y + 1, place.layer});
    chunks.insert(first);
    if (first != last) {
        chunks.insert({last, {first.x, last.y, place.layer}, {last.x, first.y, place.layer}});
    }
}

PlaceSet::PlaceSet(std::span<const Place> places) {
    Place key;
    Rows* rows = nullptr;
    for (const Place place : places) {
        if (rows == nullptr || Chunk::keyOf(place) != key) {
            key = Chunk::keyOf(place);
            rows = &m_chunks[key];
        }
        (*rows)[place.y & (Chunk::side - 1)] |= 1U << (place.x & (Chunk::side - 1));
    }
}

bool PlaceSet::touches(Place corner, int side) const {
    const auto found = m_chunks.find(Chunk::keyOf(corner));
    if (found == m_chunks.end()) {
        return false;
    }
    const std::uint32_t columns = ~0U >> (Chunk::side - side) << (corner.x & (Chunk::side - 1));
    return std::ranges::any_of(std::span(found->second).subspan(corner.y & (Chunk::side - 1), side),
                               [columns](std::uint32_t row) { return (row & columns) != 0; });
}

PlaceSet::Rows PlaceSet::rowsOf(Place key) const {
    const auto found = m_chunks.find(key);
    return found == m_chunks.end() ? Rows{} : found->second;
}

ChunkSet PlaceSet::chunksDifferingFrom(const PlaceSet& other) const {
    ChunkSet chunks;
    for (const PlaceSet* const set : {this, &other}) {
        for (const auto& [key, rows] : set->m_chunks) {
            const Rows theirs = (set == this ? other : *this).rowsOf(key);
            CellRect differing;
            for (int y = 0; y < Chunk::side; ++y) {
                if (const std::uint32_t own = rows[y] & ~theirs[y]; own != 0) {
                    differing = differing.including({std::countr_zero(own), y}).including({std::bit_width(own) - 1, y});
                }
            }
            const Cell origin = Chunk::originOf(key);
            for (int corner = 0; corner < 4 && !differing.empty(); ++corner) {
                addChunksAround(chunks, {origin.x + (corner % 2 == 0 ? differing.min.x : differing.max.x),
                                         origin.y + (corner < 2 ? differing.min.y : differing.max.y), key.layer});
            }
        }
    }
    return chunks;
}

} // namespace escarp
