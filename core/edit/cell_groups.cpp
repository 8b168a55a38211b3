#include "core/edit/cell_groups.h"

#include <iterator>
#include <numeric>

namespace escarp {
namespace {

/// Consecutive places of one row.
using PlaceRun = std::span<const Place>;

/// A run ends at a chunk's border too, so that it belongs to one chunk.
std::vector<PlaceRun> splitIntoRuns(std::span<const Place> places) {
    std::vector<PlaceRun> runs;
    for (std::size_t begin = 0, end = 1; begin < places.size(); ++end) {
        const Place last = places[end - 1];
        if (end == places.size() || places[end] != Place{last.x + 1, last.y, last.layer} ||
            places[end].x % Chunk::side == 0) {
            runs.push_back(places.subspan(begin, end - begin));
            begin = end;
        }
    }
    return runs;
}

/// For each run, the lowest index of a run that it is connected to.
std::vector<std::size_t> findConnectedRuns(const std::vector<PlaceRun>& runs) {
    std::vector<std::size_t> parents(runs.size());
    std::ranges::iota(parents, 0);
    const auto findRoot = [&parents](std::size_t index) {
        while (parents[index] != index) {
            index = parents[index] = parents[parents[index]];
        }
        return index;
    };
    const auto unite = [&](std::size_t first, std::size_t second) {
        const std::size_t firstRoot = findRoot(first);
        const std::size_t secondRoot = findRoot(second);
        parents[std::max(firstRoot, secondRoot)] = std::min(firstRoot, secondRoot);
    };
    for (std::size_t index = 1, above = 0; index < runs.size(); ++index) {
        const auto [x, y, layer] = runs[index].front();
        if (runs[index - 1].back() == Place{x - 1, y, layer}) {
            unite(index - 1, index);
        }
        while (runs[above].back() < Place{x - 1, y - 1, layer}) {
            ++above;
        }
        for (std::size_t other = above; runs[other].front() <= Place{runs[index].back().x + 1, y - 1, layer}; ++other) {
            unite(other, index);
        }
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        parents[index] = findRoot(index);
    }
    return parents;
}

} // namespace

TileKeyMap::TileKeyMap(const Board& source, Board& target)
    : m_terrains(source.terrainKeyCount()), m_details(source.detailKeyCount()) {
    for (std::size_t key = 1; key < m_terrains.size(); ++key) {
        m_terrains[key] = target.terrainKey(source.terrainId(static_cast<Tile::TerrainKey>(key)));
    }
    for (Tile::DetailKey key = 1; key < m_details.size(); ++key) {
        m_details[key] = target.detailKey(source.detail({.detail = key}));
    }
}

ArtKeyMap::ArtKeyMap(const ArtGrid& source, ArtGrid& target) : m_tilesets(source.getTilesetKeyCount()) {
    for (std::size_t key = 1; key < m_tilesets.size(); ++key) {
        m_tilesets[key] = target.pack({source.getTilesetId(key)}).tilesetKey;
    }
}

const Chunk& getChunkOrHoles(const Board& board, Place key) {
    static constexpr Chunk emptyChunk;
    return board.chunk(key) != nullptr ? *board.chunk(key) : emptyChunk;
}

std::vector<Place> findDifferentTiles(Board first, const Board& second) {
    const TileKeyMap keyMap(second, first);
    std::vector<Place> keys;
    std::ranges::set_union(first.chunkKeys(), second.chunkKeys(), std::back_inserter(keys));
    std::vector<Place> places;
    for (const Place key : keys) {
        const Chunk& firstChunk = getChunkOrHoles(first, key);
        const Chunk& secondChunk = getChunkOrHoles(second, key);
        for (int index = 0; &firstChunk != &secondChunk && index < Chunk::area; ++index) {
            if (firstChunk.tiles[index] != keyMap.translate(secondChunk.tiles[index])) {
                places.push_back(Chunk::placeOf(key, index));
            }
        }
    }
    sortChunkOrderedPlaces(places);
    return places;
}

void sortChunkOrderedPlaces(std::vector<Place>& places) {
    std::array<std::vector<Place>, Chunk::side> rows;
    for (auto output = places.begin(); output != places.end();) {
        const Place key = Chunk::keyOf(*output);
        for (auto input = output; input != places.end() && input->layer == key.layer && Chunk::keyOf(*input).y == key.y;
             ++input) {
            rows[input->y - Chunk::originOf(key).y].push_back(*input);
        }
        for (std::vector<Place>& row : rows) {
            output = std::ranges::copy(row, output).out;
            row.clear();
        }
    }
}

std::vector<std::vector<Place>> groupAdjacentPlaces(std::span<const Place> places) {
    constexpr std::size_t maxGroupCount = 1000;
    const std::vector<PlaceRun> runs = splitIntoRuns(places);
    std::vector<std::size_t> roots = findConnectedRuns(runs);
    std::size_t rootCount = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        rootCount += roots[index] == index ? 1 : 0;
    }
    std::map<Place, std::size_t> chunkRoots;
    std::vector<std::size_t> groupIndexes(runs.size());
    std::vector<std::vector<Place>> groups;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const std::size_t root = rootCount > maxGroupCount
                                     ? chunkRoots.try_emplace(Chunk::keyOf(runs[index].front()), index).first->second
                                     : roots[index];
        if (root == index) {
            groupIndexes[index] = groups.size();
            groups.emplace_back();
        }
        groups[groupIndexes[root]].append_range(runs[index]);
    }
    return groups;
}

} // namespace escarp
