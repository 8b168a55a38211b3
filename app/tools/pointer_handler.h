#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Receives pointer input in place of the current tool, as a playtest does.
class PointerHandler {
public:
    virtual ~PointerHandler() = default;

    /// `pointer` is empty when the pointer is outside the view.
    virtual ToolPreview hover(const std::optional<Pointer>& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    /// A right click.
    virtual void pick(const Pointer& pointer) = 0;
};

} // namespace escarp
