#pragma once

#include "app/preview/route_probe.h"
#include "app/tools/tool.h"

namespace escarp {

/// A click on a unit shows its range, a click on a lit tile sends it there, and a click on any other tile tries the
/// brush's unit type from it. Ctrl always tries, and Shift sets a waypoint. A click on an object toggles its state.
class PreviewTool : public Tool {
public:
    PreviewTool(const ToolContext& toolContext, RangePreview& preview, RouteProbe& probe)
        : Tool(toolContext), m_preview(preview), m_probe(probe) {}

    ToolPreview hover(const Pointer& pointer) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;

    /// Carries the brush's unit type in from the palette as a trial unit.
    static std::unique_ptr<Drag> dragTrialUnit(const ToolContext& toolContext, RangePreview& preview);

private:
    const Unit* unitUnder(const Pointer& pointer) const;
    /// The object that a click would toggle, or null. Call it after the probe has been aimed.
    const GameObject* findToggleTarget(const Pointer& pointer, std::optional<Place> pointed) const;

    RangePreview& m_preview;
    RouteProbe& m_probe;
};

} // namespace escarp
