#include "core/edit/patch.h"

#include "core/model/entity_definition.h"

#include <iterator>

namespace escarp {
namespace {

template <typename Value>
void swapWhole(std::optional<Value>& kept, Value& live) {
    if (kept) {
        std::swap(*kept, live);
    }
}

/// Whether every key of `before` means the same in `after`. It may not once either has been swapped whole.
bool keepsKeys(const Board& before, const Board& after) {
    const auto agree = [&](std::size_t count, std::size_t later, const auto& valueOf) {
        const bool shareTable = &valueOf(before, 0) == &valueOf(after, 0);
        bool same = count <= later;
        for (std::size_t key = 0; same && !shareTable && key < count; ++key) {
            same = valueOf(before, key) == valueOf(after, key);
        }
        return same;
    };
    return agree(before.terrainKeyCount(), after.terrainKeyCount(),
                 [](const Board& board, std::size_t key) -> const TerrainId& {
                     return board.terrainId(static_cast<Tile::TerrainKey>(key));
                 }) &&
           agree(before.detailKeyCount(), after.detailKeyCount(),
                 [](const Board& board, std::size_t key) -> const TileDetail& {
                     return board.detail({.detail = static_cast<Tile::DetailKey>(key)});
                 });
}

/// The sorted keys of the chunks that the two boards do not share.
std::vector<Place> findUnsharedKeys(const Board& before, const Board& after) {
    std::vector<Place> keys = after.chunkKeys();
    std::erase_if(keys, [&](Place key) { return before.chunk(key) == after.chunk(key); });
    std::size_t expectedCount = before.tileCount();
    for (const Place key : keys) {
        expectedCount += after.chunk(key)->count;
        expectedCount -= before.chunk(key) != nullptr ? before.chunk(key)->count : 0;
    }
    if (expectedCount != after.tileCount()) { // `after` lacks a chunk of `before`.
        std::ranges::copy_if(before.chunkKeys(), std::back_inserter(keys),
                             [&](Place key) { return after.chunk(key) == nullptr; });
        std::ranges::sort(keys);
    }
    return keys;
}

} // namespace

std::vector<EntityChange> diffEntities(const Level& before, const Level& after) {
    std::vector<EntityChange> changes;
    for (const EntityStore* const store : after.getEntityStores()) {
        changes.append_range(EntityStore::diff(*before.findEntityStore(store->getDefinition().id), *store));
    }
    return changes;
}

std::vector<Place> changedPlaces(const Board& before, const Board& after, std::size_t enough) {
    static constexpr Chunk holes;
    std::vector<Place> places;
    for (const Place key : findUnsharedKeys(before, after)) {
        const Chunk& was = before.chunk(key) != nullptr ? *before.chunk(key) : holes;
        const Chunk& is = after.chunk(key) != nullptr ? *after.chunk(key) : holes;
        for (int index = 0; places.size() < enough && index < Chunk::area; ++index) {
            if (was.tiles[index] != is.tiles[index]) {
                places.push_back(Chunk::placeOf(key, index));
            }
        }
    }
    return places;
}

Patch Patch::between(const Level& before, const Level& after) {
    Patch patch;
    if (const auto places = changedPlaces(before.board, after.board, ChangeSet::maxListedCount + 1);
        places.size() > ChangeSet::maxListedCount || !keepsKeys(before.board, after.board)) {
        patch.m_board = before.board;
    } else {
        patch.m_tiles.reserve(places.size());
        for (const Place place : places) {
            patch.m_tiles.emplace_back(place, before.board.at(place));
        }
    }
    patch.m_entities = diffEntities(before, after);
    if (before.rules != after.rules) {
        patch.m_rules = before.rules;
        patch.m_parts.addRules(before.rules, after.rules);
    }
    if (before.settings != after.settings) {
        patch.m_settings = before.settings;
        patch.m_parts.addSettings(before.settings, after.settings);
    }
    if (before.art != after.art) {
        patch.m_art = before.art;
        patch.m_parts.addArt(*before.art, *after.art);
    }
    return patch;
}

bool Patch::empty() const {
    return m_tiles.empty() && !m_board && m_entities.empty() && !m_rules && !m_settings && !m_art;
}

ChangeSet Patch::changes() const {
    if (m_board) {
        return ChangeSet::ofEverything();
    }
    ChangeSet result = m_parts;
    result.tiles.resize(m_tiles.size());
    std::ranges::transform(m_tiles, result.tiles.begin(), &std::pair<Place, Tile>::first);
    for (const EntityChange& change : m_entities) {
        result.addEntityChange(change);
    }
    return result;
}

ChangeSet Patch::swapWith(Level& level) {
    for (auto& [place, tile] : m_tiles) {
        const Tile live = level.board.at(place);
        level.board.set(place, tile);
        tile = live;
    }
    swapWhole(m_board, level.board);
    for (EntityChange& change : m_entities) {
        EntityStore& store = level.getStore(change.getEither());
        if (change.before) {
            store.setEntity(change.before);
        } else {
            store.removeEntity(change.after.getId());
        }
        std::swap(change.before, change.after);
    }
    swapWhole(m_rules, level.rules);
    swapWhole(m_settings, level.settings);
    swapWhole(m_art, level.art);
    return changes();
}

} // namespace escarp
