#include "core/edit/type_edits.h"

#include "core/edit/entity_edits.h"
#include "core/edit/property_migration.h"
#include "core/edit/rule_replacements.h"
#include "core/edit/tileset_edits.h"

namespace escarp {
namespace {

template <typename Type>
auto appendType(Rules& rules, SharedList<Type> Rules::* list, RuleKind kind, const std::string& name, Type type,
                std::span<const std::string_view> reservedIds) {
    using IdType = decltype(type.id);
    type.id = generateUniqueId<IdType>(name, [&](const IdType& id) {
        return findById(std::as_const(rules).*list, id) != nullptr || isReplaced(rules, kind, id.text) ||
               std::ranges::contains(reservedIds, id.text);
    });
    type.name = name;
    return (rules.*list).emplace_back(std::move(type)).id;
}

/// Makes each reference declaration that targets `type` target `replacement`.
void retargetDeclarations(Rules& rules, const ObjectTypeId& type, const ObjectTypeId& replacement) {
    const auto retarget = [&](PropertyDeclarations& declarations) {
        for (PropertyDeclaration& declaration : declarations) {
            declaration.target = declaration.target == type.text ? replacement.text : declaration.target;
        }
    };
    std::ranges::for_each(rules.objectTypes, retarget, &ObjectType::properties);
    retarget(rules.terrainProperties);
    retarget(rules.unitTypeProperties);
    retarget(rules.levelProperties);
}

} // namespace

ObjectTypeId addObjectType(Rules& rules, const std::string& name, ObjectType model) {
    // `PropertyDeclaration::target` names either an entity type or one of these stores.
    constexpr std::array<std::string_view, 5> storeIds{Unit::typeId, Link::typeId, Region::typeId, Lane::typeId,
                                                       GameObject::typeId};
    return appendType(rules, &Rules::objectTypes, RuleKind::ObjectType, name, std::move(model), storeIds);
}

PropTypeId addPropType(Rules& rules, const std::string& name, PropType model) {
    return appendType(rules, &Rules::propTypes, RuleKind::PropType, name, std::move(model), std::array{noPropName});
}

void restoreObjectType(Transaction& edit, const ObjectTypeId& id) {
    const SharedList<ObjectType>& defaultTypes = getDefaultObjectTypes();
    const ObjectType* const original = findById(defaultTypes, id);
    if (original == nullptr) {
        return;
    }
    Rules rules = edit.level().rules;
    std::vector<ObjectType>& types = rules.objectTypes.detach();
    if (ObjectType* const type = findById(types, id)) {
        *type = *original;
    } else {
        // After the default types that precede it.
        const auto position = std::ranges::find_if(types, [&](const ObjectType& other) {
            const ObjectType* const otherOriginal = findById(defaultTypes, other.id);
            return otherOriginal == nullptr || otherOriginal > original;
        });
        types.insert(position, *original);
    }
    edit.setRules(std::move(rules));
}

void replaceObjectType(Transaction& edit, const ObjectTypeId& type, const ObjectTypeId& replacement) {
    std::vector<EntityReference> deleted;
    for (const auto& [id, object] : GameObjects(edit.level().objects)) {
        if (object.type == type && replacement.empty()) {
            deleted.push_back(EntityReference::to<GameObject>(id));
        } else if (object.type == type) {
            GameObject replaced = object;
            replaced.type = replacement;
            edit.setEntity(std::move(replaced));
        }
    }
    deleteEntities(edit, deleted);
}

void removeObjectType(Transaction& edit, const ObjectTypeId& type, const ObjectTypeId& replacement) {
    replaceObjectType(edit, type, replacement);
    Rules rules = edit.level().rules;
    if (!replacement.empty()) {
        recordIfShared(edit.level(), rules, {RuleKind::ObjectType, type.text, replacement.text});
    }
    std::erase_if(rules.objectTypes.detach(), [&](const ObjectType& each) { return each.id == type; });
    retargetDeclarations(rules, type, replacement);
    removeSubjectArt(rules, ModelSubject::ObjectType, type.text);
    edit.setRules(std::move(rules));
}

void replacePropType(Transaction& edit, const PropTypeId& type, const PropTypeId& replacement) {
    changeAllDetails(edit, [&](TileDetail& detail) { detail.prop = detail.prop == type ? replacement : detail.prop; });
}

void removePropType(Transaction& edit, const PropTypeId& type, const PropTypeId& replacement) {
    replacePropType(edit, type, replacement);
    Rules rules = edit.level().rules;
    std::erase_if(rules.propTypes.detach(), [&](const PropType& each) { return each.id == type; });
    removeSubjectArt(rules, ModelSubject::Prop, type.text);
    recordIfShared(edit.level(), rules,
                   {RuleKind::PropType, type.text, replacement.empty() ? std::string(noPropName) : replacement.text});
    edit.setRules(std::move(rules));
}

} // namespace escarp
