#include "core/edit/rules_merge.h"

#include "core/edit/field_merge.h"
#include "core/model/validation.h"

namespace escarp {

std::optional<Rules> mergeRules(const Rules& base, const Rules& mine, const Rules& theirs) {
    Rules merged = mine;
    return mergeFields(base, merged, theirs, {}).empty() && checkRules(merged) ? std::optional(std::move(merged))
                                                                               : std::nullopt;
}

} // namespace escarp
