#pragma once

#include "app/tools/area_finder.h"
#include "app/tools/brush_operation_tool.h"

namespace escarp {

/// Applies the brush operation to the area under a click: tiles of one terrain, or of one height where it changes
/// heights, or a hole. A click inside the selection keeps to it.
class FillTool : public BrushOperationTool {
    Q_DECLARE_TR_FUNCTIONS(FillTool)

public:
    FillTool(const ToolContext& toolContext, AreaKind kind) : BrushOperationTool(toolContext), m_kind(kind) {}

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

protected:
    BrushOperationKind operationKind() const override {
        return m_kind == AreaKind::Everywhere ? BrushOperationKind::Terrain : toolContext().brush.brushOperation;
    }

private:
    MatchMode matchMode() const;
    /// None unless the fill acts on an art layer.
    std::optional<ArtLayerId> getArtLayer() const;
    /// The tiles that a fill from `start` keeps to. Empty: any.
    std::span<const Place> confinesOf(Place start) const;

    AreaKind m_kind;
};

} // namespace escarp
