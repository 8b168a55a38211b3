#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// A press places a unit of the brush's type and team, and dragging on turns it. A press on a unit carries it.
class UnitTool : public Tool {
public:
    using Tool::Tool;

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

/// A unit of the brush's type and team at `place`, facing south, with an id that the level does not use.
Unit newUnit(const ToolContext& toolContext, Place place);

/// Selects a unit of the level and carries it.
std::unique_ptr<Drag> dragUnit(const ToolContext& toolContext, const Unit& unit, const Pointer& press);
/// Carries a unit of the brush's type and team in from the palette.
std::unique_ptr<Drag> dragNewUnit(const ToolContext& toolContext);

} // namespace escarp
