#pragma once

#include "app/tools/tool.h"
#include "app/viewport/mesh_builder.h"

namespace escarp {

/// The prop and the walls of one tile.
void addScenery(MeshBuilder& builder, const Level& level, Place place);
/// A solid wall is tall stone; any other is a low fence. A one-way wall has an arrow the free way.
void addWall(MeshBuilder& builder, const Level& level, Edge edge, const Wall& wall);
void addLink(MeshBuilder& builder, const Level& level, const Link& link);
/// What a tool is about to do, see-through, and red if it is rejected.
void addGhosts(MeshBuilder& builder, const Level& level, const ToolPreview& toolPreview);

} // namespace escarp
