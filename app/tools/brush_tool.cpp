#include "app/tools/brush_tool.h"

#include "core/grid/shapes.h"

#include <cmath>

namespace escarp {

class BrushTool::Stroke : public Drag {
public:
    Stroke(BrushTool& tool, Place start) : m_tool(tool), m_brushOperation(tool.createOperation(start)), m_last(start) {}

    UndoLabel label() const override { return m_brushOperation.label(); }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const auto target = m_tool.steadyAim(edit.before(), pointer.ray, m_last.layer);
        if (!target) {
            return {};
        }
        ToolPreview toolPreview{target, m_tool.footprint(target->cell(), target->layer)};
        const Grid& grid = edit.level().grid();
        if (grid.distance(m_last.cell(), target->cell()) > 4 * limits::boardSide) {
            return toolPreview.judge(checkExtent(CellRect::between(m_last.cell(), target->cell())));
        }
        m_brushOperation.setGroundHeight(m_tool.groundHeight());
        for (const Cell centre : lineOfCells(grid, m_last.cell(), target->cell())) {
            toolPreview.judge(m_brushOperation.apply(edit, m_tool.footprint(centre, m_last.layer),
                                                     m_brushOperation.growsAt(centre), pointer.control));
        }
        m_last = *target;
        m_ray = pointer.ray;
        return toolPreview;
    }

    void drop(Transaction& edit) override {
        const Tile tile = edit.before().board.at(m_last);
        const auto plane = pickPlane(edit.level(), m_ray, tile.height);
        if (!m_tool.m_rest && plane && tile.exists()) {
            m_tool.m_rest = Rest{m_last, tile.height, plane->point};
        }
        m_tool.m_lastEnd = m_last;
        m_brushOperation.finish(m_tool.toolContext());
    }

private:
    BrushTool& m_tool;
    BrushOperation m_brushOperation;
    Place m_last;
    Ray m_ray;
};

ToolPreview BrushTool::hover(const Pointer& pointer) {
    const auto target = steadyAim(toolContext().level, pointer.ray, toolContext().brush.activeLayer);
    if (!target) {
        return {};
    }
    std::vector<Place> covered = footprint(target->cell(), target->layer);
    const Grid& grid = toolContext().level.grid();
    if (pointer.shift && m_lastEnd && grid.distance(m_lastEnd->cell(), target->cell()) < limits::boardSide) {
        covered.append_range(onLayer(lineOfCells(grid, m_lastEnd->cell(), target->cell()), m_lastEnd->layer));
    }
    return createToolPreview(*target, std::move(covered), pointer);
}

std::unique_ptr<Drag> BrushTool::press(const Pointer& pointer) {
    const auto start = pointer.shift && m_lastEnd
                           ? m_lastEnd
                           : steadyAim(toolContext().level, pointer.ray, toolContext().brush.activeLayer);
    return start ? std::make_unique<Stroke>(*this, *start) : nullptr;
}

std::optional<Place> BrushTool::steadyAim(const Level& level, const Ray& ray, std::optional<int> layer) {
    if (m_rest) {
        constexpr double tremor = 0.12; // Tiles.
        const auto plane = pickPlane(level, ray, m_rest->height);
        if (plane && layer.value_or(m_rest->place.layer) == m_rest->place.layer &&
            std::hypot(plane->point.x - m_rest->point.x, plane->point.y - m_rest->point.y) < tremor) {
            return m_rest->place;
        }
        m_rest.reset();
    }
    return aim(level, ray, layer);
}

std::vector<Place> BrushTool::footprint(Cell centre, int layer) const {
    if (const ArtBrush& art = toolContext().brush.art; m_kind == BrushOperationKind::Terrain && art.paintsBlock()) {
        const CellRect extent = art.pattern.getExtent(centre, toolContext().level.settings.rows);
        return onLayer(rectangleCells(extent.min, extent.max), layer);
    }
    return onLayer(brushCells(toolContext().level.grid(), centre, toolContext().brush.size), layer);
}

} // namespace escarp
