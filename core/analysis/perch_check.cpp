#include "core/analysis/hit_search.h"
#include "core/analysis/reach_checks.h"
#include "core/analysis/sight.h"
#include "core/movement/neighbourhood.h"

#include <set>

namespace escarp {
namespace {

/// A shooter, with one reachable set for each type and set of stops among its enemies that have melee weapons.
struct Matchup {
    std::size_t shooterIndex = 0;
    std::vector<const ReachableSet*> meleeSets{};
};

/// Leaves out each shooter that would find only the perches of an earlier one.
std::vector<Matchup> listMatchups(const Level& level, std::span<const ReachableSet> reachableSets) {
    std::vector<std::vector<const ReachableSet*>> meleeGroups;
    std::map<std::pair<const UnitType*, const TileMask*>, std::size_t> groupIndexes;
    for (const ReachableSet& set : reachableSets) {
        if (std::ranges::any_of(attackRangesOf(*set.type), isMelee)) {
            const auto [entry, isNew] = groupIndexes.try_emplace({set.type, set.stops.get()}, meleeGroups.size());
            (isNew ? meleeGroups.emplace_back() : meleeGroups[entry->second]).push_back(&set);
        }
    }
    std::vector<Matchup> matchups;
    std::set<std::tuple<const UnitType*, const TileMask*, std::vector<const ReachableSet*>>> listed;
    for (std::size_t index = 0; index < reachableSets.size(); ++index) {
        const ReachableSet& shooter = reachableSets[index];
        if (std::ranges::all_of(attackRangesOf(*shooter.type), isMelee)) {
            continue;
        }
        const auto isEnemy = [&](const ReachableSet* other) {
            return other->side != shooter.side &&
                   (other->side->team.empty() || !level.settings.areAllies(other->side->team, shooter.side->team));
        };
        Matchup matchup{index};
        for (const std::vector<const ReachableSet*>& group : meleeGroups) {
            if (std::ranges::any_of(group, isEnemy)) {
                matchup.meleeSets.push_back(group.front());
            }
        }
        if (listed.emplace(shooter.type, shooter.stops.get(), matchup.meleeSets).second) {
            matchups.push_back(std::move(matchup));
        }
    }
    return matchups;
}

/// Finds the perches of one chunk.
class PerchSearch {
public:
    PerchSearch(LevelTracker& tracker, const ObjectEffectCache& effects)
        : m_tracker(tracker), m_effects(effects), m_level(tracker.getLevel()) {}

    /// Sets `kinds` for the perches of `shooter` that have no kind yet.
    void addPerches(PlaceNumbers::Slot slot, const ReachableSet& shooter, const Matchup& matchup,
                    PatchIndex::Kinds& kinds) {
        const Place key = m_tracker.getNumbers().getKeys()[slot];
        const int footprint = getFootprint(m_level, *shooter.type);
        const std::vector<AttackRange> ranges = attackRangesOf(*shooter.type);
        const int reach = std::ranges::max(ranges, {}, &AttackRange::most).most;
        selectMeleeSets(matchup, movement::grown(m_tracker.getNumbers().getCells(slot), reach + limits::footprint,
                                                 reach + limits::footprint));
        ChunkBits candidates = m_meleeSets.empty() ? ChunkBits() : (*shooter.stops)[slot];
        for (const ReachableSet* const melee : m_meleeSets) {
            removeStruckFromBeside(slot, *melee, candidates); // One struck cell of a large shooter is enough.
        }
        std::vector<Place> shooters;
        for (int index = candidates.any() ? 0 : Chunk::area; index < Chunk::area; ++index) {
            const Place place = Chunk::placeOf(key, index);
            if (candidates[index] && kinds[index] == 0 &&
                !isAnyCoveredPlace(m_level, place, footprint, [&](Place part) { return isStruck(part); })) {
                shooters.push_back(place);
            }
        }
        for (const AttackRange range : ranges) {
            std::vector<Place> targets;
            const CellRect cells = movement::grown(findCellBounds(shooters), range.most, range.most + footprint - 1);
            forEachSurfaceIn(m_level.board, shooters.empty() ? CellRect() : cells, [&](Place target) {
                if (std::ranges::any_of(m_meleeSets, [&](const ReachableSet* melee) {
                        return canCover(m_tracker, *melee->type, *melee->stops, target);
                    })) {
                    targets.push_back(target);
                }
            });
            for (const Place perch :
                 takeHittingPositions(m_tracker, m_effects, *shooter.type, range, shooters, targets)) {
                kinds[Chunk::indexOf(perch.cell())] = static_cast<PatchIndex::Kind>(matchup.shooterIndex + 1);
            }
        }
    }

private:
    void selectMeleeSets(const Matchup& matchup, CellRect cells) {
        m_meleeSets = matchup.meleeSets;
        std::erase_if(m_meleeSets, [&](const ReachableSet* melee) {
            bool isNear = false;
            m_tracker.getNumbers().forEachSlotIn(
                cells, [&](PlaceNumbers::Slot slot) { isNear = isNear || (*melee->stops)[slot].any(); });
            return !isNear;
        });
    }

    /// The tiles of the chunk that have no detail, no effect of an object, and no other tile in their cell.
    const ChunkBits& getPlainTiles(PlaceNumbers::Slot slot) {
        if (std::exchange(m_plainSlot, slot) != slot) {
            const Place key = m_tracker.getNumbers().getKeys()[slot];
            const Chunk& chunk = *m_level.board.chunk(key);
            std::array<std::uint32_t, Chunk::side> sharedCells{};
            for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
                if (const Chunk* const other = m_level.board.chunk({key.x, key.y, layer});
                    other != nullptr && layer != key.layer) {
                    std::ranges::transform(sharedCells, other->rowMasks, sharedCells.begin(), std::bit_or());
                }
            }
            const bool hasObjects =
                !m_level.objects
                     .findEntitiesNear(movement::grown(m_tracker.getNumbers().getCells(slot), limits::footprint, 0))
                     .empty();
            for (int index = 0; index < Chunk::area; ++index) {
                m_plainTiles[index] = chunk.tiles[index].detail == 0 &&
                                      (sharedCells[index / Chunk::side] >> index % Chunk::side & 1U) == 0 &&
                                      (!hasObjects || m_effects.find(Chunk::placeOf(key, index)) == nullptr);
            }
        }
        return m_plainTiles;
    }

    /// A quick part of `isStruck`. Between plain tiles side by side, `canHit` depends only on the difference in height.
    void removeStruckFromBeside(PlaceNumbers::Slot slot, const ReachableSet& melee, ChunkBits& candidates) {
        if (candidates.none() || getFootprint(m_level, *melee.type) > 1) {
            return;
        }
        const Place key = m_tracker.getNumbers().getKeys()[slot];
        const Chunk& chunk = *m_level.board.chunk(key);
        const ChunkBits& plainTiles = getPlainTiles(slot);
        const ChunkBits attackers = (*melee.stops)[slot] & plainTiles;
        std::array<std::optional<bool>, 64> hitsByRise{};
        for (int index = 0; index < Chunk::area; ++index) {
            const int beside = index ^ 1;
            const auto rise = static_cast<unsigned>(chunk.tiles[index].height - chunk.tiles[beside].height + 32);
            if (candidates[index] && attackers[beside] && plainTiles[index] && rise < hitsByRise.size()) {
                if (!hitsByRise[rise]) {
                    hitsByRise[rise] =
                        canHit(m_effects, *melee.type, {}, Chunk::placeOf(key, beside), Chunk::placeOf(key, index));
                }
                candidates[index] = !*hitsByRise[rise];
            }
        }
    }

    bool isStruck(Place target) const {
        return std::ranges::any_of(m_meleeSets, [&](const ReachableSet* melee) {
            const int before = getFootprint(m_level, *melee->type);
            for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
                for (int y = target.y - before; y <= target.y + 1; ++y) {
                    for (int x = target.x - before; x <= target.x + 1; ++x) {
                        if (containsTile(*melee->stops, m_tracker.getNumbers().of({x, y, layer})) &&
                            canHit(m_effects, *melee->type, {}, {x, y, layer}, target)) {
                            return true;
                        }
                    }
                }
            }
            return false;
        });
    }

    LevelTracker& m_tracker;
    const ObjectEffectCache& m_effects;
    const Level& m_level;
    std::vector<const ReachableSet*> m_meleeSets; ///< Those of the current matchup that are near the chunk.
    PlaceNumbers::Slot m_plainSlot = PlaceNumbers::none;
    ChunkBits m_plainTiles;
};

} // namespace

PerchCheck::PerchCheck(LevelTracker& tracker)
    : m_tracker(tracker), m_isStale(tracker.getNumbers().getSlotCount(), 1), m_patches(tracker) {}

void PerchCheck::invalidateNear(CellRect cells) {
    m_tracker.getNumbers().forEachSlotIn(movement::grown(cells, m_influence, m_influence),
                                         [&](PlaceNumbers::Slot slot) { m_isStale[slot] = 1; });
}

void PerchCheck::invalidate(const LevelChanges& changes) {
    m_patches.invalidate(changes);
    std::ranges::for_each(changes.cells, std::bind_front(&PerchCheck::invalidateNear, this));
    if (changes.changesUnitTypes) {
        m_inputs.clear();
        std::ranges::fill(m_isStale, 1);
    }
}

void PerchCheck::setInputs(std::span<const ReachableSet> reachableSets) {
    const auto isSameUnit = [](const Input& input, const ReachableSet& set) {
        return input.sideKey == set.side->key && input.type == set.type->id;
    };
    if (!std::ranges::equal(m_inputs, reachableSets, isSameUnit)) {
        std::ranges::fill(m_isStale, 1);
        m_inputs.clear();
        m_influence = 0;
        for (const ReachableSet& set : reachableSets) {
            m_inputs.push_back({set.side->key, set.type->id, set.stops});
            for (const AttackRange range : attackRangesOf(*set.type)) {
                m_influence = std::max(m_influence, range.most + 2 * limits::footprint);
            }
        }
    }
    std::set<std::pair<std::shared_ptr<const TileMask>, const TileMask*>> compared;
    for (std::size_t index = 0; index < m_inputs.size(); ++index) {
        const std::shared_ptr<const TileMask> before = std::exchange(m_inputs[index].stops, reachableSets[index].stops);
        const TileMask& after = *reachableSets[index].stops;
        if (before.get() == &after || !compared.emplace(before, &after).second) {
            continue;
        }
        for (PlaceNumbers::Slot slot = 0; slot < after.size(); ++slot) {
            const ChunkBits changed = (*before)[slot] ^ after[slot];
            CellRect cells;
            for (int tile = changed.any() ? 0 : Chunk::area; tile < Chunk::area; ++tile) {
                if (changed[tile]) {
                    cells = cells.including(m_tracker.getNumbers().placeOf(slot * Chunk::area + tile).cell());
                }
            }
            if (!cells.empty()) {
                invalidateNear(cells);
            }
        }
    }
}

void PerchCheck::report(const ObjectEffectCache& effects, std::span<const ReachableSet> reachableSets,
                        PatchReport& report, const WorkProgress& progress) {
    setInputs(reachableSets);
    const std::vector<Matchup> matchups = listMatchups(m_tracker.getLevel(), reachableSets);
    PerchSearch search(m_tracker, effects);
    for (PlaceNumbers::Slot slot = 0; slot < m_isStale.size(); ++slot) {
        if (m_isStale[slot] == 0) {
            continue;
        }
        PatchIndex::Kinds kinds{};
        for (const Matchup& matchup : matchups) {
            if (progress.cancelled()) {
                return;
            }
            if (const ReachableSet& shooter = reachableSets[matchup.shooterIndex]; (*shooter.stops)[slot].any()) {
                m_tracker.addWork(Chunk::area);
                search.addPerches(slot, shooter, matchup, kinds);
            }
        }
        m_patches.setKinds(slot, kinds);
        m_isStale[slot] = 0;
    }
    report.addPatches(m_patches, m_tracker.getLevel(), progress, [&](Problem& problem, PatchIndex::Kind kind) {
        const ReachableSet& shooter = reachableSets[kind - 1];
        problem.what = {"perch",
                        ESCARP_TR("%1 (%2) can shoot from here, where no melee unit can strike back (tiles: %3)"),
                        {shooter.type->name, shooter.side->name, std::to_string(problem.area->getTileCount())}};
    });
}

} // namespace escarp
