#pragma once

#include "core/edit/transaction.h"

/// Changes to the properties that the rules declare. Each migrates the values, effects and events that it affects, and
/// leaves a record in shared rules for the other levels. None deletes a value.
namespace escarp {

/// Appends a declaration. Its type is that of the values which are stored under `key` already, or else text.
Result<void> declareProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key);
/// `stem`, numbered if `owner` declares it, or if shared rules record it as a former key.
std::string generatePropertyKey(const Rules& rules, const DeclarationOwner& owner, const std::string& stem);
/// Fails if `newKey` is declared, or if an owner stores values under both keys.
Result<void> renameProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key,
                            const std::string& newKey);
/// Converts each value, and keeps one that does not convert. The options of a new enum are the values in use.
Result<void> retypeProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key, ValueKind kind,
                            bool isList);
/// Stored values stay, as undeclared properties. Removes the effects that depend on `key`, and its role in the
/// interaction.
Result<void> removeProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key);

Result<void> addOption(Transaction& edit, const DeclarationOwner& owner, const std::string& key,
                       const std::string& option);
Result<void> renameOption(Transaction& edit, const DeclarationOwner& owner, const std::string& key,
                          const std::string& option, const std::string& newOption);

/// How many stored values of `declaration.key` it does not accept. Tiles with equal details count once.
int countRejectedValues(const Level& level, const DeclarationOwner& owner, const PropertyDeclaration& declaration);

} // namespace escarp
