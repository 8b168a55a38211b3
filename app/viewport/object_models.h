#pragma once

#include "app/viewport/mesh_builder.h"
#include "core/model/object_type.h"

namespace escarp {

/// How an object's greybox model is drawn.
struct ObjectLook {
    ObjectShape shape = ObjectShape::Marker;
    Colour colour = 0;
    bool isUsed = false;   ///< Open, broken, thrown or visited.
    bool isLocked = false; ///< It needs a key.
    bool isSealed = false;
    bool isOnEdge = false;
    double halfWidth = 0.5; ///< Of a door or a wall, which span their tile or edge.
};

/// Adds the model at `builder.pose`. It stands on the origin, faces +x, and fits one tile.
void addObjectModel(MeshBuilder& builder, const ObjectLook& look);

} // namespace escarp
