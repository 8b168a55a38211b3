#pragma once

#include "app/tools/tool_manager.h"

/// What can be done to the selection without the pointer.
namespace escarp {

/// Both keep to the active layer, if there is one. With the tool that selects entities, `selectAll` selects those.
void selectAll(DocumentManager& documents, const ToolManager& tools);
void invertSelection(DocumentManager& documents, const ToolManager& tools);
void deleteSelection(const DocumentManager& documents, ToolManager& tools);

/// The clipboard holds a level file, so pieces go between levels and between running editors.
void copySelection(DocumentManager& documents, const ToolManager& tools, const std::function<void()>& copied = [] {});
/// Makes the clipboard's piece the stamp, and takes up the stamp tool.
void pasteClipboard(DocumentManager& documents, ToolManager& tools);

/// Copies entities at once. Tiles become the stamp. The clipboard stays as it is.
void duplicateSelection(const DocumentManager& documents, ToolManager& tools);

/// Turns or flips the stamp while that is the tool, and otherwise the selected entities or tiles where they are.
void turnSelection(const DocumentManager& documents, ToolManager& tools, const Isometry& turn, const UndoLabel& label);

} // namespace escarp
