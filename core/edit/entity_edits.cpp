#include "core/edit/entity_edits.h"

#include "core/edit/entity_search.h"
#include "core/edit/value_remapping.h"

#include <iterator>

namespace escarp {
namespace {

constexpr std::size_t maxEntityIdBytes = 128;

void removePlacesIf(Transaction& edit, Entity entity, const std::function<bool(Place)>& isRemoved) {
    const PropertyDefinition& geometry = entity.getDefinition().getGeometryProperty();
    PlaceList places;
    std::ranges::remove_copy_if(geometry.getPlaces(entity), std::back_inserter(places), isRemoved);
    geometry.setValue(entity, std::move(places));
    edit.setEntity(std::move(entity));
}

Result<void> checkEntityId(const std::string& id) {
    const auto isAllowed = [](char character) {
        return static_cast<unsigned char>(character) >= 0x80 || character == '-' || character == '_' ||
               (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
               (character >= 'A' && character <= 'Z');
    };
    if (id.empty() || id.size() > maxEntityIdBytes) {
        return failure("invalid-id", ESCARP_TR("an id must have 1 to %1 bytes"), {std::to_string(maxEntityIdBytes)});
    }
    if (!std::ranges::all_of(id, isAllowed)) {
        return failure("invalid-id", ESCARP_TR("the id \"%1\" may have only letters, digits, \"-\" and \"_\""), {id});
    }
    return {};
}

/// Moves a held object to a tile of its holder. False if it has no holder, or if that has lost its first tile too.
bool moveToSurvivingHolder(Transaction& edit, const Entity& entity) {
    const auto* const object = castEntity<GameObject>(entity);
    const Entity* const holder = object != nullptr ? findHolder(edit.level(), *object) : nullptr;
    const auto anchor = holder != nullptr ? getEntityAnchor(*holder) : std::nullopt;
    if (!anchor || !edit.level().board.at(*anchor).exists()) {
        return false;
    }
    GameObject moved = *object;
    moved.places = {*anchor};
    edit.setEntity(std::move(moved));
    return true;
}

} // namespace

EntityReference addEntity(Transaction& edit, Entity entity) {
    entity.setId(generateEntityId(edit.level(), entity));
    edit.setEntity(entity);
    return entity.getReference();
}

void deleteEntity(Transaction& edit, const EntityReference& reference) {
    if (!reference.empty()) {
        deleteEntities(edit, std::array{reference});
    }
}

void deleteEntities(Transaction& edit, std::span<const EntityReference> references) {
    std::map<EntityReference, std::string> replacements;
    for (const EntityReference& reference : references) {
        edit.removeEntity(reference);
        replacements.emplace(reference, std::string());
    }
    if (!replacements.empty()) {
        replaceEntityReferences(edit, replacements);
    }
}

Result<EntityReference> renameEntity(Transaction& edit, const EntityReference& reference, const std::string& newId) {
    if (newId == reference.id) {
        return reference;
    }
    if (const Result<void> validity = checkEntityId(newId); !validity) {
        return std::unexpected(validity.error());
    }
    if (findEntityById(edit.level(), newId) != nullptr) {
        return failure("duplicate-id", ESCARP_TR("another entity has the id \"%1\""), {newId});
    }
    Entity renamed = *edit.level().findEntity(reference);
    renamed.setId(newId);
    edit.removeEntity(reference);
    edit.setEntity(renamed);
    replaceEntityReferences(edit, {{reference, newId}});
    return renamed.getReference();
}

void replaceReferences(Transaction& edit, const ReferenceTarget& target, const std::string& id,
                       const std::string& replacement) {
    if (target.kind == ReferenceTarget::Kind::Entity) {
        replaceEntityReferences(edit, {{{target.entityType, id}, replacement}});
        return;
    }
    const ReferenceMapping replace = [&](const ReferenceTarget& otherTarget, const std::string& otherId) {
        return otherTarget == target && otherId == id ? replacement : otherId;
    };
    for (const EntityStore* const store : edit.level().getEntityStores()) {
        for (const Entity& entity : EntityStore(*store)) {
            edit.setEntity(remapReferences(entity, replace));
        }
    }
}

void markArea(Transaction& edit, const EntityReference& reference, PlaceList places, bool inside) {
    std::erase_if(places, [&](Place place) { return inside && !edit.level().board.at(place).exists(); });
    Entity entity = *edit.level().findEntity(reference);
    const PropertyDefinition& area = *entity.getDefinition().findProperty(PropertyType::Area);
    const std::span<const Place> oldPlaces = area.getPlaces(entity);
    if (std::ranges::all_of(places,
                            [&](Place place) { return std::ranges::binary_search(oldPlaces, place) == inside; })) {
        return;
    }
    sortUnique(places);
    PlaceList newPlaces;
    if (inside) {
        std::ranges::set_union(oldPlaces, places, std::back_inserter(newPlaces));
    } else {
        std::ranges::set_difference(oldPlaces, places, std::back_inserter(newPlaces));
    }
    area.setValue(entity, std::move(newPlaces));
    edit.setEntity(std::move(entity));
}

void removeEntitiesFromErasedTiles(Transaction& edit, std::span<const Place> places) {
    if (places.empty()) {
        return;
    }
    const auto isErased = [&edit](Place place) {
        return !edit.level().board.at(place).exists() && edit.before().board.at(place).exists();
    };
    std::vector<EntityReference> deleted;
    for (const Entity& entity : findEntitiesNearPlaces(edit.level(), places)) {
        const EntityDefinition& definition = entity.getDefinition();
        const std::span<const Place> covered = definition.getGeometryProperty().getPlaces(entity);
        const auto isCovered = [covered](Place place) { return std::ranges::binary_search(covered, place); };
        bool isDeleted = false;
        if (definition.placement == Placement::Path) {
            isDeleted = std::ranges::all_of(covered, isErased);
        } else if (definition.placement != Placement::Area) {
            isDeleted = std::ranges::any_of(getEntityPlaces(entity), isErased) && !moveToSurvivingHolder(edit, entity);
        } else if (places.size() < covered.size() ? std::ranges::any_of(places, isCovered)
                                                  : std::ranges::any_of(covered, isErased)) {
            isDeleted = castEntity<GameObject>(entity) != nullptr && std::ranges::all_of(covered, isErased);
            removePlacesIf(edit, entity, isErased);
        }
        if (isDeleted) {
            deleted.push_back(entity.getReference());
        }
    }
    deleteEntities(edit, deleted);
}

void cropPaths(Transaction& edit, CellRect bounds) {
    const auto isOutside = [bounds](Place place) { return !bounds.contains(place.cell()); };
    std::vector<EntityReference> deleted;
    for (const EntityStore* const store : edit.level().getEntityStores()) {
        for (const Entity& entity : EntityStore(*store)) {
            if (entity.getDefinition().placement != Placement::Path) {
                continue;
            }
            if (std::ranges::all_of(getEntityPlaces(entity), isOutside)) {
                deleted.push_back(entity.getReference());
            } else {
                removePlacesIf(edit, entity, isOutside);
            }
        }
    }
    deleteEntities(edit, deleted);
}

Result<void> checkLockedEntities(const Transaction& edit, const EntityKindFilter& filter) {
    if (filter.locked.empty()) {
        return {};
    }
    for (const auto& [before, after] : diffEntities(edit.before(), edit.level())) {
        if (!before || !filter.isLocked(before)) {
            continue;
        }
        const auto* const object = after ? castEntity<GameObject>(after) : nullptr;
        const bool isHeld = object != nullptr && findHolder(edit.level(), *object) != nullptr;
        if (!after || (!isHeld && getEntityPlaces(before) != getEntityPlaces(after))) {
            return failure("locked", ESCARP_TR("\"%1\" is locked; unlock its type in the outline"), {before.getId()});
        }
    }
    return {};
}

void removeLockedPlaces(const Level& level, const EntityKindFilter& filter, std::vector<Place>& places) {
    if (filter.locked.empty()) {
        return;
    }
    std::vector<Place> lockedPlaces;
    for (const Entity& entity : findEntitiesNearPlaces(level, places)) {
        if (filter.isLocked(entity)) {
            lockedPlaces.append_range(getCoveredPlaces(level, entity));
        }
    }
    sortUnique(lockedPlaces);
    std::erase_if(places, [&](Place place) { return std::ranges::binary_search(lockedPlaces, place); });
}

} // namespace escarp
