#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Drags a straight, even ramp between a low tile and a high one. With Ctrl, a click flattens a ramp.
class RampTool : public Tool {
public:
    using Tool::Tool;

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

} // namespace escarp
