#pragma once

#include "app/tools/tool.h"
#include "app/viewport/mesh_builder.h"
#include "app/viewport/place_set.h"
#include "app/viewport/unit_visual_index.h"
#include "core/art/block_key.h"
#include "core/model/change_set.h"

/// The objects of a level in the meshes of the scene.
namespace escarp {

/// That of its type, or the placeholder's if the rules lack the type.
Colour getObjectColour(const Level& level, const GameObject& object);

/// The objects of a block at full detail, other than those that units hold. Unless `isClose`, each is a plain box.
void addBlockObjects(MeshBuilder& builder, const Level& level, BlockKey key, bool isClose,
                     const EntityKindFilter& kinds);
/// The objects that `holder`, which is drawn at `holderBase`, holds.
void addHeldObjects(MeshBuilder& builder, const Level& level, const EntityReference& holder, BoardPoint holderBase,
                    const EntityKindFilter& kinds);
/// `ToolPreview::ghostEntities`, in red if their position is invalid.
void addEntityGhosts(MeshBuilder& builder, const Level& level, const ToolPreview& toolPreview);

/// The chunks in which an object of `changes` was or is drawn away from its changed tiles: by its holder, or at the
/// middle of its area. `oldObjects` are from before the change.
ChunkSet findRemoteObjectChunks(const Level& level, const GameObjects& oldObjects, const ChangeSet& changes,
                                const UnitVisualIndex& unitVisuals);

} // namespace escarp
