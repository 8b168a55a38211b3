#pragma once

#include "core/edit/level_diff.h"
#include "core/edit/transaction.h"

namespace escarp {

/// Gives `part` of the edited level the values that `source` has. This reverts a change, or takes their side of a
/// conflict. After a failure the caller rolls back.
Result<void> copyPart(Transaction& edit, const Level& source, const LevelPart& part);

struct ConflictDescription {
    MergeConflict conflict{};
    bool isInRules = false; ///< It is in `Rules::conflicts`.
    std::size_t setIndex = 0;
    Diagnostic subject{};
    std::vector<LevelChange> changes{}; ///< What taking their side would change.
    std::vector<Place> places{};        ///< Sorted. Empty for a rule or a setting.

    /// `Tile 3,4: both sides changed it`
    Diagnostic getMessage() const;
};

/// Those of the level, then those of its rules.
std::vector<ConflictDescription> describeConflicts(const Level& level);

enum class Resolution : std::uint8_t { KeepCurrent, TakeTheirs };

/// `conflicts` describe the edited level. After a failure the caller rolls back.
Result<void> resolveConflicts(Transaction& edit, std::span<const ConflictDescription> conflicts, Resolution resolution);

} // namespace escarp
