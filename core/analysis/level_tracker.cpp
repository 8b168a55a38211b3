#include "core/analysis/level_tracker.h"

#include "core/analysis/footprints.h"
#include "core/edit/patch.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

/// One rectangle for each chunk column that holds any of `places`. Each extends `extent` cells further in x and y.
std::vector<CellRect> coverByChunk(std::span<const Place> places, int extent) {
    std::map<Place, CellRect> rectsByKey;
    for (const Place place : places) {
        CellRect& rect = rectsByKey[Chunk::keyOf(Place::at(place.cell(), 0))];
        rect = rect.including(place.cell());
    }
    std::vector<CellRect> rects;
    rects.reserve(rectsByKey.size());
    for (const auto& [key, rect] : rectsByKey) {
        rects.push_back(movement::grown(rect, 0, extent));
    }
    return rects;
}

/// Adds both ends of each link that has an end near `rects`. Returns whether there is such a link.
bool addLinkEnds(const Links& links, std::vector<CellRect>& rects) {
    if (rects.empty()) {
        return false;
    }
    const auto isNear = [&](Place end) {
        return LevelChanges::intersectsAny(rects, movement::grown({end.cell(), end.cell()}, 1, limits::footprint));
    };
    std::vector<Place> ends;
    for (const auto& [id, link] : links) {
        if (isNear(link.from) || isNear(link.to)) {
            ends.insert(ends.end(), {link.from, link.to});
        }
    }
    rects.append_range(coverByChunk(ends, 0));
    return !ends.empty();
}

bool differsBesidesUnitTypes(Rules before, const Rules& after) {
    before.unitTypes = after.unitTypes;
    before.art = after.art;
    return before != after;
}

} // namespace

LevelChanges findLevelChanges(const Level& before, const Level& after, std::span<const Place> extraTiles) {
    LevelChanges changes{.changeSet = Patch::between(before, after).changes()};
    ChangeSet& changeSet = changes.changeSet;
    changes.changesOutline = std::ranges::any_of(
        changeSet.tiles, [&](Place tile) { return before.board.at(tile).exists() != after.board.at(tile).exists(); });
    if (changeSet.geometry || changeSet.teams ||
        (changeSet.rules && differsBesidesUnitTypes(before.rules, after.rules)) ||
        (changes.changesOutline && before.board.chunkKeys() != after.board.chunkKeys())) {
        return {.changeSet = ChangeSet::ofEverything()};
    }
    changes.isReset = false;
    changes.changesUnitTypes = std::exchange(changeSet.rules, false);
    changes.changesBounds = changes.changesOutline && before.board.bounds() != after.board.bounds();
    changeSet.tiles.append_range(extraTiles);

    std::vector<Place> places = changeSet.tiles;
    std::vector<Place> unitPlaces;
    for (const EntityReference& reference : changeSet.entities) {
        for (const Level* const level : {&before, &after}) {
            const Entity* const entity = level->findEntity(reference);
            if (entity != nullptr && reference.type.text == Unit::typeId) {
                unitPlaces.push_back(entity->as<Unit>().place);
            } else if (entity != nullptr && reference.type.text == Link::typeId) {
                places.insert(places.end(), {entity->as<Link>().from, entity->as<Link>().to});
                changes.touchesLinks = true;
            }
        }
    }
    // The height of the tile under a large object's anchor decides which layers the rest of it covers.
    const bool hasLayeredObjects = !after.objects.empty() && after.board.layerCount() > 1;
    changes.cells = coverByChunk(places, hasLayeredObjects ? limits::footprint - 1 : 0);
    changes.unitCells = coverByChunk(unitPlaces, limits::footprint - 1);
    changes.touchesLinks = addLinkEnds(after.links, changes.cells) || changes.touchesLinks;
    addLinkEnds(after.links, changes.unitCells);
    return changes;
}

Occupancy updateOccupancy(const Level& level, const LevelChanges& changes, const Occupancy& previous) {
    const auto isLarge = [&](const Unit* unit) { return level.footprintOf(unit->type) > 1; };
    const auto isUnderLargeUnit = [&](CellRect cells) {
        return std::ranges::any_of(previous.unitsIn(movement::grown(cells, limits::footprint - 1, 0)), isLarge);
    };
    if (changes.isReset || changes.changesUnitTypes || previous.empty() ||
        (level.board.layerCount() > 1 && std::ranges::any_of(changes.cells, isUnderLargeUnit))) {
        return {level, level.units};
    }
    return Occupancy(level, level.units, previous);
}

int getStepInfluence(const Level& level, const UnitType& type) {
    const int footprint = getFootprint(level, type);
    return (type.gapJump > 0 ? type.gapJump + footprint : 1) + footprint - 1;
}

LevelChanges LevelTracker::update(const Level& level) {
    constexpr std::size_t maxPageCount = 20'000; // More than one layer of the largest board has.
    LevelChanges changes = m_numbers ? findLevelChanges(m_level, level) : LevelChanges();
    std::size_t pageCount = 0;
    for (const auto& [key, navigator] : m_navigators) {
        pageCount += navigator.work().pagesDerived;
    }
    if (changes.isReset || changes.changesUnitTypes || pageCount > maxPageCount) {
        m_navigators.clear();
    }
    m_level = level;
    for (auto& [key, navigator] : m_navigators) {
        navigator.levelChanged(changes.changeSet);
    }
    if (changes.isReset) {
        m_numbers = std::make_shared<const PlaceNumbers>(m_level.board, false);
    }
    return changes;
}

Navigator& LevelTracker::getNavigator(const UnitType& type, bool opensDoors) {
    return m_navigators
        .try_emplace({type.id, type.move, opensDoors}, m_level, type, opensDoors ? resolveOpenEffect : nullptr)
        .first->second;
}

} // namespace escarp
