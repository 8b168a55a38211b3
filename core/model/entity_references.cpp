#include "core/model/entity_references.h"

#include "core/model/art_library.h"

namespace escarp {
namespace {

/// The values that tell a new entity from the others, as text.
std::string createIdSeed(const Entity& entity) {
    std::string seed;
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        for (const Place place : property.getPlaces(entity)) {
            seed += place.toString() + ' ';
        }
        const EntityValue value = property.isGeometry() ? EntityValue() : property.getValue(entity);
        if (const auto* const text = std::get_if<std::string>(&value); text != nullptr && !text->empty()) {
            seed += *text + ' ';
        } else if (const auto* const number = std::get_if<int>(&value)) {
            seed += std::to_string(*number) + ' ';
        }
    }
    return seed;
}

/// 64-bit FNV-1a, continued from `hash`. Unlike `std::hash`, it is the same on every platform.
std::uint64_t hashIdSeed(std::string_view seed, std::uint64_t hash = 0xcbf29ce484222325) {
    for (const char character : seed) {
        hash = (hash ^ static_cast<unsigned char>(character)) * 0x100000001b3;
    }
    return hash;
}

std::string formatIdSuffix(std::uint64_t hash) {
    constexpr std::string_view digits = "0123456789bcdfghjkmnpqrstvwxz"; // No vowels, so no words.
    std::string suffix(5, '0');
    for (char& character : suffix) {
        character = digits[hash % digits.size()];
        hash /= digits.size();
    }
    return suffix;
}

} // namespace

bool hasReferenceTarget(const Level& level, const ReferenceTarget& target, const std::string& id) {
    const auto containsId = [&id](const auto& list) {
        return std::ranges::any_of(list, [&id](const auto& entry) { return entry.id.text == id; });
    };
    switch (target.kind) {
    case ReferenceTarget::Kind::UnitType:
        return containsId(level.rules.unitTypes);
    case ReferenceTarget::Kind::MovementType:
        return containsId(level.rules.movementTypes);
    case ReferenceTarget::Kind::Sprite:
        return level.rules.art->findSprite({ArtSubjectKind::Named, id}) != nullptr;
    case ReferenceTarget::Kind::Team:
        return containsId(level.settings.teams);
    case ReferenceTarget::Kind::ObjectType:
        return containsId(level.rules.objectTypes);
    case ReferenceTarget::Kind::Entity:
        break;
    }
    return level.findEntity({target.entityType, id}) != nullptr;
}

EntityMapping toEntityMapping(const ReferenceMapping& mapping) {
    return [&mapping](const EntityReference& reference) {
        std::string id = mapping({ReferenceTarget::Kind::Entity, reference.type}, reference.id);
        return id.empty() ? EntityReference() : EntityReference{reference.type, std::move(id)};
    };
}

Entity remapReferences(Entity entity, const ReferenceMapping& mapping) {
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        if (property.type == PropertyType::CustomProperties) {
            const auto oldValues = property.get<Properties>(entity);
            Properties newValues = oldValues;
            remapReferences(newValues, toEntityMapping(mapping));
            if (newValues != oldValues) {
                property.setValue(entity, std::move(newValues));
            }
        }
        const IdList oldIds = property.getReferencedIds(entity);
        IdList newIds;
        for (const std::string& id : oldIds) {
            if (std::string mapped = mapping(property.target, id);
                !mapped.empty() && !std::ranges::contains(newIds, mapped)) {
                newIds.push_back(std::move(mapped));
            }
        }
        if (newIds == oldIds) {
            continue;
        }
        if (property.type == PropertyType::ReferenceFilter) {
            std::ranges::sort(newIds);
        }
        if (property.type == PropertyType::Reference) {
            property.setValue(entity, newIds.empty() ? std::string() : newIds.front());
        } else {
            property.setValue(entity, std::move(newIds));
        }
    }
    return entity;
}

std::vector<EntityReference> getReferencedEntities(const Entity& entity) {
    std::vector<EntityReference> references;
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        if (property.type == PropertyType::CustomProperties) {
            for (const auto& [key, value] : property.get<Properties>(entity)) {
                references.append_range(getReferences(value));
            }
        } else if (property.target.kind == ReferenceTarget::Kind::Entity) {
            for (std::string& id : property.getReferencedIds(entity)) {
                references.push_back({property.target.entityType, std::move(id)});
            }
        }
    }
    std::ranges::sort(references);
    references.erase(std::ranges::unique(references).begin(), references.end());
    return references;
}

std::vector<const Entity*> findReferrers(const Level& level, const EntityReference& target) {
    std::vector<const Entity*> referrers;
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity* const candidate : store->findReferrerCandidates(target)) {
            if (std::ranges::binary_search(getReferencedEntities(*candidate), target)) {
                referrers.push_back(candidate);
            }
        }
    }
    return referrers;
}

void remapPositionValues(PropertyValue& value, const PositionMapping& mapping) {
    if (auto* const position = std::get_if<Place>(&value)) {
        *position = mapping(*position);
    } else if (auto* const list = std::get_if<PropertyList>(&value)) {
        for (PropertyValue& item : list->items) {
            remapPositionValues(item, mapping);
        }
    }
}

void remapPositionValues(Properties& properties, const PositionMapping& mapping) {
    for (auto& [key, value] : properties) {
        remapPositionValues(value, mapping);
    }
}

Entity remapPositionValues(Entity entity, const PositionMapping& mapping) {
    if (const PropertyDefinition* const custom = entity.getDefinition().findProperty(PropertyType::CustomProperties)) {
        auto values = custom->get<Properties>(entity);
        bool isChanged = false;
        remapPositionValues(values, [&](Place position) {
            const Place mapped = mapping(position);
            isChanged |= mapped != position;
            return mapped;
        });
        if (isChanged) {
            custom->setValue(entity, std::move(values));
        }
    }
    return entity;
}

PlaceList getPositionValues(const Entity& entity) {
    PlaceList positions;
    remapPositionValues(entity, [&positions](Place position) { return positions.emplace_back(position); });
    return positions;
}

const Entity* findEntityById(const Level& level, std::string_view id) {
    for (const EntityStore* const store : level.getEntityStores()) {
        if (const Entity* const entity = store->findEntity(id)) {
            return entity;
        }
    }
    return nullptr;
}

std::string generateEntityId(const Level& level, const Entity& entity) {
    for (std::uint64_t hash = hashIdSeed(createIdSeed(entity));; hash = hashIdSeed("+", hash)) {
        std::string id = entity.getDefinition().id.text + '-' + formatIdSuffix(hash);
        if (findEntityById(level, id) == nullptr) {
            return id;
        }
    }
}

} // namespace escarp
