#include "core/edit/entity_moves.h"

#include "core/edit/entity_kinds.h"
#include "core/edit/entity_search.h"
#include "core/model/entity_references.h"

namespace escarp {
namespace {

Place snapToLayer(const Board& board, Place place, int layerOffset) {
    const int requestedLayer = std::clamp(place.layer + layerOffset, 0, limits::layers - 1);
    for (int step = 0; step < limits::layers; ++step) {
        const int layer = step <= requestedLayer ? requestedLayer - step : step;
        if (board.at(Place::at(place.cell(), layer)).exists()) {
            return Place::at(place.cell(), layer);
        }
    }
    return Place::at(place.cell(), requestedLayer);
}

void moveToHolder(Transaction& edit, GameObject object) {
    const Entity* const holder = findHolder(edit.level(), object);
    if (const auto anchor = holder != nullptr ? getEntityAnchor(*holder) : std::nullopt;
        anchor && object.placement <= Placement::Edge) {
        object.places = {*anchor};
        edit.setEntity(std::move(object));
    }
}

} // namespace

Place getLandingPlace(const Level& level, Place place, const EntityTransform& transform) {
    return snapToLayer(level.board, transform.isometry.apply(level.grid(), place), transform.layerOffset);
}

std::vector<Entity> transformEntities(const Level& level, std::span<const Entity> entities,
                                      const EntityTransform& transform) {
    std::vector<Place> coveredPlaces;
    for (const Entity& entity : entities) {
        coveredPlaces.append_range(getCoveredPlaces(level, entity));
    }
    sortUnique(coveredPlaces);
    const PositionMapping mapPosition = [&](Place position) {
        return std::ranges::binary_search(coveredPlaces, position) ? getLandingPlace(level, position, transform)
                                                                   : position;
    };
    std::vector<Entity> transformed;
    transformed.reserve(entities.size());
    for (const Entity& original : entities) {
        Entity entity = transformEntity(original, level, transform.isometry);
        for (const PropertyDefinition& property : entity.getDefinition().properties) {
            if (property.isGeometry()) {
                PlaceList places;
                std::ranges::transform(property.getPlaces(entity), std::back_inserter(places), [&](Place place) {
                    return snapToLayer(level.board, place, transform.layerOffset);
                });
                property.setPlaces(entity, std::move(places));
            }
        }
        transformed.push_back(remapPositionValues(std::move(entity), mapPosition));
    }
    return transformed;
}

Result<void> checkEntitiesOnTiles(const Level& level, std::span<const Entity> entities) {
    for (const Entity& entity : entities) {
        for (const Place place : getCoveredPlaces(level, entity)) {
            if (!level.board.at(place).exists()) {
                return failure("no-tile", ESCARP_TR("there is no tile at %1"), {place.toString()});
            }
        }
    }
    return {};
}

void setEntitiesWithHeldObjects(Transaction& edit, std::span<const Entity> entities) {
    for (const Entity& entity : entities) {
        edit.setEntity(entity);
    }
    for (const Entity& entity : entities) {
        if (const auto* const object = castEntity<GameObject>(entity)) {
            moveToHolder(edit, *object);
        }
        const std::vector<const Entity*> heldObjects = findHeldObjects(edit.level(), entity.getReference());
        std::vector<GameObject> copies(heldObjects.size()); // Setting one invalidates the pointers.
        std::ranges::transform(heldObjects, copies.begin(), &Entity::as<GameObject>);
        for (GameObject& held : copies) {
            moveToHolder(edit, std::move(held));
        }
    }
}

Isometry centreIsometry(const Grid& grid, const Isometry& turn, std::span<const Place> places, Cell pivot) {
    std::vector<Cell> cells(places.size());
    std::ranges::transform(places, cells.begin(), &Place::cell);
    CellRect bounds;
    for (const Cell cell : cells) {
        bounds = bounds.including(cell);
    }
    const auto centred =
        grid.isHex() ? turn.centredOn(grid, cells) : turn.centredOn(grid, std::array{bounds.min, bounds.max});
    return centred.value_or(turn.taking(grid, pivot, pivot));
}

} // namespace escarp
