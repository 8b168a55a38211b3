#include "core/edit/terrain_transitions.h"

#include "core/edit/cell_state.h"

namespace escarp {
namespace {

/// The cell across each slot of a square `TerrainPattern`.
constexpr std::array<Cell, 8> slotOffsets{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

const TerrainSet* findCornerSet(const ArtLibrary& library, const ArtTile& tile) {
    const Tileset* const tileset = tile.transform == ArtTransform{} ? library.findTileset(tile.tileset) : nullptr;
    if (tileset == nullptr) {
        return nullptr;
    }
    const auto set = std::ranges::find_if(tileset->terrainSets, [&](const TerrainSet& candidate) {
        return candidate.type != TerrainSetType::Edge && candidate.shape == TileShape::Square &&
               candidate.patterns.contains(tile.tile);
    });
    return set != tileset->terrainSets.end() ? &*set : nullptr;
}

} // namespace

void paintTransitions(Transaction& edit, std::size_t layerIndex, std::span<const Place> places) {
    const Level& level = edit.level();
    if (level.grid().isHex() || level.settings.rows != RowDirection::South) {
        return;
    }
    const LayerTraits traits = *level.art->layers[layerIndex].settings.traits;
    const auto getTile = [&](Place place) { return level.art->layers[layerIndex].tiles.getTile(place); };
    ArtGrid painted; // As a set of places.
    for (const Place place : places) {
        painted.setPackedTile(toArtPlace(level.grid(), traits, place), {.tilesetKey = 1});
    }
    std::map<Place, std::pair<const TerrainSet*, TerrainPattern>> expectedPatterns;
    painted.forEachTile([&](Place place, PackedArtTile /*tile*/) {
        for (int direction = 0; direction < 8; ++direction) {
            const Place neighbour{place.x + slotOffsets[direction].x, place.y + slotOffsets[direction].y, place.layer};
            if (painted.getPackedTile(neighbour).exists()) {
                continue;
            }
            const TerrainSet* const set = findCornerSet(*level.rules.art, getTile(place));
            if (set == nullptr || set != findCornerSet(*level.rules.art, getTile(neighbour))) {
                continue;
            }
            TerrainPattern& pattern =
                expectedPatterns.try_emplace(neighbour, set, set->patterns.at(getTile(neighbour).tile))
                    .first->second.second;
            // The neighbour's corner that faces `place`, or its edge with the corners at both ends.
            const int spread = direction % 2 == 0 ? 1 : 0;
            for (int slot = direction + 4 - spread; slot <= direction + 4 + spread; ++slot) {
                if (set->usesSlot(slot % 8)) {
                    pattern.colours[slot % 8] = set->patterns.at(getTile(place).tile).colours[1];
                }
            }
        }
    });
    for (const auto& [place, expected] : expectedPatterns) {
        const ArtTile current = getTile(place);
        const auto& [set, pattern] = expected;
        const auto isMatch = [&](const auto& entry) {
            return entry.second == pattern && getTileEffect(level, traits, {current.tileset, entry.first}) ==
                                                  getTileEffect(level, traits, current);
        };
        if (const auto match = std::ranges::find_if(set->patterns, isMatch);
            match != set->patterns.end() && pattern != set->patterns.at(current.tile)) {
            std::ignore = edit.setArtTile(layerIndex, place, {current.tileset, match->first});
        }
    }
}

} // namespace escarp
