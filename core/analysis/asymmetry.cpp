#include "core/analysis/asymmetry.h"

#include "core/analysis/object_reach.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"

#include <iterator>
#include <set>

namespace escarp {
namespace {

/// What decides play on a tile, but for its walls.
TileDetail playedPartOf(TileDetail detail) {
    detail.walls.clear();
    detail.unknownFields.clear();
    detail.properties.clear();
    return detail;
}

/// The walls on one edge as seen from `place`, whichever of the two tiles holds them.
std::multiset<Wall> wallsOn(const Level& level, Place place, Side side) {
    const Grid& grid = level.grid();
    std::multiset<Wall> walls;
    for (const bool own : {true, false}) {
        const Place holder = own ? place : Place::at(grid.neighbour(place.cell(), side), place.layer);
        const TileDetail& detail = level.board.detail(level.board.at(holder));
        if (const auto found = detail.walls.find(own ? side : grid.opposite(side)); found != detail.walls.end()) {
            Wall wall{found->second.traversal, found->second.direction, {}, found->second.height};
            if (!own && wall.direction != WallDirection::Both) {
                wall.direction =
                    wall.direction == WallDirection::Leaving ? WallDirection::Entering : WallDirection::Leaving;
            }
            walls.insert(std::move(wall));
        }
    }
    return walls;
}

bool groundDiffers(const Level& level, Place place, Tile tile, const Isometry& isometry) {
    const Grid& grid = level.grid();
    const Place imagePlace = isometry.apply(grid, place);
    const Tile image = level.board.at(imagePlace);
    if (tile.terrain != image.terrain || tile.height != image.height) {
        return true;
    }
    if (tile.detail == 0 && image.detail == 0) {
        return false;
    }
    const TileDetail& detail = level.board.detail(tile);
    return carried(playedPartOf(detail), grid, isometry) != playedPartOf(level.board.detail(image)) ||
           std::ranges::any_of(detail.walls, [&](const auto& entry) {
               return wallsOn(level, place, entry.first) !=
                      wallsOn(level, imagePlace, isometry.applyToSide(grid, entry.first));
           });
}

/// Each thing as its place and what it is, after `isometry` has carried it.
std::set<std::pair<Place, std::string>> transformEntities(const Level& level, const Isometry& isometry) {
    const auto imageOf = [&](Place place) { return isometry.apply(level.grid(), place); };
    std::set<std::pair<Place, std::string>> entities;
    for (const auto& [id, unit] : level.units) {
        entities.emplace(transformEntity(Entity::from(unit), level, isometry).as<Unit>().place,
                         (unit.isOnBoard() ? "unit " : "reinforcement ") + unit.type.text);
    }
    for (const auto& [id, object] : level.objects) {
        const ObjectType* const type = findObjectType(level, object);
        if (type == nullptr || (type->effects.empty() && type->interaction.kind == InteractionKind::None)) {
            continue;
        }
        const InteractionState state = getInteractionState(level, object);
        const std::string what = "entity " + object.type.text + (state.isUsed ? " used" : "");
        const std::vector<Place> places = state.holder.empty() ? getContactPlaces(level, object) : std::vector<Place>();
        for (const Place place : places) {
            // The two tiles of an edge name each other, so it does not matter which is the anchor.
            const Place other = place == places.front() ? places.back() : places.front();
            entities.emplace(imageOf(place),
                             object.placement == Placement::Edge ? what + " to " + imageOf(other).toString() : what);
        }
    }
    for (const auto& [id, link] : level.links) {
        const std::string cost = " at " + link.cost.toString();
        entities.emplace(imageOf(link.from), "to " + imageOf(link.to).toString() + cost);
        entities.emplace(imageOf(link.to), (link.twoWay ? "to " : "from ") + imageOf(link.from).toString() + cost);
    }
    for (const auto& [id, region] : level.regions) {
        for (const Place place : region.kind == RegionKind::Area ? std::span<const Place>{} : region.places) {
            entities.emplace(imageOf(place), region.kind == RegionKind::Deployment ? "start" : "goal");
        }
    }
    return entities;
}

} // namespace

SymmetryComparison::SymmetryComparison(const Level& level, Symmetry symmetry)
    : m_symmetry(std::move(symmetry)), m_staleKeys(level.board.chunkKeys()) {}

void SymmetryComparison::invalidate(const Level& level, const LevelChanges& changes) {
    for (const CellRect changed : changes.cells) {
        const CellRect cells = movement::grown(changed, 1, 1); // A wall is compared with those of the next tile.
        forEachPlaceIn(level.board, cells,
                       [&](Place place) { m_stalePlaces.append_range(m_symmetry.orbit(level.grid(), place)); });
        if (!level.objects.findEntitiesNear(movement::grown(cells, limits::footprint, 0)).empty()) {
            m_hasStaleEntities = true;
        }
    }
    sortUnique(m_stalePlaces);
    for (const Place place : m_stalePlaces) {
        setDifference(level, place,
                      std::ranges::binary_search(m_entityPlaces, place) ? Difference::Entities : Difference::None);
    }
    if (changes.changeSet.affectsEntities() || changes.changesUnitTypes) {
        m_hasStaleEntities = true;
    }
}

void SymmetryComparison::setDifference(const Level& level, Place place, Difference difference) {
    m_differences[place] = std::to_underlying(difference);
    const bool isCounted = difference != Difference::None && level.board.at(place).exists();
    m_tileCount -= std::exchange(m_isCounted[place], isCounted) ? 1 : 0;
    m_tileCount += isCounted ? 1 : 0;
}

void SymmetryComparison::compareGround(const Level& level, Place place, Tile tile) {
    for (const Isometry& isometry : m_symmetry.images) {
        if (!groundDiffers(level, place, tile, isometry)) {
            continue;
        }
        for (const Place marked : {place, isometry.apply(level.grid(), place)}) {
            if (getDifference(marked) != Difference::Ground) {
                setDifference(level, marked, Difference::Ground);
            }
        }
    }
}

void SymmetryComparison::compareEntities(const Level& level) {
    const auto entities = transformEntities(level, {});
    std::vector<std::pair<Place, std::string>> unmatched;
    for (const Isometry& isometry : m_symmetry.images) {
        std::ranges::set_symmetric_difference(entities, transformEntities(level, isometry),
                                              std::back_inserter(unmatched));
    }
    std::vector<Place> places(unmatched.size());
    std::ranges::transform(unmatched, places.begin(), [](const auto& entry) { return entry.first; });
    sortUnique(places);
    std::vector<Place> toggledPlaces;
    std::ranges::set_symmetric_difference(m_entityPlaces, places, std::back_inserter(toggledPlaces));
    for (const Place place : toggledPlaces) {
        if (const Difference previous = getDifference(place); previous != Difference::Ground) {
            setDifference(level, place, previous == Difference::None ? Difference::Entities : Difference::None);
        }
    }
    m_entityPlaces = std::move(places);
}

std::size_t SymmetryComparison::update(const Level& level, const WorkProgress& progress) {
    std::size_t comparedCount = 0;
    const auto compare = [&](Place place) {
        if (const Tile tile = level.board.at(place); tile.exists()) {
            compareGround(level, place, tile);
            ++comparedCount;
        }
    };
    std::ranges::for_each(std::exchange(m_stalePlaces, {}), compare);
    for (; !m_staleKeys.empty() && !progress.cancelled(); m_staleKeys.pop_back()) {
        for (int index = 0; index < Chunk::area; ++index) {
            compare(Chunk::placeOf(m_staleKeys.back(), index));
        }
    }
    if (std::exchange(m_hasStaleEntities, false)) {
        compareEntities(level);
    }
    return comparedCount;
}

Asymmetry AsymmetryTracker::update(const Level& level, const WorkProgress& progress) {
    const LevelChanges changes = m_tracker.update(level);
    const std::vector<Symmetry>* const symmetries =
        changes.isReset || changes.changesOutline ? &m_symmetries.getSymmetries(level) : nullptr;
    if (symmetries != nullptr &&
        (changes.isReset || !std::ranges::equal(m_comparisons, *symmetries, {}, &SymmetryComparison::getSymmetry))) {
        m_comparisons.clear();
        for (const Symmetry& symmetry : *symmetries) {
            m_comparisons.emplace_back(level, symmetry);
        }
    } else {
        for (SymmetryComparison& comparison : m_comparisons) {
            comparison.invalidate(level, changes);
        }
    }
    for (SymmetryComparison& comparison : m_comparisons) {
        m_tracker.addWork(comparison.update(level, progress));
    }
    const auto best = std::ranges::min_element(m_comparisons, {}, &SymmetryComparison::getTileCount);
    return best != m_comparisons.end() ? best->getAsymmetry() : Asymmetry();
}

Asymmetry asymmetryUnder(const Level& level, const Symmetry& symmetry) {
    SymmetryComparison comparison(level, symmetry);
    comparison.update(level, {});
    return comparison.getAsymmetry();
}

} // namespace escarp
