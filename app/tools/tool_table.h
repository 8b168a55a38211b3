#pragma once

#include "app/tools/tool.h"

namespace escarp {

class RangePreview;
class RouteProbe;
struct LaneRoute;

enum class ToolId : std::uint8_t {
    Select,
    Move,
    SelectBrush,
    Wand,
    SameTerrain,
    Pick,
    Terrain,
    Fill,
    Line,
    Rectangle,
    Circle,
    Replace,
    AddTile,
    Erase,
    Raise,
    Lower,
    SetHeight,
    Flatten,
    Smooth,
    Stamp,
    Deck,
    Ramp,
    Wall,
    Link,
    Prop,
    Region,
    Lane,
    Buildable,
    Unit,
    Entity,
    SelectEntities,
    Preview
};

/// Which of the brush's settings a tool reads, besides those of its operation, so that only those are offered.
struct ToolUses {
    bool size = false;
    bool operationChoice = false;
    bool hollow = false;
    bool terrain = false;
    bool link = false;
    bool stamp = false;
    bool handle = false; ///< The selection shows its height handle.
};

struct ToolSpec {
    ToolId id;
    const char* key;  ///< Its action is `tool.KEY`.
    const char* icon; ///< A name of the Material icon font.
    const char* shortcut;
    QString name;
    QString hint;                                       ///< For the status line.
    std::optional<BrushOperationKind> brushOperation{}; ///< Set for the brushes.
    ToolUses uses{};

    /// The operation that it applies with this brush, if any.
    std::optional<BrushOperationKind> getOperationKind(const Brush& brush) const {
        return uses.operationChoice ? brush.brushOperation : brushOperation;
    }
};

/// In the order of `ToolId`, in the current language.
std::vector<ToolSpec> toolSpecs();

ToolSpec toolSpec(ToolId id);

std::unique_ptr<Tool> makeTool(ToolId id, const ToolContext& toolContext, RangePreview& preview, RouteProbe& probe,
                               const std::vector<LaneRoute>& routes);

} // namespace escarp
