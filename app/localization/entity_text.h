#pragma once

#include "core/edit/entity_kinds.h"

#include <QString>

/// How entities and their references are named in the designer's language.
namespace escarp {

/// A unit's own name, the value of its definition's title property, or else the type's label: `Start`, `Ladder`,
/// `Chest`.
QString getEntityName(const Level& level, const Entity& entity);
/// The name of an entity type, or `Units`, `Links`, `Regions` or `Lanes`.
QString getEntityKindName(const Level& level, const EntityKind& kind);
/// The first text property of an object with `ObjectShape::Sign`. Empty for any other object.
QString getSignText(const Level& level, const GameObject& object);
/// The name of its team. Empty if it has none.
QString getEntityTeamName(const Level& level, const Entity& entity);
/// `3,4`, `3,4 ↔ 5,6` or `3,4 → 5,6`. Empty for an area.
QString getEntityLocationText(const Entity& entity);
/// Enough to pick it from a list: `Start (Player)`, `Chest 3,4`.
QString getEntityTitle(const Level& level, const Entity& entity);

struct ReferenceChoice {
    std::string id;
    QString name;
};
/// Everything in `target`, in the designer's order.
std::vector<ReferenceChoice> listReferenceChoices(const Level& level, const ReferenceTarget& target);

} // namespace escarp
