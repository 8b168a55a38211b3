#pragma once

#include "app/tools/tool.h"
#include "core/analysis/lanes.h"

namespace escarp {

/// Lays the stops of the selected lane one after another, or starts a lane if none is selected.
class LaneTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LaneTool)

public:
    /// `routes` are those on show, and outlive the tool.
    LaneTool(const ToolContext& toolContext, const std::vector<LaneRoute>& routes)
        : Tool(toolContext), m_routes(routes) {}

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

private:
    const std::vector<LaneRoute>& m_routes;
};

} // namespace escarp
