#pragma once

#include "core/model/art_grid.h"

/// Comparing boards and art layers that have no common ancestor in memory, and grouping the cells that differ.
namespace escarp {

/// Converts the tiles of one board to the keys of another, which gains the keys that it lacks.
class TileKeyMap {
public:
    TileKeyMap(const Board& source, Board& target);

    Tile translate(Tile tile) const { return {tile.height, m_terrains[tile.terrain], m_details[tile.detail]}; }

private:
    std::vector<Tile::TerrainKey> m_terrains;
    std::vector<Tile::DetailKey> m_details;
};

/// The same for an art layer.
class ArtKeyMap {
public:
    ArtKeyMap(const ArtGrid& source, ArtGrid& target);

    PackedArtTile translate(PackedArtTile tile) const {
        return {tile.tile, m_tilesets[tile.tilesetKey], tile.transformBits};
    }

private:
    std::vector<std::uint16_t> m_tilesets;
};

/// An empty chunk where `board` has none.
const Chunk& getChunkOrHoles(const Board& board, Place key);

/// The places at which the contents of the boards differ, sorted.
std::vector<Place> findDifferentTiles(Board first, const Board& second);

/// Sorts, in linear time, places that are listed chunk by chunk in the order of the chunks' keys.
void sortChunkOrderedPlaces(std::vector<Place>& places);

/// Splits sorted `places` into sorted groups that touch along sides or corners. Where that gives more than 1,000, there
/// is one group for each chunk instead.
std::vector<std::vector<Place>> groupAdjacentPlaces(std::span<const Place> places);

} // namespace escarp
