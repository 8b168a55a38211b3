#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Drags a ladder, drop or portal from one surface to another. With Ctrl, a click removes a tile's links.
class LinkTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

} // namespace escarp
