#pragma once

#include "core/model/merge_conflicts.h"

namespace escarp {

/// A three-way merge by tile field, art cell, entity property, setting and rule. The levels need no common ancestor in
/// memory: contents are compared, not keys.
///
/// The result starts as a copy of `ours`, so it can be passed to `Transaction::replaceLevel`. It passes `checkLevel` if
/// the arguments do. Where the sides conflict it keeps our value, and records theirs in `LevelSettings::conflicts`.
Level mergeLevels(const Level& base, const Level& ours, const Level& theirs);

/// The same for a rules file. Conflicts are recorded in `Rules::conflicts`.
Rules mergeRulesWithConflicts(const Rules& base, const Rules& ours, const Rules& theirs);

} // namespace escarp
