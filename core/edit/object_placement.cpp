#include "core/edit/object_placement.h"

#include "core/edit/entity_search.h"
#include "core/model/object_queries.h"
#include "core/model/surface.h"

namespace escarp {
namespace {

/// Whether a hole, a cliff, a wall, a closed tile or another barrier lies across `side`.
bool isSideBlocked(const Level& level, Place place, Side side, const ObjectId& ignoredId) {
    constexpr int maxHalfStepRise = 2;
    const Place neighbour = surfaceLevelWith(level, place, level.grid().neighbour(place.cell(), side));
    const Tile tile = level.board.at(neighbour);
    if (!tile.exists() || hasWallOnEdge(level, place, side) ||
        std::abs(middleOf(level, tile) - middleOf(level, level.board.at(place))) > maxHalfStepRise) {
        return true;
    }
    const MovementTypeId movementType =
        level.rules.movementTypes.empty() ? MovementTypeId() : level.rules.movementTypes.front().id;
    return level.traversalRuleOf(tile, movementType).access == Access::Closed ||
           std::ranges::any_of(findObjectsAt(level, neighbour), [&](const GameObject* object) {
               const ObjectType* const type = findObjectType(level, *object);
               return object->id != ignoredId && object->placement == Placement::Tile && type != nullptr &&
                      type->fitsWalls;
           });
}

} // namespace

Side getDefaultFacing(const Level& level) {
    return level.grid().sideFacing({0.01, level.settings.rows == RowDirection::North ? -1.0 : 1.0});
}

bool hasWallOnEdge(const Level& level, Place place, Side side) {
    const Place neighbour = Place::at(level.grid().neighbour(place.cell(), side), place.layer);
    return level.board.detail(level.board.at(place)).walls.contains(side) ||
           level.board.detail(level.board.at(neighbour)).walls.contains(level.grid().opposite(side));
}

Side chooseBarrierFacing(const Level& level, Place place, Side preferredSide, const ObjectId& ignoredId) {
    const Grid& grid = level.grid();
    Side bestSide = preferredSide;
    int bestScore = -1;
    // The axis with the most open ends has the most blocked flanks. Of equal ones, a road continues along one.
    const auto scoreEnd = [&](Side side) {
        const Place neighbour = surfaceLevelWith(level, place, grid.neighbour(place.cell(), side));
        const bool hasSameTerrain = level.board.at(neighbour).terrain == level.board.at(place).terrain;
        return isSideBlocked(level, place, side, ignoredId) ? 0 : 3 + static_cast<int>(hasSameTerrain);
    };
    for (int step = 0; step < grid.sideCount() / 2; ++step) {
        const Side side = (preferredSide + step) % grid.sideCount();
        const int score = scoreEnd(side) + scoreEnd(grid.opposite(side));
        if (score > bestScore) {
            bestScore = score;
            bestSide = side;
        }
    }
    return bestSide;
}

std::array<Place, 2> getEdgePlaces(const Grid& grid, Place place, Side side) {
    const Place neighbour = Place::at(grid.neighbour(place.cell(), side), place.layer);
    return {std::min(place, neighbour), std::max(place, neighbour)};
}

const GameObject* findConflictingObject(const Level& level, const GameObject& object) {
    if (object.placement > Placement::Edge || findHolder(level, object) != nullptr) {
        return nullptr;
    }
    const Place anchor = object.places.front();
    const std::vector<Place> coveredPlaces = getCoveredPlaces(level, object);
    const int extent = getFootprint(level, object) - 1;
    for (const GameObject* const other :
         findObjectsNear(level, {anchor.cell(), {anchor.x + extent, anchor.y + extent}})) {
        if (other->id == object.id || other->type != object.type || other->placement != object.placement ||
            findHolder(level, *other) != nullptr) {
            continue;
        }
        if (object.placement == Placement::Edge
                ? getEdgePlaces(level.grid(), anchor, object.side) ==
                      getEdgePlaces(level.grid(), other->places.front(), other->side)
                : std::ranges::any_of(coveredPlaces, [&](Place place) { return coversPlace(level, *other, place); })) {
            return other;
        }
    }
    return nullptr;
}

GameObject changeObjectType(const Level& level, GameObject object, const ObjectType& type) {
    const bool staysOnEdge = object.placement == Placement::Edge && type.placement == Placement::Tile && type.fitsWalls;
    if (!staysOnEdge && object.placement != type.placement && !object.places.empty()) {
        if (type.placement == Placement::Area) {
            object.places = getCoveredPlaces(level, object);
            sortUnique(object.places);
        } else if (type.placement != Placement::Path || object.placement == Placement::Area) {
            object.places.resize(1);
        }
        object.side = type.placement <= Placement::Edge ? object.side : 0;
        object.placement = type.placement;
    }
    object.type = type.id;
    return object;
}

} // namespace escarp
