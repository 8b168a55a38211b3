#include "app/tools/area_select_tool.h"

#include "app/tools/brush_operation.h"
#include "core/grid/shapes.h"

#include <iterator>

namespace escarp {
namespace {

std::vector<Place> unionOf(const std::vector<Place>& earlier, std::vector<Place> more) {
    if (earlier.empty()) {
        return more;
    }
    std::vector<Place> both;
    both.reserve(earlier.size() + more.size());
    std::ranges::set_union(earlier, more, std::back_inserter(both));
    return both;
}

} // namespace

class AreaSelectTool::Sweep : public Drag {
public:
    Sweep(const AreaSelectTool& tool, const Pointer& press) : m_tool(tool), m_change(tool.toolContext(), press) {}

    UndoLabel label() const override { return {}; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.level();
        const auto hit = m_tool.surfaceUnder(pointer);
        if (hit && (!m_tool.m_kind || !std::ranges::binary_search(m_swept, hit->place))) {
            const Place from = m_last.value_or(hit->place);
            std::vector<Place> found;
            if (m_tool.m_kind) {
                found = findArea(level, hit->place, *m_tool.m_kind, MatchMode::Terrain, level.board.bounds(),
                                 m_tool.toolContext().brush.art.getActiveLayer());
            } else {
                found = onLayer(
                    thickLineCells(level.grid(), from.cell(), hit->place.cell(), m_tool.toolContext().brush.size),
                    hit->place.layer);
                std::ranges::sort(found);
            }
            m_swept = unionOf(m_swept, std::move(found));
            m_change.show(m_swept, hit->place);
        } else if (m_swept.empty()) {
            m_change.show({}, {});
        }
        m_last = hit ? std::optional(hit->place) : std::nullopt;
        return {m_last};
    }

private:
    const AreaSelectTool& m_tool;
    SelectionChange m_change;
    std::vector<Place> m_swept;
    std::optional<Place> m_last;
};

ToolPreview AreaSelectTool::hover(const Pointer& pointer) {
    const auto hit = surfaceUnder(pointer);
    if (!hit) {
        return {};
    }
    const Level& level = toolContext().level;
    return {hit->place,
            m_kind ? findArea(level, hit->place, *m_kind, MatchMode::Terrain, cellsNear(hit->place.cell()),
                              toolContext().brush.art.getActiveLayer())
                   : onLayer(brushCells(level.grid(), hit->place.cell(), toolContext().brush.size), hit->place.layer)};
}

std::unique_ptr<Drag> AreaSelectTool::press(const Pointer& pointer) {
    return std::make_unique<Sweep>(*this, pointer);
}

SelectionChange::SelectionChange(const ToolContext& toolContext, const Pointer& press)
    : m_toolContext(toolContext), m_subtracts(press.control),
      m_earlier(press.shift || press.control ? toolContext.selection.tiles : std::vector<Place>{}) {}

void SelectionChange::show(std::vector<Place> places, Place anchor) const {
    Selection selection{.anchor = anchor};
    if (m_subtracts) {
        std::ranges::set_difference(m_earlier, places, std::back_inserter(selection.tiles));
    } else {
        selection.tiles = unionOf(m_earlier, std::move(places));
    }
    m_toolContext.select(std::move(selection));
}

} // namespace escarp
