#pragma once

#include "app/tools/tool_manager.h"

/// The commands of `selection_commands.h` for a selection of entities. Each is one undo step.
namespace escarp {

/// Every entity that is neither hidden nor locked.
void selectAllEntities(DocumentManager& documents, const ToolManager& tools);

/// A single entity on a tile or an edge turns on its tile. Any other selection turns about its middle.
void turnSelectedEntities(const DocumentManager& documents, ToolManager& tools, const Isometry& turn,
                          const UndoLabel& label);

/// Pastes copies at the nearest offset at which they fit beside the originals, and selects them.
void duplicateSelectedEntities(const DocumentManager& documents, ToolManager& tools);

} // namespace escarp
