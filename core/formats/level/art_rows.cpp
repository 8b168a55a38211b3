#include "core/formats/level/art_rows.h"

namespace escarp {

void forEachArtRow(const ArtGrid& grid,
                   const std::function<void(Place first, std::span<const PackedArtTile> tiles)>& visit) {
    const ArtGrid::Chunks& chunks = grid.getChunks();
    std::vector<PackedArtTile> row;
    for (auto first = chunks.begin(); first != chunks.end();) {
        const Place firstKey = first->first;
        const auto end = chunks.upper_bound({limits::coordinate, firstKey.y, firstKey.layer});
        for (int y = 0; y < Chunk::side; ++y) {
            row.clear();
            for (const auto& [key, chunk] : std::ranges::subrange(first, end)) {
                row.resize(static_cast<std::size_t>(key.x - firstKey.x) * Chunk::side);
                row.append_range(
                    std::span(chunk->tiles).subspan(static_cast<std::size_t>(y) * Chunk::side, Chunk::side));
            }
            while (!row.empty() && !row.back().exists()) {
                row.pop_back();
            }
            if (!row.empty()) {
                const auto start = static_cast<int>(std::ranges::find_if(row, &PackedArtTile::exists) - row.begin());
                const Cell origin = Chunk::originOf(firstKey);
                visit({origin.x + start, origin.y + y, firstKey.layer}, std::span(row).subspan(start));
            }
        }
        first = end;
    }
}

} // namespace escarp
