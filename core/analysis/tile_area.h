#pragma once

#include "core/analysis/place_numbers.h"

namespace escarp {

/// The patches of one chunk: connected sets of tiles of one kind. It never changes, so areas can share it.
struct PatchChunk {
    struct Part {
        std::uint32_t kind = 0;
        int tileCount = 0;
        std::int64_t sumX = 0; ///< Of its tiles' coordinates.
        std::int64_t sumY = 0;
        CellRect bounds{};
    };

    Place key{};
    std::array<std::uint16_t, Chunk::area> labels{}; ///< By tile: one more than the index of its part, or 0.
    std::vector<Part> parts{};
};

/// A set of tiles that may be as large as the board, without a list of them.
class TileArea {
public:
    void addPart(std::shared_ptr<const PatchChunk> chunk, std::uint16_t partIndex);

    std::size_t getTileCount() const { return m_tileCount; }
    bool contains(Place place) const;
    /// Sorted.
    std::vector<Place> listPlaces() const;
    /// The tile that is nearest to the mean of all, and the first of several.
    Place findCentre() const;

    /// Calls `predicate(Place)` until it returns true, for the tiles of each part for which `isSearched(CellRect)`
    /// holds.
    template <typename IsSearched, typename Predicate>
    bool isAnyTile(const IsSearched& isSearched, const Predicate& predicate) const {
        for (const auto& [chunk, partIndex] : m_parts) {
            const CellRect bounds = chunk->parts[partIndex].bounds;
            const int rowCount = isSearched(bounds) ? bounds.height() : 0;
            for (int y = bounds.min.y; y < bounds.min.y + rowCount; ++y) {
                for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
                    if (chunk->labels[Chunk::indexOf({x, y})] == partIndex + 1 &&
                        predicate(Place{x, y, chunk->key.layer})) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

private:
    std::vector<std::pair<std::shared_ptr<const PatchChunk>, std::uint16_t>> m_parts;
    std::size_t m_tileCount = 0;
};

} // namespace escarp
