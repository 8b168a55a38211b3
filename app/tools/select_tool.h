#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Selects tiles, units and objects, and drags what is selected.
class SelectTool : public Tool {
public:
    /// What a drag does when it starts on a tile that is not selected.
    enum class OnFreeTile : std::uint8_t { SelectRectangle, MoveIt };

    SelectTool(const ToolContext& toolContext, OnFreeTile onFreeTile) : Tool(toolContext), m_onFreeTile(onFreeTile) {}

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

private:
    /// Null where a press would act on tiles.
    const Entity* findEntityUnder(const Pointer& pointer) const;

    OnFreeTile m_onFreeTile;
};

} // namespace escarp
