#pragma once

#include "app/tools/brush_operation_tool.h"

namespace escarp {

enum class ShapeKind : std::uint8_t { Line, Rectangle, Circle };

/// Applies the brush operation to a dragged shape. A line is as wide as the brush, and a circle grows from its centre.
class ShapeTool : public BrushOperationTool {
public:
    ShapeTool(const ToolContext& toolContext, ShapeKind shape) : BrushOperationTool(toolContext), m_shape(shape) {}

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

private:
    struct Shape;
    class ShapeDrag;

    ShapeKind m_shape;
};

} // namespace escarp
