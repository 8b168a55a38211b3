#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Places objects of the brush's type. On a tile or an edge, a press places one and dragging on turns it; a press on
/// one of that type moves it, or removes it with Ctrl. See `object_shape_drags.h` for areas and paths.
class EntityTool : public Tool {
public:
    using Tool::Tool;

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

private:
    /// The object of the brush's type that a press would move. Null if there is none.
    const Entity* pickOwnObject(const Pointer& pointer) const;
};

/// The status line's hint for the placement of the brush's type.
QString getEntityToolHint(const Level& level, const Brush& brush);

/// Carries an object of the brush's type in from the palette. An area or a path starts as one tile.
std::unique_ptr<Drag> dragNewObject(const ToolContext& toolContext);

} // namespace escarp
