#pragma once

#include "app/tools/brush_operation_tool.h"

namespace escarp {

/// Applies the brush operation along the pointer's trail. With Shift, a stroke begins with a line from where the last
/// one ended.
class BrushTool : public BrushOperationTool {
public:
    BrushTool(const ToolContext& toolContext, BrushOperationKind kind)
        : BrushOperationTool(toolContext), m_kind(kind) {}

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

protected:
    BrushOperationKind operationKind() const override { return m_kind; }
    Cell getPatternAnchor(Cell start) const override { return start; }

private:
    class Stroke;

    /// While the pointer rests where a stroke ended, clicks keep to that tile, however far it has risen or sunk.
    struct Rest {
        Place place;
        int height = 0;
        PlanPoint point;
    };

    std::optional<Place> steadyAim(const Level& level, const Ray& ray, std::optional<int> layer);
    std::vector<Place> footprint(Cell centre, int layer) const;

    BrushOperationKind m_kind;
    std::optional<Place> m_lastEnd;
    std::optional<Rest> m_rest;
};

} // namespace escarp
