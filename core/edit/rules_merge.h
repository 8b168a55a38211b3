#pragma once

#include "core/model/rules.h"

namespace escarp {

/// A three-way merge: `base` with the changes of both `mine` and `theirs`. None if they give one setting or one cell of
/// the cost table different values, if one deletes an entry that the other changes, or if the result is invalid.
std::optional<Rules> mergeRules(const Rules& base, const Rules& mine, const Rules& theirs);

} // namespace escarp
