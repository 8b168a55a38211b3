#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Takes up the terrain and height under a click, and the type and team of a unit there.
class PickTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

} // namespace escarp
