#include "app/tools/select_tool.h"

#include "app/tools/area_select_tool.h"
#include "app/tools/entity_drags.h"
#include "app/tools/entity_select_tool.h"
#include "app/tools/tile_drags.h"

namespace escarp {
namespace {

class RectangleDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(RectangleDrag)

public:
    RectangleDrag(const ToolContext& toolContext, Place start, const Pointer& press)
        : m_toolContext(toolContext), m_start(start), m_bounds(toolContext.level.board.bounds()),
          m_change(toolContext, press) {}

    UndoLabel label() const override { return {}; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.level();
        auto hit = pickSurface(level, pointer.ray, m_start.layer);
        hit = hit ? hit : pickPlane(level, pointer.ray, m_toolContext.brush.height);
        if (!hit) {
            return {};
        }
        const CellRect area = CellRect::between(m_start.cell(), hit->place.cell());
        m_end = hit->place;
        m_area = {{std::max(area.min.x, m_bounds.min.x), std::max(area.min.y, m_bounds.min.y)},
                  {std::min(area.max.x, m_bounds.max.x), std::min(area.max.y, m_bounds.max.y)}};
        const bool single = area.min == area.max;
        ToolPreview toolPreview{.pointed = m_end,
                                .note = single ? QString() : tr("%1 × %2").arg(area.width()).arg(area.height())};
        if (!isHuge()) {
            selectArea(level);
            return toolPreview;
        }
        // A huge rectangle is shown by its rim, and selected on release.
        toolPreview.outlined = listRimPlaces(m_area, m_start.layer);
        return toolPreview;
    }

    void drop(Transaction& edit) override {
        if (isHuge()) {
            selectArea(edit.level());
        }
    }

private:
    std::size_t cellCount() const {
        return m_area.empty() ? 0 : static_cast<std::size_t>(m_area.width()) * m_area.height();
    }
    bool isHuge() const { return cellCount() > 16 * ToolPreview::mostShown; }

    void selectArea(const Level& level) const {
        std::vector<Place> inside;
        inside.reserve(cellCount());
        for (int y = m_area.min.y; y <= m_area.max.y; ++y) {
            for (int x = m_area.min.x; x <= m_area.max.x; ++x) {
                if (level.board.at({x, y, m_start.layer}).exists()) {
                    inside.push_back({x, y, m_start.layer});
                }
            }
        }
        m_change.show(std::move(inside), m_end);
    }

    const ToolContext& m_toolContext;
    Place m_start;
    Place m_end;
    CellRect m_bounds;
    CellRect m_area;
    SelectionChange m_change;
};

} // namespace

const Entity* SelectTool::findEntityUnder(const Pointer& pointer) const {
    const Selection& selection = toolContext().selection;
    const bool extendsTiles = (pointer.shift || pointer.control) && selection.entities.empty();
    const Entity* const entity = extendsTiles ? nullptr : pickSolidEntity(toolContext(), pointer);
    return entity != nullptr && (selection.tiles.size() <= 1 || !selection.contains(*getEntityAnchor(*entity)))
               ? entity
               : nullptr;
}

ToolPreview SelectTool::hover(const Pointer& pointer) {
    const Entity* const entity = findEntityUnder(pointer);
    return entity != nullptr ? createHoverPreview(toolContext().level, *entity) : Tool::hover(pointer);
}

std::unique_ptr<Drag> SelectTool::press(const Pointer& pointer) {
    const Entity* const selected = toolContext().level.findEntity(toolContext().selection.entity);
    const Entity* const entity = findEntityUnder(pointer);
    if (pointer.shift || pointer.control) {
        // A region or a lane is selected as soon as it is drawn, and must not keep these keys from selecting tiles.
        if (entity != nullptr || (selected != nullptr && selected->getDefinition().placement <= Placement::Edge)) {
            return dragEntityBox(toolContext(), pointer);
        }
    } else if (entity != nullptr) {
        return dragEntities(toolContext(), *entity, pointer);
    }
    const auto hit = surfaceUnder(pointer);
    if (hit && !pointer.shift && !pointer.control) {
        if (m_onFreeTile == OnFreeTile::MoveIt && !toolContext().selection.contains(hit->place)) {
            toolContext().select(Selection::ofTile(hit->place));
        }
        if (toolContext().selection.contains(hit->place)) {
            return dragSelectedTiles(toolContext(), *hit);
        }
    }
    const int layer = toolContext().brush.activeLayer.value_or(0);
    const auto start = hit ? hit : pickPlane(toolContext().level, pointer.ray, toolContext().brush.height, layer);
    return start ? std::make_unique<RectangleDrag>(toolContext(), start->place, pointer) : nullptr;
}

} // namespace escarp
