#include "core/model/traversal_rule.h"

namespace escarp {

TraversalRule TraversalTable::over(TraversalRule base, const MovementTypeId& type) const {
    return resolveEntry(type).over(base);
}

TraversalOverride TraversalTable::resolveEntry(const MovementTypeId& type) const {
    const TraversalOverride own = entry(type);
    return {own.cost ? own.cost : everyone.cost, own.access ? own.access : everyone.access};
}

TraversalOverride TraversalTable::entry(const MovementTypeId& type) const {
    if (type.empty()) {
        return everyone;
    }
    const auto found = byType.find(type);
    return found == byType.end() ? TraversalOverride{} : found->second;
}

void TraversalTable::setEntry(const MovementTypeId& type, TraversalOverride value) {
    if (type.empty()) {
        everyone = value;
    } else if (value.empty()) {
        byType.erase(type);
    } else {
        byType[type] = value;
    }
}

} // namespace escarp
