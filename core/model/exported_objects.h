#pragma once

#include "core/model/object_queries.h"

namespace escarp {

/// False for a note, or any other object whose type is kept out of the game.
inline bool isExportedObject(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    return type == nullptr || type->isExported;
}

} // namespace escarp
