#include "core/model/rules.h"

#include "core/base/diagnostic.h"

namespace escarp {
namespace {

template <typename RulesType>
auto* findOwnerDeclarations(RulesType& rules, const DeclarationOwner& owner) {
    switch (owner.kind) {
    case OwnerKind::Terrain:
        return &rules.terrainProperties;
    case OwnerKind::UnitType:
        return &rules.unitTypeProperties;
    case OwnerKind::Level:
        return &rules.levelProperties;
    case OwnerKind::ObjectType:
        break;
    }
    auto* const type = findById(rules.objectTypes, owner.type);
    return type != nullptr ? &type->properties : nullptr;
}

} // namespace

void applyStyleDefaults(UnitType& type, MoveStyle style) {
    const bool walks = style == MoveStyle::Walk;
    type.style = style;
    type.climb = walks ? std::optional(1) : std::nullopt;
    type.drop = type.climb;
    type.passesAllies = !walks;
    type.passesEnemies = !walks;
    type.ignoresTowers = style == MoveStyle::Fly;
    type.analysisBaseline = walks;
}

const PropType* Rules::resolvePropType(const PropTypeId& id) const {
    if (id.empty()) {
        return nullptr;
    }
    static const PropType placeholder{.id = {"unknown"}, .name = ESCARP_TR("Unknown prop"), .colour = 0xff00ff};
    const PropType* const type = findById(propTypes, id);
    return type != nullptr ? type : &placeholder;
}

const PropertyDeclarations* Rules::findDeclarations(const DeclarationOwner& owner) const {
    return findOwnerDeclarations(*this, owner);
}

PropertyDeclarations* Rules::findDeclarations(const DeclarationOwner& owner) {
    return findOwnerDeclarations(*this, owner);
}

} // namespace escarp
