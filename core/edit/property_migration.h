#pragma once

#include "core/edit/transaction.h"

/// Changing every use of one declared property.
namespace escarp {

/// The members of `Interaction` that name a property.
inline constexpr std::array interactionKeys{&Interaction::stateKey,   &Interaction::lockKey,   &Interaction::sealedKey,
                                            &Interaction::targetsKey, &Interaction::healthKey, &Interaction::holderKey};

struct PropertyMigration {
    DeclarationOwner owner{};
    std::string key{};
    /// Empty: the key stays. Where an owner has values for both keys, both stay.
    std::string newKey{};
    std::function<void(PropertyValue&)> changeValue{};
};

/// Converts each value to one that `declaration` accepts, and keeps one that does not convert.
PropertyMigration createConversion(const DeclarationOwner& owner, const PropertyDeclaration& declaration,
                                   const Level& level);
/// Replaces each value or list item whose text is `option`.
PropertyMigration createOptionRename(const DeclarationOwner& owner, const std::string& key, const std::string& option,
                                     const std::string& newOption);

/// Migrates the values of the level's entities, tiles or settings, and its events. Leaves the rules as they are.
void migrateLevel(Transaction& edit, const PropertyMigration& migration);
/// Migrates the declaration's key and default, the values of terrains or unit types, and the effects and the
/// interaction of an entity type.
void migrateRules(Rules& rules, const PropertyMigration& migration);

/// Calls `visit` for the stored values of each terrain and tile, unit type and unit, or object of the owner, or for
/// those of the level. Tiles with equal details count once.
void forEachOwnerValues(const Level& level, const DeclarationOwner& owner,
                        const std::function<void(const Properties&)>& visit);

/// Replaces the detail of each tile that `change` modifies. `change` runs once per distinct detail, and must not
/// change a ramp or a thickness. Visits no tile if it modifies none.
void changeAllDetails(Transaction& edit, const std::function<void(TileDetail&)>& change);

} // namespace escarp
