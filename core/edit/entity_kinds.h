#pragma once

#include "core/model/entity_definition.h"
#include "core/model/level.h"

#include <set>

namespace escarp {

/// What the designer sees as an entity's type: an `ObjectType`, or the store of a built-in type.
struct EntityKind {
    EntityTypeId store{};
    ObjectTypeId objectType{}; ///< Empty unless `store` is that of `GameObject`.

    template <typename Value>
    static EntityKind ofStore() {
        return {{Value::typeId}};
    }
    static EntityKind ofObjectType(ObjectTypeId type) { return {{GameObject::typeId}, std::move(type)}; }

    auto operator<=>(const EntityKind&) const = default;
};

/// Null unless `entity` is a `Value`, which is the struct of a store.
template <typename Value>
const Value* castEntity(const Entity& entity) {
    return entity.getDefinition().id.text == Value::typeId ? &entity.as<Value>() : nullptr;
}

inline EntityKind getEntityKind(const Entity& entity) {
    const auto* const object = castEntity<GameObject>(entity);
    return {entity.getDefinition().id, object != nullptr ? object->type : ObjectTypeId()};
}

/// Whether its id has the form that `generateEntityId` gives, and so means nothing to the designer.
inline bool hasGeneratedId(const Entity& entity) {
    const std::string prefix = entity.getDefinition().id.text + '-';
    return entity.getId().size() == prefix.size() + 5 && entity.getId().starts_with(prefix);
}

/// Whether a reference whose `PropertyDeclaration::target` is `target` may name `entity`.
inline bool matchesReferenceTarget(const Entity& entity, const std::string& target) {
    const EntityKind kind = getEntityKind(entity);
    return target.empty() || target == kind.store.text || target == kind.objectType.text;
}

/// The kinds that the designer has hidden or locked. It is a state of the view, and no part of the level.
struct EntityKindFilter {
    std::set<EntityKind> hidden{};
    std::set<EntityKind> locked{};

    bool isHidden(const Entity& entity) const { return !hidden.empty() && hidden.contains(getEntityKind(entity)); }
    bool isLocked(const Entity& entity) const { return !locked.empty() && locked.contains(getEntityKind(entity)); }
    bool isPickable(const Entity& entity) const { return !isHidden(entity) && !isLocked(entity); }

    bool operator==(const EntityKindFilter&) const = default;
};

} // namespace escarp
