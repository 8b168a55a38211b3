#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// A click puts a wall on the nearest edge, and a drag runs one from corner to corner. Ctrl removes.
class WallTool : public Tool {
public:
    using Tool::Tool;

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

} // namespace escarp
