#include "core/model/object_queries.h"

#include "core/model/art_library.h"

#include "core/model/surface.h"

namespace escarp {

const ObjectType* findObjectType(const Level& level, const GameObject& object) {
    return findById(level.rules.objectTypes, object.type);
}

const GameObject* findObject(const Level& level, const EntityReference& reference) {
    const Entity* const entity =
        reference.type.text == GameObject::typeId ? level.objects.findEntity(reference.id) : nullptr;
    return entity != nullptr ? &entity->as<GameObject>() : nullptr;
}

PropertyValue resolveProperty(const Level& level, const GameObject& object, const std::string& key) {
    const ObjectType* const type = findObjectType(level, object);
    return type != nullptr ? resolveProperty(type->properties, object.properties, key)
                           : resolveProperty({}, object.properties, key);
}

ArtSubject getSpriteSubject(const Level& level, const GameObject& object) {
    ArtSubject own{ArtSubjectKind::Named, object.sprite};
    if (level.rules.art->findSprite(own) != nullptr) {
        return own;
    }
    return {ArtSubjectKind::ObjectType, object.type.text};
}

int getFootprint(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    return type == nullptr || object.placement != Placement::Tile || level.grid().isHex() ? 1 : type->footprint;
}

std::vector<Place> getCoveredPlaces(const Level& level, const GameObject& object) {
    std::vector<Place> places = object.places;
    const int footprint = getFootprint(level, object);
    for (int index = 1; index < footprint * footprint; ++index) {
        const Place anchor = places.front();
        places.push_back(surfaceLevelWith(level, anchor, {anchor.x + index % footprint, anchor.y + index / footprint}));
    }
    return places;
}

bool coversPlace(const Level& level, const GameObject& object, Place place) {
    return object.placement == Placement::Area ? std::ranges::binary_search(object.places, place)
                                               : std::ranges::contains(getCoveredPlaces(level, object), place);
}

std::vector<const GameObject*> findObjectsNear(const Level& level, CellRect cells) {
    std::vector<const GameObject*> objects;
    constexpr int extent = limits::footprint - 1;
    const CellRect anchors{{cells.min.x - extent, cells.min.y - extent}, {cells.max.x + 1, cells.max.y + 1}};
    for (const Entity* const entity : level.objects.findEntitiesNear(anchors)) {
        objects.push_back(&entity->as<GameObject>());
    }
    return objects;
}

std::vector<const GameObject*> findObjectsAt(const Level& level, Place place) {
    std::vector<const GameObject*> objects = findObjectsNear(level, {place.cell(), place.cell()});
    std::erase_if(objects, [&](const GameObject* object) { return !coversPlace(level, *object, place); });
    return objects;
}

const ObjectEffect* findActiveEffect(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    if (type == nullptr || type->effects.empty() ||
        (type->interaction.kind == InteractionKind::Collect && !getInteractionState(level, object).holder.empty())) {
        return nullptr;
    }
    const auto active = std::ranges::find_if(type->effects, [&](const ObjectEffect& effect) {
        return effect.conditionKey.empty() ||
               resolveProperty(type->properties, object.properties, effect.conditionKey) == effect.conditionValue;
    });
    return active != type->effects.end() ? &*active : nullptr;
}

InteractionState getInteractionState(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    if (type == nullptr || type->interaction.kind == InteractionKind::None) {
        return {};
    }
    const auto getValue = [&]<typename Value>(const std::string& key, const Value& fallback) {
        const PropertyValue value = resolveProperty(type->properties, object.properties, key);
        return !key.empty() && std::holds_alternative<Value>(value) ? std::get<Value>(value) : fallback;
    };
    const Interaction& interaction = type->interaction;
    return {.kind = interaction.kind,
            .isUsed = getValue(interaction.stateKey, false),
            .isSealed = getValue(interaction.sealedKey, false),
            .lock = getValue(interaction.lockKey, EntityReference()),
            .holder = interaction.kind == InteractionKind::Collect ? getValue(interaction.holderKey, EntityReference())
                                                                   : EntityReference(),
            .targets = getReferences(resolveProperty(type->properties, object.properties, interaction.targetsKey)),
            .health = static_cast<int>(
                std::clamp<std::int64_t>(getValue(interaction.healthKey, std::int64_t{1}), 1, limits::health))};
}

} // namespace escarp
