#include "core/edit/entity_paste.h"

#include "core/edit/entity_edits.h"
#include "core/edit/tile_transform.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

bool isAreaEntity(const Entity& entity) {
    return entity.getDefinition().placement == Placement::Area;
}

std::string importRulesId(RulesImport& rulesImport, const ReferenceTarget& target, const std::string& id) {
    switch (target.kind) {
    case ReferenceTarget::Kind::UnitType:
        return rulesImport.importUnitType({id}).text;
    case ReferenceTarget::Kind::MovementType:
        return rulesImport.matchMovementType({id}).text;
    case ReferenceTarget::Kind::Team:
        return rulesImport.importTeam({id}).text;
    case ReferenceTarget::Kind::ObjectType:
        return rulesImport.importObjectType({id}).text;
    case ReferenceTarget::Kind::Sprite:
        return rulesImport.importNamedSprite(id);
    case ReferenceTarget::Kind::Entity:
        break;
    }
    return id;
}

/// The area of `level` that `entity` is a part of: one with all the same values. That is the one with its id, or, if an
/// unrelated area has that id, the one that an earlier paste added under another. Null if there is none.
const Entity* findRelatedArea(const Level& level, const Entity& entity) {
    const Entity* const namesake = isAreaEntity(entity) ? level.findEntity(entity.getReference()) : nullptr;
    const auto isRelated = [&entity](const Entity& other) {
        return isAreaEntity(other) &&
               std::ranges::all_of(entity.getDefinition().properties, [&](const PropertyDefinition& property) {
                   return property.isGeometry() || property.getValue(entity) == property.getValue(other);
               });
    };
    if (namesake == nullptr || isRelated(*namesake)) {
        return namesake;
    }
    const EntityStore& store = *level.findEntityStore(entity.getDefinition().id);
    const auto related = std::ranges::find_if(store, isRelated);
    return related != store.end() ? &*related : nullptr;
}

} // namespace

EntityPaste::EntityPaste(const Level& clip, RulesImport& rulesImport) : m_clipGrid(clip.grid()) {
    for (const EntityStore* const store : clip.getEntityStores()) {
        for (Entity entity : *store) {
            // A copy whose holder stays behind lies on the board, where it is pasted.
            if (const auto* const object = castEntity<GameObject>(entity)) {
                const EntityReference holder = getInteractionState(clip, *object).holder;
                if (!holder.empty() && clip.findEntity(holder) == nullptr) {
                    const std::string& holderKey = findObjectType(clip, *object)->interaction.holderKey;
                    entity.asMutable<GameObject>().properties.erase(holderKey);
                }
            }
            m_entities.push_back(
                remapReferences(std::move(entity), std::bind_front(importRulesId, std::ref(rulesImport))));
        }
    }
}

std::vector<Entity> EntityPaste::translateEntities(const Grid& grid) const {
    std::vector<Entity> entities = m_entities;
    if (grid == m_clipGrid) {
        return entities;
    }
    const PositionMapping translate = [&](Place place) { return TileTransform{}.landing(m_clipGrid, grid, place); };
    for (Entity& entity : entities) {
        for (const PropertyDefinition& property : entity.getDefinition().properties) {
            if (property.isGeometry()) {
                PlaceList places;
                std::ranges::transform(property.getPlaces(entity), std::back_inserter(places), translate);
                property.setPlaces(entity, std::move(places));
            }
        }
        entity = remapPositionValues(std::move(entity), translate);
    }
    return entities;
}

std::vector<EntityReference> EntityPaste::addEntities(Transaction& edit, std::span<const Entity> entities,
                                                      AreaMode areaMode) {
    std::vector<EntityReference> added;
    const Level target = edit.level();
    for (std::size_t index = 0; index < entities.size(); ++index) {
        Entity entity = entities[index];
        std::string& id = m_pastedIds[entity.getReference()];
        const bool hasPlaces = getEntityAnchor(entity).has_value();
        const bool mayJoin = areaMode == AreaMode::Join || !hasPlaces;
        // Its values are compared as they were copied, before any position among them was moved.
        if (const Entity* const related = mayJoin ? findRelatedArea(target, m_entities[index]) : nullptr) {
            id = related->getId();
            markArea(edit, related->getReference(), getEntityPlaces(entity), true);
        } else if (hasPlaces) {
            const bool keepsId =
                mayJoin && isAreaEntity(entity) && findEntityById(edit.level(), entity.getId()) == nullptr;
            entity.setId(keepsId ? entity.getId() : generateEntityId(edit.level(), entity));
            id = added.emplace_back(entity.getReference()).id;
            edit.setEntity(std::move(entity));
        }
    }
    for (const EntityReference& reference : added) {
        edit.setEntity(remapReferences(*edit.level().findEntity(reference),
                                       std::bind_front(&EntityPaste::mapReference, this, std::cref(target))));
    }
    return added;
}

std::string EntityPaste::mapReference(const Level& level, const ReferenceTarget& target, const std::string& id) const {
    if (const auto pasted = m_pastedIds.find({target.entityType, id}); pasted != m_pastedIds.end()) {
        return pasted->second;
    }
    return target.kind != ReferenceTarget::Kind::Entity || hasReferenceTarget(level, target, id) ? id : std::string();
}

} // namespace escarp
