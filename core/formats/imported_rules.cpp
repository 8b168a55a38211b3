#include "core/formats/imported_rules.h"

namespace escarp {

Result<void> giveRulesToImport(Level& level, Rules rules) {
    if (rules.terrains.empty()) {
        return failure("unknown-terrain", ESCARP_TR("the rules have no terrain for the level's open ground"));
    }
    Board board;
    std::vector<Tile::TerrainKey> newKeys(level.board.terrainKeyCount());
    const auto newKeyFor = [&](Terrain terrain) {
        if (terrain.traversal.everyone.access != Access::Closed) {
            return board.terrainKey(rules.terrains.front().id);
        }
        const auto isTaken = [&](const TerrainId& id) { return findById(rules.terrains, id) != nullptr; };
        terrain.id = generateUniqueId<TerrainId>(terrain.id.text, isTaken);
        return board.terrainKey(rules.terrains.emplace_back(std::move(terrain)).id);
    };
    level.board.forEachTile([&](Place place, Tile tile) {
        if (newKeys[tile.terrain] == 0) {
            newKeys[tile.terrain] = newKeyFor(*level.terrainOf(tile));
        }
        board.set(place, {tile.height, newKeys[tile.terrain], board.detailKey(level.board.detail(tile))});
    });
    level.board = std::move(board);
    level.rules = std::move(rules);
    return {};
}

void adoptTerrainCodes(const Board& board, Rules& rules) {
    std::set<TerrainId> codes;
    for (std::size_t key = 1; key < board.terrainKeyCount(); ++key) {
        codes.insert(board.terrainId(static_cast<Tile::TerrainKey>(key)));
    }
    std::multimap<std::string, std::size_t> indicesByKey;
    for (std::size_t index = 0; index < rules.terrains.size(); ++index) {
        indicesByKey.emplace(makeNameKey(rules.terrains[index].id.text), index);
    }
    for (std::size_t index = 0; index < rules.terrains.size(); ++index) {
        indicesByKey.emplace(makeNameKey(rules.terrains[index].name), index);
    }
    for (const TerrainId& code : codes) {
        const auto [match, end] = indicesByKey.equal_range(makeNameKey(code.text));
        if (match == end || findById(rules.terrains, code) != nullptr) {
            continue;
        }
        // A second code for the same terrain gets a copy of it.
        const bool isTaken = codes.contains(rules.terrains[match->second].id);
        (isTaken ? rules.terrains.emplace_back(Terrain(rules.terrains[match->second])) : rules.terrains[match->second])
            .id = code;
    }
}

} // namespace escarp
