#pragma once

#include "app/tools/brush_operation.h"

namespace escarp {

/// What brushes, shapes and fills share: aiming at tiles and at the empty cells around them, and showing new tiles.
class BrushOperationTool : public Tool {
public:
    using Tool::Tool;

protected:
    virtual BrushOperationKind operationKind() const { return toolContext().brush.brushOperation; }
    BrushOperation createOperation(Place start) const {
        return {toolContext(), operationKind(), start, groundHeight(), getPatternAnchor(start.cell())};
    }
    /// Where the middle of an art pattern lies for a press on `start`. By default, its north-west tile is at `start`.
    virtual Cell getPatternAnchor(Cell start) const;
    /// Of the tile last pointed at; new ground continues it.
    int groundHeight() const { return m_groundHeight.value_or(toolContext().brush.height); }

    /// The place of `layer` under the ray, tile or not. With no layer, whichever surface is there, or else the
    /// ground's.
    std::optional<Place> aim(const Level& level, const Ray& ray, std::optional<int> layer);
    /// Outlines `covered`, with ghosts for the tiles that a click on `target` would add, or the art that it would
    /// paint.
    ToolPreview createToolPreview(Place target, std::vector<Place> covered, const Pointer& pointer) const;

private:
    std::optional<int> m_groundHeight;
};

} // namespace escarp
