#pragma once

#include "core/edit/transaction.h"

/// Adapting a level to the deletions and the property migrations that its shared rules record in `Rules::replacements`.
namespace escarp {

/// A replacement that changed a level, with the snapshots that are needed to revert it after further edits.
struct AppliedReplacement {
    RuleReplacement replacement{};
    Level before{};
    Level after{};
};

/// Adds `replacement` to `rules`, in place of any earlier record for the same entry. A full list drops its oldest.
void recordReplacement(Rules& rules, RuleReplacement replacement);
/// The same if `level` has shared rules. The record is for the other levels that use them.
void recordIfShared(const Level& level, Rules& rules, RuleReplacement replacement);
/// For each rename that `earlier` records and that `rules` have undone, records the inverse in `rules`.
void recordUndoneRenames(const Rules& earlier, Rules& rules);
/// Whether `first` and `second` are records for the same entry.
bool isSameEntry(const RuleReplacement& first, const RuleReplacement& second);
/// Whether `rules` record a deletion of `id`. A new entry must not take such an id.
bool isReplaced(const Rules& rules, RuleKind kind, const std::string& id);
/// The id of the existing entry that stands for `id`. None if the chain of records ends elsewhere, or is a cycle.
std::optional<std::string> resolveEntryId(const Rules& rules, RuleKind kind, std::string id);
/// The same for `entry.removed`, with the kind, owner and property of `entry`.
std::optional<std::string> resolveEntryId(const Rules& rules, RuleReplacement entry);
/// The records of entries that are still absent, each with the existing entry at the end of its chain. They are in the
/// order in which they apply.
std::vector<RuleReplacement> resolveReplacements(const Rules& rules);
/// Whether `after` lacks a terrain or a movement, unit, entity or prop type of `before` without recording a
/// replacement.
bool dropsEntries(const Rules& before, const Rules& after);

/// Brings the level in line with its rules. First reverts those of `applied` that no longer hold, wherever the level
/// has not been edited since; then applies the recorded replacements. Updates `applied` to match. Returns the
/// number of tiles that could not be reverted.
int updateReplacements(Transaction& edit, std::vector<AppliedReplacement>& applied);
/// The same for a level that has just been read.
std::vector<AppliedReplacement> applyReplacements(Level& level);

constexpr std::string_view ruleReplaced = "rule-replaced";
/// Tells the designer that `replacement` was applied.
Diagnostic describeReplacement(const RuleReplacement& replacement);

} // namespace escarp
