#pragma once

#include "core/edit/transaction.h"

/// Renaming the definitions in the rules, and finding those that an edit has renamed, replaced or deleted.
namespace escarp {

struct DefinitionChange {
    enum class Action : std::uint8_t {
        SetName, ///< Only the display name changes. `entry.replacement` is the new name.
        Rename,  ///< The id, key, option or value type becomes `entry.replacement`, which did not exist.
        Replace, ///< Deleted in favour of the existing definition `entry.replacement`.
        Delete,
    };

    Action action = Action::Delete;
    RuleReplacement entry{}; ///< `removed` identifies the definition in the old rules.
};

std::vector<DefinitionChange> listDefinitionChanges(const Rules& before, const Rules& after);

/// Gives a terrain or a unit, entity or prop type an id made from `text`, in the rules and wherever the level uses it.
/// Shared rules record the change for other levels. Returns the new id.
Result<std::string> renameDefinition(Transaction& edit, RuleKind kind, const std::string& id, const std::string& text);

} // namespace escarp
