#include "app/tools/fill_tool.h"

namespace escarp {
namespace {

std::vector<Place> confined(std::vector<Place> area, std::span<const Place> confines) {
    std::erase_if(area, [&](Place place) { return !confines.empty() && !std::ranges::binary_search(confines, place); });
    return area;
}

} // namespace

ToolPreview FillTool::hover(const Pointer& pointer) {
    const auto target = aim(toolContext().level, pointer.ray, toolContext().brush.activeLayer);
    if (!target) {
        return {};
    }
    ToolPreview toolPreview = createToolPreview(
        *target,
        confined(findArea(toolContext().level, *target, m_kind, matchMode(), cellsNear(target->cell()), getArtLayer()),
                 confinesOf(*target)),
        pointer);
    if (m_kind == AreaKind::Joined && toolPreview.outlined.empty()) {
        toolPreview.judge(failure("board-limit",
                                  ESCARP_TR("a fill outside the board would pass the limit of %1 by %1 cells"),
                                  {std::to_string(limits::boardSide)}));
    }
    return toolPreview;
}

std::unique_ptr<Drag> FillTool::press(const Pointer& pointer) {
    const auto start = aim(toolContext().level, pointer.ray, toolContext().brush.activeLayer);
    if (!start) {
        return nullptr;
    }
    // An area that ends near the pointer costs the same on any board.
    const CellRect near = cellsNear(start->cell());
    const CellRect inner{{near.min.x + 1, near.min.y + 1}, {near.max.x - 1, near.max.y - 1}};
    const bool endsNear =
        m_kind == AreaKind::Joined &&
        std::ranges::all_of(findArea(toolContext().level, *start, m_kind, matchMode(), near, getArtLayer()),
                            [&](Place place) { return inner.contains(place.cell()); });
    const CellRect within = endsNear ? near : toolContext().level.board.bounds();
    const std::span<const Place> confines = confinesOf(*start);
    toolContext().editArea(
        {m_kind == AreaKind::Joined || getArtLayer() ? UndoLabel("Fill") : UndoLabel("Replace terrain"),
         static_cast<std::size_t>(within.width()) * within.height(),
         [brushOperation = createOperation(*start), start = *start, kind = m_kind, matchMode = matchMode(), within,
          artLayer = getArtLayer(), reversed = pointer.control,
          confines = std::vector(confines.begin(), confines.end())](Transaction& edit) mutable {
             const auto area = confined(findArea(edit.level(), start, kind, matchMode, within, artLayer), confines);
             const Result<void> outcome =
                 brushOperation.apply(edit, area, brushOperation.growsAt(start.cell()), reversed);
             return brushOperation.aftermath(edit.level(), outcome);
         }});
    return nullptr;
}

std::optional<ArtLayerId> FillTool::getArtLayer() const {
    return toolContext().brush.editsArt(operationKind()) ? toolContext().brush.art.getActiveLayer() : std::nullopt;
}

MatchMode FillTool::matchMode() const {
    const BrushOperationKind brushOperation = operationKind();
    const bool shapes = brushOperation == BrushOperationKind::SetHeight ||
                        brushOperation == BrushOperationKind::Raise || brushOperation == BrushOperationKind::Lower;
    return shapes ? MatchMode::Height : MatchMode::Terrain;
}

std::span<const Place> FillTool::confinesOf(Place start) const {
    const Selection& selection = toolContext().selection;
    return selection.contains(start) ? std::span(selection.tiles) : std::span<const Place>();
}

} // namespace escarp
