#include "core/edit/entity_search.h"

#include "core/model/entity_definition.h"
#include "core/model/object_queries.h"
#include "core/model/surface.h"

namespace escarp {
namespace {

using IndexQuery = std::vector<const Entity*> (EntityStore::*)(CellRect) const;

/// The bounds of the places in each chunk column, so that distant places do not span the board between them.
std::vector<CellRect> getBoundsByChunk(std::span<const Place> places) {
    std::map<Place, CellRect> boundsByChunk;
    auto entry = boundsByChunk.end();
    for (const Place place : places) {
        if (const Place key = Chunk::keyOf({place.x, place.y}); entry == boundsByChunk.end() || entry->first != key) {
            entry = boundsByChunk.try_emplace(key).first;
        }
        entry->second = entry->second.including(place.cell());
    }
    std::vector<CellRect> bounds(boundsByChunk.size());
    std::ranges::transform(boundsByChunk, bounds.begin(), &std::pair<const Place, CellRect>::second);
    return bounds;
}

std::vector<Entity> queryStores(const Level& level, std::span<const Place> places, IndexQuery query) {
    const std::vector<CellRect> bounds = getBoundsByChunk(places);
    std::vector<Entity> entities;
    for (const EntityStore* const store : level.getEntityStores()) {
        if (!store->getDefinition().isIndexed) {
            std::ranges::copy(*store, std::back_inserter(entities));
            continue;
        }
        std::vector<const Entity*> candidates;
        for (const CellRect cells : bounds) {
            candidates.append_range((store->*query)(cells));
        }
        std::ranges::sort(candidates, {}, &Entity::getId);
        const auto duplicates = std::ranges::unique(candidates, {}, &Entity::getId);
        std::transform(candidates.begin(), duplicates.begin(), std::back_inserter(entities),
                       [](const Entity* entity) { return *entity; });
    }
    return entities;
}

} // namespace

std::vector<Entity> findEntitiesNearPlaces(const Level& level, std::span<const Place> places) {
    return queryStores(level, places, &EntityStore::findEntitiesNear);
}

std::vector<Entity> findEntitiesPointingNearPlaces(const Level& level, std::span<const Place> places) {
    return queryStores(level, places, &EntityStore::findEntitiesPointingNear);
}

std::vector<Entity> resolveEntities(const Level& level, std::span<const EntityReference> references) {
    std::vector<Entity> entities;
    for (const EntityReference& reference : references) {
        if (const Entity* const entity = level.findEntity(reference)) {
            entities.push_back(*entity);
        }
    }
    return entities;
}

std::vector<Place> getCoveredPlaces(const Level& level, const Entity& entity) {
    std::vector<Place> places = getEntityPlaces(entity);
    const int footprint = getEntityFootprint(level, entity);
    for (int index = 1; index < footprint * footprint; ++index) {
        const Place anchor = places.front();
        places.push_back(surfaceLevelWith(level, anchor, {anchor.x + index % footprint, anchor.y + index / footprint}));
    }
    return places;
}

const Entity* findHolder(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    if (type == nullptr || type->interaction.kind != InteractionKind::Collect) {
        return nullptr;
    }
    const EntityReference holder = getInteractionState(level, object).holder;
    return holder != EntityReference::to<GameObject>(object.id) ? level.findEntity(holder) : nullptr;
}

std::vector<const Entity*> findHeldObjects(const Level& level, const EntityReference& holder) {
    std::vector<const Entity*> objects = level.objects.findReferrerCandidates(holder);
    std::erase_if(objects, [&](const Entity* object) {
        const Entity* const actualHolder = findHolder(level, object->as<GameObject>());
        return actualHolder == nullptr || actualHolder->getReference() != holder;
    });
    return objects;
}

bool hasUnclaimedContents(const Level& level, const GameObject& object) {
    const InteractionState state = getInteractionState(level, object);
    return state.isUsed && state.kind != InteractionKind::Collect &&
           !findHeldObjects(level, EntityReference::to<GameObject>(object.id)).empty();
}

} // namespace escarp
