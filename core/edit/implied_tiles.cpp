#include "core/edit/implied_tiles.h"

#include "core/edit/entity_edits.h"
#include "core/edit/terrain_transitions.h"
#include "core/edit/tile_edits.h"
#include "core/edit/tile_search.h"

namespace escarp {
namespace {

/// `readImpliedTile`, which first adds the terrain to the rules if a tile is the first to use it.
ImpliedTile readTileAndAddTerrain(Transaction& edit, Place place) {
    const Level& level = edit.level();
    ArtTile fallbackTile;
    ImpliedTile tile = readImpliedTile(level, place, &fallbackTile);
    if (!tile.exists() || findById(level.rules.terrains, tile.terrain) != nullptr ||
        level.rules.terrains.size() >= limits::terrains) {
        return tile;
    }
    Rules rules = level.rules;
    rules.terrains.push_back(fallbackTile.empty() ? Terrain{tile.terrain, tile.terrain.text}
                                                  : createFallbackTerrain(*rules.art, fallbackTile));
    edit.setRules(std::move(rules));
    return readImpliedTile(level, place);
}

/// Gives `tile` the rule `expected`, with no more overrides than that needs.
void setTraversalRule(Transaction& edit, Tile& tile, TileDetail detail, TraversalRule expected) {
    detail.overrides.everyone = {};
    tile.detail = edit.detailKey(detail);
    const TraversalRule base = edit.level().traversalRuleOf(tile, {});
    detail.overrides.everyone = {expected.cost != base.cost ? std::optional(expected.cost) : std::nullopt,
                                 expected.access != base.access ? std::optional(expected.access) : std::nullopt};
    tile.detail = edit.detailKey(detail);
}

/// Sets `place` to `tile`, with each value replaced in which the art now differs from `before`.
Result<void> applyImpliedChange(Transaction& edit, Place place, Tile tile, const ImpliedTile& before) {
    const Level& level = edit.level();
    const ImpliedTile after = readTileAndAddTerrain(edit, place);
    if (after == before) {
        return edit.setTile(place, tile);
    }
    if (!after.exists()) {
        edit.replaceTile(place, {});
        removeEntitiesFromErasedTiles(edit, {&place, 1});
        return {};
    }
    const int height = after.height.value_or(getDefaultHeight(level.board, place));
    if (!tile.exists()) {
        edit.replaceTile(place, {});
        return addTile(edit, place, after.terrain, height).and_then([&] {
            return changeDetail(edit, place, [&](TileDetail& detail) { detail = after.detail; });
        });
    }
    const TraversalRule rule = level.traversalRuleOf(tile, {});
    tile.terrain = after.terrain != before.terrain ? edit.terrainKey(after.terrain) : tile.terrain;
    if (TileDetail detail = level.board.detail(tile); detail == before.detail) {
        tile.detail = edit.detailKey(after.detail);
    } else {
        detail.prop = after.detail.prop != before.detail.prop ? after.detail.prop : detail.prop;
        if (after.detail.properties != before.detail.properties) {
            std::erase_if(detail.properties,
                          [&](const auto& entry) { return before.detail.properties.contains(entry.first); });
            detail.properties.insert(after.detail.properties.begin(), after.detail.properties.end());
        }
        setTraversalRule(edit, tile, std::move(detail),
                         {after.rule.cost != before.rule.cost ? after.rule.cost : rule.cost,
                          after.rule.access != before.rule.access ? after.rule.access : rule.access});
    }
    return edit.setTile(place, tile).transform([&] {
        if (after.height.value_or(0) != before.height.value_or(0)) {
            setHeight(edit, place, height);
        }
    });
}

/// The tile that `source` has at `place`, with the keys of the board of `edit`.
Tile importTile(Transaction& edit, const Board& source, Place place) {
    const Tile tile = source.at(place);
    return tile.exists()
               ? Tile{tile.height, edit.terrainKey(source.terrainId(tile.terrain)), edit.detailKey(source.detail(tile))}
               : Tile{};
}

Result<void> updateBoardAt(Transaction& edit, Place place) {
    return applyImpliedChange(edit, place, importTile(edit, edit.before().board, place),
                              readImpliedTile(edit.before(), place));
}

/// The board's places at which the layers that determine it differ, sorted.
std::vector<Place> findChangedArt(const Level& before, const Level& after) {
    const auto listLayers = [](const Level& level, const Level& other) {
        std::vector<const ArtLayer*> layers;
        for (const std::size_t index : listDeterminingLayers(*level.art)) {
            layers.push_back(&level.art->layers[index]);
        }
        // Those that both levels have come first, so that equal positions pair them unless they were reordered.
        std::ranges::stable_partition(
            layers, [&](const ArtLayer* layer) { return other.art->findLayer(layer->id) != nullptr; });
        return layers;
    };
    const std::array layers{listLayers(before, after), listLayers(after, before)};
    std::vector<Place> places;
    const auto addDifferences = [&](const ArtLayer& layer, const ArtGrid& other) {
        for (const Place place : layer.tiles.findDifferences(other)) {
            places.push_back(toBoardPlace(after.grid(), *layer.settings.traits, place));
        }
    };
    for (std::size_t index = 0; index < std::max(layers[0].size(), layers[1].size()); ++index) {
        if (index < std::min(layers[0].size(), layers[1].size()) && layers[0][index]->id == layers[1][index]->id) {
            addDifferences(*layers[1][index], layers[0][index]->tiles);
            continue;
        }
        for (const auto& side : layers) {
            if (index < side.size()) {
                addDifferences(*side[index], {});
            }
        }
    }
    sortUnique(places);
    return places;
}

/// The values in which the tile of `after` differs from that of `before`.
CellGoal getChangedValues(const Level& before, const Level& after, Place place) {
    const Tile oldTile = before.board.at(place);
    const Tile newTile = after.board.at(place);
    const TerrainId& oldTerrain = before.board.terrainId(oldTile.terrain);
    CellGoal goal;
    if (const TerrainId& terrain = after.board.terrainId(newTile.terrain); terrain != oldTerrain) {
        // The replacement of a deleted terrain is no request to repaint its tiles.
        if (oldTile.exists() && newTile.exists() && findById(after.rules.terrains, oldTerrain) == nullptr) {
            return {};
        }
        goal.terrain = terrain;
    }
    if (!newTile.exists()) {
        return goal;
    }
    goal.height = newTile.height != oldTile.height ? std::optional<int>(newTile.height) : std::nullopt;
    if (goal.terrain || before.board.detail(oldTile) != after.board.detail(newTile)) {
        const TraversalRule oldRule = oldTile.exists() ? before.traversalRuleOf(oldTile, {}) : TraversalRule{};
        const TraversalRule newRule = after.traversalRuleOf(newTile, {});
        const bool isClosed = newRule.access == Access::Closed;
        goal.isClosed = isClosed != (oldRule.access == Access::Closed) ? std::optional(isClosed) : std::nullopt;
        goal.cost = newRule.cost != oldRule.cost && !isClosed ? std::optional(newRule.cost) : std::nullopt;
    }
    return goal;
}

void applyChanges(Transaction& edit, Place place, std::span<const TileSearch::Change> changes) {
    for (const auto& [layerIndex, tile] : changes) {
        const LayerTraits& traits = *edit.level().art->layers[layerIndex].settings.traits;
        std::ignore = edit.setArtTile(layerIndex, toArtPlace(edit.level().grid(), traits, place), tile);
    }
}

} // namespace

std::vector<Place> findChangedTiles(const Board& before, const Board& after) {
    Board keys = after;
    std::vector<Tile::TerrainKey> terrainKeys(before.terrainKeyCount());
    for (std::size_t key = 1; key < terrainKeys.size(); ++key) {
        terrainKeys[key] = keys.terrainKey(before.terrainId(static_cast<Tile::TerrainKey>(key)));
    }
    std::vector<Tile::DetailKey> detailKeys(before.detailKeyCount());
    for (Tile::DetailKey key = 1; key < detailKeys.size(); ++key) {
        detailKeys[key] = keys.detailKey(before.detail({.detail = key}));
    }
    static constexpr Chunk holes;
    std::vector<Place> chunkKeys;
    std::ranges::set_union(before.chunkKeys(), after.chunkKeys(), std::back_inserter(chunkKeys));
    std::vector<Place> places;
    for (const Place key : chunkKeys) {
        const Chunk& oldChunk = before.chunk(key) != nullptr ? *before.chunk(key) : holes;
        const Chunk& newChunk = after.chunk(key) != nullptr ? *after.chunk(key) : holes;
        for (int index = 0; index < Chunk::area; ++index) {
            const Tile tile = oldChunk.tiles[index];
            if (Tile{tile.height, terrainKeys[tile.terrain], detailKeys[tile.detail]} != newChunk.tiles[index]) {
                places.push_back(Chunk::placeOf(key, index));
            }
        }
    }
    return places;
}

Result<void> updateImpliedTile(Transaction& edit, std::size_t layerIndex, Place place) {
    const std::optional<LayerTraits>& traits = edit.level().art->layers[layerIndex].settings.traits;
    return traits ? updateBoardAt(edit, toBoardPlace(edit.level().grid(), *traits, place)) : Result<void>{};
}

void synchronizeArtAndBoard(Transaction& edit) {
    const Level& before = edit.before();
    const Level& level = edit.level();
    if (listDeterminingLayers(*before.art).empty() || before.grid() != level.grid() ||
        before.rules.art != level.rules.art) {
        return;
    }
    const std::vector<Place> artPlaces = findChangedArt(before, level);
    std::vector<Place> boardPlaces = changedPlaces(before.board, level.board);
    for (const Place place : artPlaces) {
        if (importTile(edit, before.board, place) == level.board.at(place)) {
            std::ignore = updateBoardAt(edit, place);
        }
    }
    std::erase_if(boardPlaces, [&](Place place) { return std::ranges::binary_search(artPlaces, place); });
    if (boardPlaces.empty()) {
        return;
    }
    TileSearch search(level, boardPlaces.front());
    std::map<std::size_t, std::vector<Place>> terrainPlaces; // By layer index.
    for (const Place place : boardPlaces) {
        const CellGoal goal = getChangedValues(before, level, place);
        const TileSearch::Solution* const solution = goal != CellGoal{} ? &search.solve(place, goal) : nullptr;
        if (solution == nullptr || solution->changes.empty()) {
            continue;
        }
        applyChanges(edit, place, solution->changes);
        if (solution->hasSideEffects) {
            std::ignore = applyImpliedChange(edit, place, level.board.at(place), readImpliedTile(before, place));
        }
        if (goal.terrain) {
            terrainPlaces[solution->changes.front().layerIndex].push_back(place);
        }
    }
    for (const auto& [layerIndex, places] : terrainPlaces) {
        paintTransitions(edit, layerIndex, places);
    }
}

UnexpressedCounts reconcileArt(const Level& original, Level& edited) {
    const std::vector<Place> places = findChangedTiles(original.board, edited.board);
    if (places.empty()) {
        return {};
    }
    Transaction edit(edited);
    TileSearch search(edited, places.front());
    UnexpressedCounts counts;
    for (const Place place : places) {
        const auto& [changes, remainder, hasSideEffects] =
            search.solve(place, getChangedValues(original, edited, place));
        applyChanges(edit, place, changes);
        counts.terrainCount += remainder.terrain ? 1 : 0;
        counts.heightCount += remainder.height ? 1 : 0;
        counts.traversalCount += remainder.isClosed || remainder.cost ? 1 : 0;
        if (TileDetail detail = edited.board.detail(edited.board.at(place));
            detail != original.board.detail(original.board.at(place)) && edited.board.at(place).exists()) {
            TileDetail implied = readImpliedTile(edited, place).detail;
            implied.overrides.everyone = detail.overrides.everyone;
            counts.detailCount += detail != implied ? 1 : 0;
        }
    }
    edit.commit();
    return counts;
}

} // namespace escarp
