#include "core/edit/level_merge.h"

#include "core/base/id_index.h"
#include "core/edit/cell_groups.h"
#include "core/edit/level_diff.h"
#include "core/edit/level_merger.h"
#include "core/edit/patch.h"
#include "core/model/level_art.h"
#include "core/model/validation.h"

namespace escarp {
namespace {

/// Merges tiles that all have the keys of `board`.
class TileMerger {
public:
    struct Outcome {
        Tile tile{};
        std::optional<Tile> alternative{}; ///< Set on a conflict: the tile with their side of it.
    };

    explicit TileMerger(Board& board) : m_board(board) {}

    Outcome merge(Tile base, Tile ours, Tile theirs) {
        if (ours == theirs || theirs == base) {
            return {ours};
        }
        if (ours == base) {
            return {theirs};
        }
        if (!base.exists() || !ours.exists() || !theirs.exists()) {
            return {ours, theirs};
        }
        Tile tile{pickChanged(base.height, ours.height, theirs.height),
                  pickChanged(base.terrain, ours.terrain, theirs.terrain),
                  pickChanged(base.detail, ours.detail, theirs.detail)};
        Tile alternative{pickChanged(base.height, theirs.height, ours.height),
                         pickChanged(base.terrain, theirs.terrain, ours.terrain),
                         pickChanged(base.detail, theirs.detail, ours.detail)};
        if (tile.detail != alternative.detail) {
            tile.detail = mergeDetails(base, ours, theirs);
            alternative.detail = mergeDetails(base, theirs, ours);
        }
        return {tile, tile != alternative ? std::optional(alternative) : std::nullopt};
    }

private:
    template <typename Value>
    static Value pickChanged(Value base, Value preferred, Value other) {
        return preferred != base ? preferred : other;
    }
    Tile::DetailKey mergeDetails(Tile base, Tile preferred, Tile other) {
        const auto [entry, isNew] = m_details.try_emplace({base.detail, preferred.detail, other.detail});
        if (isNew) {
            TileDetail detail = m_board.detail(preferred);
            mergeFields(m_board.detail(base), detail, m_board.detail(other), {});
            entry->second = m_board.detailKey(detail);
        }
        return entry->second;
    }

    Board& m_board;
    std::map<std::array<Tile::DetailKey, 3>, Tile::DetailKey> m_details;
};

/// Event ids are numbered, so two branches that each add an event give both the same id. Nothing refers to one.
LevelSettings renumberAddedEvents(const LevelSettings& base, const LevelSettings& ours, LevelSettings theirs) {
    const IdIndex<ScenarioEvent> baseEvents(base.scenario.events);
    const IdIndex<ScenarioEvent> ourEvents(ours.scenario.events);
    for (ScenarioEvent& event : theirs.scenario.events) {
        const ScenarioEvent* const ourEvent = ourEvents.find(event.id);
        if (ourEvent != nullptr && *ourEvent != event && baseEvents.find(event.id) == nullptr) {
            event.id = generateUniqueId<EventId>(event.id.text, [&](const EventId& id) {
                return baseEvents.find(id) != nullptr || ourEvents.find(id) != nullptr ||
                       findById(std::as_const(theirs.scenario.events), id) != nullptr;
            });
        }
    }
    return theirs;
}

void attachConflicts(SharedArt<MergeConflicts>& conflicts, ConflictSet set) {
    set.theirs.settings.conflicts = {};
    if (set.theirs.settings.mapLink) {
        set.theirs.settings.mapLink->base = {};
    }
    set.theirs.rules.conflicts = {};
    std::vector<ConflictSet>& sets = conflicts.detach().sets;
    // `ConflictSet::theirs` identifies a set in later merges.
    if (const auto known = std::ranges::find(sets, set.theirs, &ConflictSet::theirs); known != sets.end()) {
        std::set<MergeConflict> all(set.conflicts.begin(), set.conflicts.end());
        all.insert_range(known->conflicts);
        known->conflicts.assign_range(all);
    } else {
        sets.push_back(std::move(set));
    }
}

/// Makes each change from `rules` to `target` that leaves `rules` valid. Returns the paths of the others.
std::vector<ValuePath> applyValidChanges(Rules& rules, const Rules& target) {
    std::vector<ValuePath> pending;
    std::ranges::transform(compareFields(rules, target, {{"rules"}}), std::back_inserter(pending),
                           &FieldDifference::path);
    const auto applyIfValid = [&](const ValuePath& path) {
        Rules candidate = copyField(rules, target, path);
        const bool isValid = checkRules(candidate).has_value();
        if (isValid) {
            rules = std::move(candidate);
        }
        return isValid;
    };
    // A change can depend on a later one, such as a cost on the movement type that it is for.
    while (std::erase_if(pending, applyIfValid) > 0) {
    }
    return pending;
}

Result<void> checkMergedLevel(const Level& level) {
    return checkExtent(level.board.bounds()).and_then([&level] { return checkLevel(level); });
}

} // namespace

void assignEntity(Level& level, const EntityReference& reference, const Entity& entity) {
    if (entity) {
        level.getStore(entity).setEntity(entity);
    } else if (const Entity* const current = level.findEntity(reference)) {
        level.getStore(*current).removeEntity(reference.id);
    }
}

void copyTile(const Board& source, Board& target, Place place) {
    const Tile tile = source.at(place);
    target.set(place, tile.exists() ? Tile{tile.height, target.terrainKey(source.terrainId(tile.terrain)),
                                           target.detailKey(source.detail(tile))}
                                    : Tile{});
}

Level LevelMerger::merge() {
    mergeSettings();
    mergeRules();
    mergeArt();
    mergeTiles();
    std::set<EntityReference> changed;
    for (const Level* const side : {&m_ours, &m_theirs}) {
        for (const EntityChange& change : diffEntities(m_base, *side)) {
            changed.insert(change.getEither().getReference());
        }
    }
    for (const EntityReference& reference : changed) {
        mergeEntity(reference);
    }
    restoreUsedDefinitions();
    separateOverlappingUnits();
    completeAlternative();
    if (!checkMergedLevel(m_result) || !checkMergedLevel(m_alternative)) {
        // A limit is exceeded, or one side changed the grid under the other's walls.
        m_result = m_ours;
        m_alternative = m_theirs;
        m_alternative.rules = m_theirs.settings.rulesFile.empty() ? m_theirs.rules : Rules();
        m_conflicts = {{{{ValuePath()}}, ConflictKind::Invalid}};
    }
    if (!m_conflicts.empty()) {
        attachConflicts(m_result.settings.conflicts, {{m_conflicts.begin(), m_conflicts.end()}, m_alternative});
    }
    return std::move(m_result);
}

void LevelMerger::mergeSettings() {
    const LevelSettings theirs = renumberAddedEvents(m_base.settings, m_ours.settings, m_theirs.settings);
    addConflicts(mergeFields(m_base.settings, m_result.settings, theirs, {{"settings"}}));
}

void LevelMerger::mergeRules() {
    const std::string& baseFile = m_base.settings.rulesFile;
    if (m_ours.settings.rulesFile == baseFile && m_theirs.settings.rulesFile == baseFile) {
        addConflicts(mergeFields(m_base.rules, m_result.rules, m_theirs.rules, {{"rules"}}));
        withdrawInvalidRules();
        return;
    }
    // One side changed where the rules are stored, so the location and the level's own rules are a single value.
    const auto hasSameRules = [](const Level& first, const Level& second) {
        return first.settings.rulesFile == second.settings.rulesFile &&
               (!first.settings.rulesFile.empty() || first.rules == second.rules);
    };
    const ValuePath filePath{"settings", "rulesFile"};
    std::erase_if(m_conflicts, [&](const MergeConflict& conflict) { return conflict.part.paths.front() == filePath; });
    const Level& source = hasSameRules(m_base, m_ours) ? m_theirs : m_ours;
    m_result.settings.rulesFile = source.settings.rulesFile;
    m_result.rules = source.rules;
    if (!hasSameRules(source, m_theirs) && !hasSameRules(m_base, m_theirs)) {
        MergeConflict conflict{{{filePath}}};
        if (m_theirs.settings.rulesFile.empty()) {
            conflict.part.paths.push_back({"rules"});
        }
        m_conflicts.insert(std::move(conflict));
    }
}

void LevelMerger::withdrawInvalidRules() {
    if (checkRules(m_result.rules)) {
        return;
    }
    const Rules invalid = m_result.rules;
    m_result.rules = m_ours.rules;
    m_result.rules.conflicts = invalid.conflicts;
    MergeConflict conflict{{applyValidChanges(m_result.rules, invalid)}, ConflictKind::Invalid};
    // Taking their side must also undo those of our changes that contradict it.
    Rules theirRules = m_theirs.rules;
    conflict.part.paths.append_range(applyValidChanges(theirRules, invalid));
    if (!conflict.part.paths.empty()) {
        m_conflicts.insert(std::move(conflict));
    }
}

void LevelMerger::mergeArt() {
    LevelArt art = *m_ours.art;
    addConflicts(mergeFields(*m_base.art, art, *m_theirs.art, {{"art"}}));
    m_result.art.detach() = std::move(art);
}

void LevelMerger::mergeTiles() {
    Board& board = m_result.board;
    const TileKeyMap baseKeys(m_base.board, board);
    const TileKeyMap theirKeys(m_theirs.board, board);
    TileMerger merger(board);
    std::set<Place> keys;
    for (const Level* const level : {&m_base, &m_ours, &m_theirs}) {
        keys.insert_range(level->board.chunkKeys());
    }
    std::vector<Place> conflicts;
    std::vector<Tile> alternatives;
    for (const Place key : keys) {
        const Chunk& base = getChunkOrHoles(m_base.board, key);
        const Chunk& ours = getChunkOrHoles(m_ours.board, key);
        const Chunk& theirs = getChunkOrHoles(m_theirs.board, key);
        std::array<Tile, Chunk::area> tiles;
        for (int index = 0; index < Chunk::area; ++index) {
            const Tile ourTile = ours.tiles[index];
            const Tile theirTile = theirKeys.translate(theirs.tiles[index]);
            const auto [tile, alternative] = merger.merge(baseKeys.translate(base.tiles[index]), ourTile, theirTile);
            tiles[index] = tile;
            m_hasErasedTiles = m_hasErasedTiles || ourTile.exists() != theirTile.exists();
            if (alternative) {
                conflicts.push_back(Chunk::placeOf(key, index));
                alternatives.push_back(*alternative);
            }
        }
        for (int index = 0; index < Chunk::area; index += Chunk::side) {
            board.setRow(Chunk::placeOf(key, index), std::span(tiles).subspan(index, Chunk::side));
        }
    }
    if (conflicts.empty()) {
        return;
    }
    const TileKeyMap alternativeKeys(board, m_alternative.board);
    for (std::size_t begin = 0, index = 0; index < conflicts.size(); ++index) {
        alternatives[index] = alternativeKeys.translate(alternatives[index]);
        if (const auto [x, y, layer] = conflicts[index];
            index + 1 == conflicts.size() || conflicts[index + 1] != Place{x + 1, y, layer}) {
            m_alternative.board.setRow(conflicts[begin], std::span(alternatives).subspan(begin, index + 1 - begin));
            begin = index + 1;
        }
    }
    sortChunkOrderedPlaces(conflicts);
    for (std::vector<Place>& group : groupAdjacentPlaces(conflicts)) {
        const bool isDeletion = !board.at(group.front()).exists() || !m_theirs.board.at(group.front()).exists();
        m_conflicts.insert(
            {{{{std::string(tilesKey)}}, std::move(group)}, isDeletion ? ConflictKind::Deletion : ConflictKind::Edit});
    }
}

void LevelMerger::mergeEntity(const EntityReference& reference) {
    const Entity base = getEntityOrNull(m_base, reference);
    const Entity ours = getEntityOrNull(m_ours, reference);
    const Entity theirs = getEntityOrNull(m_theirs, reference);
    const ValuePath path{reference.type.text, reference.id};
    Entity entity = ours == base ? theirs : ours;
    Entity alternative = theirs == base ? ours : theirs;
    std::vector<FieldDifference> differences;
    if (entity != alternative && base && ours && theirs) {
        differences = mergeFields(base, entity, theirs, {path});
        mergeFields(base, alternative, ours, {});
    } else if (entity != alternative) {
        differences.push_back({path, base ? std::nullopt : std::optional(reference.id), reference.id});
    }
    const bool hasTileConflict = m_hasErasedTiles && separateFromErasedTiles(reference, entity, alternative);
    if (entity != ours) {
        assignEntity(m_result, reference, entity);
    }
    if (hasTileConflict || !differences.empty()) {
        assignEntity(m_alternative, reference, alternative);
    }
    if (!hasTileConflict) {
        addConflicts(std::move(differences));
    }
}

void LevelMerger::addConflicts(std::vector<FieldDifference> differences) {
    for (FieldDifference& difference : differences) {
        m_conflicts.insert({{{std::move(difference.path)}, std::move(difference.places)},
                            difference.ours && difference.theirs ? ConflictKind::Edit : ConflictKind::Deletion});
    }
}

void LevelMerger::completeAlternative() {
    LevelArt& art = m_alternative.art.detach();
    m_alternative.settings.grid = m_result.grid();
    for (const MergeConflict& conflict : m_conflicts) {
        for (const ValuePath& path : conflict.part.paths) {
            if (path.front() == "settings") {
                m_alternative.settings = m_theirs.settings;
            } else if (path.front() == "rules") {
                m_alternative.rules = m_theirs.rules;
            } else if (path.front() == "art") {
                // Every layer is kept for its position in the list, but only the cells that a conflict names.
                if (art.layers.empty()) {
                    art = *m_theirs.art;
                    std::ranges::for_each(art.layers, [](ArtLayer& layer) { layer.tiles = {}; });
                }
                art = copyField(std::move(art), *m_theirs.art, path, conflict.part.places);
            }
        }
    }
}

Level mergeLevels(const Level& base, const Level& ours, const Level& theirs) {
    return LevelMerger(base, ours, theirs).merge();
}

Rules mergeRulesWithConflicts(const Rules& base, const Rules& ours, const Rules& theirs) {
    Level merged = mergeLevels({.rules = base}, {.rules = ours}, {.rules = theirs});
    for (const ConflictSet& set : merged.settings.conflicts->sets) {
        attachConflicts(merged.rules.conflicts, set);
    }
    return std::move(merged.rules);
}

} // namespace escarp
