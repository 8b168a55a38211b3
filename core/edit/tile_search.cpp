#include "core/edit/tile_search.h"

#include <ranges>
#include <set>

namespace escarp {
namespace {

// The costs that the search minimizes, in ascending order.
constexpr int changePenalty = 2;         // Per layer that changes.
constexpr int fallbackPenalty = 3;       // The cell gets another fallback terrain.
constexpr int unusedTilePenalty = 8;     // The layer has no such tile yet.
constexpr int transitionPenalty = 10;    // The tile shows several terrains.
constexpr int sideEffectPenalty = 40;    // A value that comes with the tile of the requested terrain.
constexpr int violationPenalty = 200;    // A value that must stay. Only an intermediate step may change one.
constexpr int heightStepPenalty = 1000;  // Per step away from the requested height.
constexpr int mismatchPenalty = 100'000; // A requested value that is not achieved.

bool isTransitionTile(const Tileset& tileset, int tile) {
    return std::ranges::any_of(tileset.terrainSets, [tile](const TerrainSet& set) {
        const auto pattern = set.patterns.find(tile);
        const int firstSlot = set.usesSlot(0) ? 0 : 1;
        return pattern != set.patterns.end() &&
               std::ranges::any_of(std::views::iota(0, set.getSlotCount()), [&](int slot) {
                   return set.usesSlot(slot) && pattern->second.colours[slot] != pattern->second.colours[firstSlot];
               });
    });
}

CellGoal getRemainder(const CellGoal& goal, const ImpliedTile& tile) {
    const auto keepIfDifferent = [](const auto& expected, const auto& actual) {
        return expected == actual ? std::nullopt : expected;
    };
    return {keepIfDifferent(goal.terrain, tile.terrain), keepIfDifferent(goal.height, tile.height.value_or(0)),
            keepIfDifferent(goal.isClosed, tile.rule.access == Access::Closed),
            keepIfDifferent(goal.cost, tile.rule.cost)};
}

int countValues(const CellGoal& goal) {
    return static_cast<int>(std::ranges::count(
        std::array{goal.terrain.has_value(), goal.height.has_value(), goal.isClosed.has_value(), goal.cost.has_value()},
        true));
}

/// The penalty for the values outside `goal` in which `tile` differs from `initial`.
int rateSideEffects(const CellGoal& goal, const ImpliedTile& initial, const ImpliedTile& tile, bool hasNamedTerrain) {
    if (!tile.exists()) {
        return initial.exists() && goal.terrain != TerrainId{} ? violationPenalty : 0;
    }
    const int penalty =
        goal.terrain == tile.terrain && tile.terrain != initial.terrain ? sideEffectPenalty : violationPenalty;
    const bool isClosed = tile.rule.access == Access::Closed;
    int sum = 0;
    if (tile.terrain != initial.terrain && goal.terrain != tile.terrain) {
        sum += hasNamedTerrain || !initial.exists() || goal.terrain ? violationPenalty : fallbackPenalty;
    }
    sum += !goal.height && tile.height.value_or(0) != initial.height.value_or(0) ? penalty : 0;
    sum += !goal.isClosed && tile.rule.access != initial.rule.access ? penalty : 0;
    sum += !goal.cost && !isClosed && tile.rule.cost != initial.rule.cost ? penalty : 0;
    return sum + (tile.detail.prop != initial.detail.prop ? sideEffectPenalty : 0);
}

} // namespace

TileSearch::TileSearch(const Level& level, Place samplePlace)
    : m_level(level), m_hasWalkableLayer(hasWalkableLayer(*level.art)) {
    for (const Tileset& tileset : level.rules.art->tilesets) {
        if (tileset.hasTile(0)) {
            m_distinctTiles.push_back({tileset.id, 0});
        }
        std::set<std::pair<TileEffect, bool>> effects;
        for (const auto& [id, definition] : tileset.tiles) {
            const ArtTile tile{tileset.id, id};
            if (definition.terrain == getFallbackTerrainId(*level.rules.art, tile)) {
                m_fallbackTiles.try_emplace(definition.terrain, tile);
            }
            if (effects.emplace(getTileEffect(level, {}, tile), isTransitionTile(tileset, id)).second) {
                m_distinctTiles.push_back(tile);
            }
        }
    }
    for (const std::size_t index : listDeterminingLayers(*level.art)) {
        m_layers.push_back({index});
        if (!level.art->layers[index].settings.isLocked) {
            collectCandidates(m_layers.back(), samplePlace);
        }
    }
}

TileSearch::Candidate TileSearch::createCandidate(std::size_t layerIndex, const ArtTile& tile, int penalty) {
    const Tileset* const tileset = m_level.rules.art->findTileset(tile.tileset);
    return {tile, m_effects.keyOf(getTileEffect(m_level, *m_level.art->layers[layerIndex].settings.traits, tile)),
            getFallbackTerrainId(*m_level.rules.art, tile),
            penalty + (tileset != nullptr && isTransitionTile(*tileset, tile.tile) ? transitionPenalty : 0)};
}

const TileSearch::Candidate& TileSearch::getUsedTile(Layer& layer, PackedArtTile tile) {
    const auto [entry, isNew] = layer.usedTiles.try_emplace({tile.tilesetKey, tile.tile});
    if (isNew && tile.exists()) {
        const TilesetId& tileset = m_level.art->layers[layer.index].tiles.getTilesetId(tile.tilesetKey);
        entry->second = createCandidate(layer.index, {tileset, static_cast<int>(tile.tile)}, 0);
    }
    return entry->second;
}

void TileSearch::collectCandidates(Layer& layer, Place samplePlace) {
    constexpr std::size_t sampledChunkCount = 16;
    constexpr std::size_t maxCandidateCount = 256;
    const ArtLayer& source = m_level.art->layers[layer.index];
    std::vector<const ArtChunk*> chunks{source.tiles.findChunk(Chunk::keyOf(samplePlace))};
    for (const auto& [key, chunk] : source.tiles.getChunks() | std::views::take(sampledChunkCount)) {
        chunks.push_back(chunk.get());
    }
    std::erase(chunks, nullptr);
    std::map<std::pair<std::uint16_t, std::uint32_t>, int> useCounts;
    for (const ArtChunk* const chunk : chunks) {
        for (const PackedArtTile tile : chunk->tiles) {
            useCounts[{tile.tilesetKey, tile.tile}] += tile.exists() ? 1 : 0;
        }
    }
    std::vector<std::pair<int, Candidate>> ranked;
    for (const auto& [key, useCount] : useCounts) {
        if (useCount > 0) {
            const Candidate& candidate = getUsedTile(layer, {key.second, key.first});
            ranked.emplace_back(useCount, candidate);
            m_fallbackTiles.try_emplace(candidate.fallbackTerrain, candidate.tile);
        }
    }
    // On a mask, a tile of the map's art would be invisible or misleading, unless the mask has no tile to repeat.
    for (const ArtTile& tile : m_distinctTiles) {
        if (!source.settings.traits->isMask || chunks.empty()) {
            ranked.emplace_back(0, createCandidate(layer.index, tile, unusedTilePenalty));
        }
    }
    std::ranges::stable_sort(ranked, {},
                             [](const auto& entry) { return std::pair(entry.second.penalty, -entry.first); });
    for (auto& [useCount, candidate] : ranked) {
        if (layer.candidates.size() < maxCandidateCount &&
            !std::ranges::contains(layer.candidates, candidate.effectKey, &Candidate::effectKey)) {
            layer.candidates.push_back(std::move(candidate));
        }
    }
    layer.candidates.push_back(m_noTile);
}

std::vector<TileSearch::Candidate> TileSearch::listCandidates(const Layer& layer, const TerrainId& terrain) {
    std::vector<Candidate> candidates = layer.candidates;
    const auto fallback = m_fallbackTiles.find(terrain);
    if (fallback != m_fallbackTiles.end() && !candidates.empty() &&
        !m_level.art->layers[layer.index].settings.traits->isMask) {
        const bool isUsed = std::ranges::any_of(
            layer.usedTiles, [&](const auto& entry) { return entry.second.tile == fallback->second; });
        candidates.insert(candidates.begin(),
                          createCandidate(layer.index, fallback->second, isUsed ? 0 : unusedTilePenalty));
    }
    return candidates;
}

ImpliedTile TileSearch::evaluate(const Stack& stack, Place place) const {
    CellState state;
    const Candidate* fallback = &m_noTile;
    for (const Candidate* const entry : stack) {
        if (const std::optional<TileEffect>& effect = m_effects[entry->effectKey]) {
            fallback = state.takesFallbackFrom(*effect) ? entry : fallback;
            state.apply(*effect);
        }
    }
    if (!state.exists) {
        return resolveEmptyCell(m_level.rules, place);
    }
    return resolveCellState(m_level.rules, state, fallback->fallbackTerrain, m_hasWalkableLayer && place.layer == 0);
}

const TileSearch::Solution& TileSearch::solve(Place place, const CellGoal& goal) {
    Stack stack;
    std::vector<std::size_t> key{place.layer == 0 ? 0U : 1U};
    for (Layer& layer : m_layers) {
        const ArtLayer& source = m_level.art->layers[layer.index];
        stack.push_back(&getUsedTile(
            layer, source.tiles.getPackedTile(toArtPlace(m_level.grid(), *source.settings.traits, place))));
        key.push_back(2 * stack.back()->effectKey + (goal.terrain == stack.back()->fallbackTerrain ? 1 : 0));
    }
    // Where the terrain must stay, its own tile is a candidate, so the solution depends on which that is.
    if (!goal.terrain && goal.height && std::ranges::any_of(m_layers, [this](const Layer& layer) {
            return m_level.art->layers[layer.index].settings.traits->cell.height.has_value();
        })) {
        for (const Candidate* const entry : stack) {
            key.push_back(static_cast<std::size_t>(entry->tile.tile));
        }
    }
    const auto [entry, isNew] = m_solutions[goal].try_emplace(std::move(key));
    if (isNew) {
        entry->second = search(stack, place, goal);
    }
    return entry->second;
}

TileSearch::Solution TileSearch::search(const Stack& initial, Place place, const CellGoal& goal) {
    const ImpliedTile initialTile = evaluate(initial, place);
    const auto isNamed = [&](const Candidate* entry) {
        return entry->effectKey != 0 && m_effects[entry->effectKey]->terrain == initialTile.terrain;
    };
    const bool hasNamedTerrain = std::ranges::any_of(initial, isNamed);
    const auto rate = [&](const Stack& stack) {
        const ImpliedTile tile = evaluate(stack, place);
        int penalty =
            mismatchPenalty * countValues(getRemainder(goal, tile)) +
            heightStepPenalty * (goal.height ? std::min(std::abs(*goal.height - tile.height.value_or(0)), 90) : 0) +
            rateSideEffects(goal, initialTile, tile, hasNamedTerrain);
        for (const auto& [chosen, original] : std::views::zip(stack, initial)) {
            penalty += chosen->tile != original->tile ? changePenalty + chosen->penalty : 0;
        }
        return penalty;
    };
    std::vector<std::vector<Candidate>> candidates;
    candidates.reserve(m_layers.size());
    for (const Layer& layer : m_layers) {
        candidates.push_back(listCandidates(layer, goal.terrain.value_or(initialTile.terrain)));
    }

    // Steepest descent. A step sets one layer, and may also erase the layers that cover it, or all others.
    Stack best = initial;
    int bestPenalty = rate(best);
    Solution solution{.remainder = getRemainder(goal, initialTile)};
    for (Stack start; start != best && solution.remainder != CellGoal{};) {
        start = best;
        const auto consider = [&](const Stack& stack) {
            if (const int penalty = rate(stack); penalty < bestPenalty) {
                best = stack;
                bestPenalty = penalty;
            }
        };
        for (std::size_t index = 0; index < start.size(); ++index) {
            for (const Candidate& candidate : candidates[index]) {
                Stack stack = start;
                stack[index] = &candidate;
                consider(stack);
                for (std::size_t upper = index + 1; upper < stack.size(); ++upper) {
                    if (stack[upper]->effectKey != 0 && !candidates[upper].empty()) {
                        stack[upper] = &m_noTile;
                        consider(stack);
                    }
                }
            }
        }
    }
    const ImpliedTile tile = evaluate(best, place);
    const CellGoal remainder = getRemainder(goal, tile);
    const bool movesHeightInVain = remainder.height && tile.height != initialTile.height && !goal.terrain;
    if (countValues(remainder) >= countValues(solution.remainder) || movesHeightInVain ||
        rateSideEffects(goal, initialTile, tile, hasNamedTerrain) >= violationPenalty) {
        return solution;
    }
    fillStackedLayers(initial, best);
    for (std::size_t index = 0; index < best.size(); ++index) {
        if (best[index]->tile != initial[index]->tile) {
            solution.changes.push_back({m_layers[index].index, best[index]->tile});
        }
    }
    solution.remainder = remainder;
    solution.hasSideEffects = !goal.terrain || rateSideEffects(goal, initialTile, tile, hasNamedTerrain) > 0 ||
                              tile.detail != initialTile.detail;
    return solution;
}

/// Repeats a new block on the empty layers below it, so that it does not float.
void TileSearch::fillStackedLayers(const Stack& initial, Stack& stack) const {
    const auto getTraits = [this](std::size_t index) -> const LayerTraits& {
        return *m_level.art->layers[m_layers[index].index].settings.traits;
    };
    for (std::size_t upper = stack.size(); upper-- > 1;) {
        const std::size_t lower = upper - 1;
        if (initial[upper]->effectKey == 0 && stack[lower]->effectKey == 0 && !m_layers[lower].candidates.empty() &&
            getTraits(upper).isStacked && getTraits(lower).isStacked &&
            getTraits(lower).cell.height < getTraits(upper).cell.height) {
            stack[lower] = stack[upper];
        }
    }
}

} // namespace escarp
