#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Selects entities of every kind by click or by box, and moves them. It never selects a tile. A repeated click steps
/// through the entities that share a tile.
class EntitySelectTool : public Tool {
public:
    using Tool::Tool;

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

/// Selects the entities in a rectangle of cells, or the one under `press` if the pointer stays on its cell. Shift adds
/// to the selection. Ctrl subtracts a rectangle, and toggles a single entity.
std::unique_ptr<Drag> dragEntityBox(const ToolContext& toolContext, const Pointer& press);

} // namespace escarp
