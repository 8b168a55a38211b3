#pragma once

#include "app/tools/area_finder.h"
#include "app/tools/tool.h"

namespace escarp {

/// Selects what the pointer passes over: the cells under the brush or, given a kind, whole areas.
class AreaSelectTool : public Tool {
public:
    AreaSelectTool(const ToolContext& toolContext, std::optional<AreaKind> kind) : Tool(toolContext), m_kind(kind) {}

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

private:
    class Sweep;

    std::optional<AreaKind> m_kind;
};

/// A selection in the making. Shift at the press adds to the one that there was, and Ctrl subtracts from it.
class SelectionChange {
public:
    SelectionChange(const ToolContext& toolContext, const Pointer& press);

    /// `places` is sorted.
    void show(std::vector<Place> places, Place anchor) const;

private:
    const ToolContext& m_toolContext;
    bool m_subtracts;
    std::vector<Place> m_earlier;
};

} // namespace escarp
