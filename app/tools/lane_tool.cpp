#include "app/tools/lane_tool.h"

#include "app/localization/localization.h"
#include "app/tools/entity_lookup.h"
#include "core/edit/lane_edits.h"

namespace escarp {
namespace {

/// What a press on a tile would do.
struct LaneIntent {
    enum Kind : std::uint8_t { Start, Extend, Insert, Join, Grab, Remove };

    Kind kind = Start;
    LaneId lane{};         ///< That gets the stop, or whose stop is there.
    std::size_t index = 0; ///< Of that stop.
};

std::optional<LaneIntent> intentOnStop(const Level& level, const LaneId& selected, Place place) {
    std::optional<LaneIntent> intent;
    for (const Entity* const entity : lookUpEntitiesNear(level.lanes, {place.cell(), place.cell()})) {
        const auto& [id, lane] = entity->asEntry<Lane>();
        const auto index = static_cast<std::size_t>(std::ranges::find(lane.stops, place) - lane.stops.begin());
        if (index < lane.stops.size() && (!intent || id == selected)) {
            const bool joins = !selected.empty() && id != selected && index > 0;
            intent = {joins ? LaneIntent::Join : LaneIntent::Grab, id, index};
        }
    }
    return intent;
}

/// The surface under the pointer, or a stop whose tile has been erased, which is drawn at height 0.
std::optional<Hit> pickStopOrSurface(const ToolContext& toolContext, const Pointer& pointer) {
    const Level& level = toolContext.level;
    const auto hole = pickPlane(level, pointer.ray, 0);
    const bool isStop = hole && !level.board.at(hole->place).exists() && intentOnStop(level, {}, hole->place);
    return isStop && !pointer.shift ? hole : pickSurface(level, pointer.ray, toolContext.brush.topLayer());
}

std::optional<LaneIntent> laneIntent(const ToolContext& toolContext, const std::vector<LaneRoute>& routes,
                                     const Pointer& pointer, Place place) {
    const LaneId selected = toolContext.selection.entity.getId<Lane>();
    const auto onStop = intentOnStop(toolContext.level, selected, place);
    if (pointer.control) {
        return onStop ? std::optional(LaneIntent{LaneIntent::Remove}) : std::nullopt;
    }
    if (pointer.shift || onStop) {
        return pointer.shift ? LaneIntent{} : onStop;
    }
    // Only the first creep's route counts, or a flier's would be in the way of laying a road that doubles back.
    if (const auto route = std::ranges::find(routes, selected, &LaneRoute::lane); route != routes.end()) {
        if (const auto step = std::ranges::find(route->steps, place, &LaneStep::place); step != route->steps.end()) {
            return LaneIntent{LaneIntent::Insert, selected, static_cast<std::size_t>(step->nextStop)};
        }
    }
    return selected.empty() ? LaneIntent{} : LaneIntent{LaneIntent::Extend, selected, SIZE_MAX};
}

class StopDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(StopDrag)

public:
    StopDrag(const ToolContext& toolContext, LaneIntent intent, Place start)
        : m_toolContext(toolContext), m_intent(std::move(intent)),
          m_selected(toolContext.selection.entity.getId<Lane>()), m_start(start), m_now(start) {}

    UndoLabel label() const override {
        if (m_intent.kind == LaneIntent::Start) {
            return UndoLabel("Add lane");
        }
        return holdsOldStop() && m_moved ? UndoLabel("Move stop") : UndoLabel("Add stop");
    }
    bool startsAfresh() const override { return true; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const auto hit = pickStopOrSurface(m_toolContext, pointer);
        m_now = hit && (hit->on != Hit::On::Nothing || hit->place == m_start) ? hit->place : m_now;
        m_moved |= m_now != m_start;
        ToolPreview toolPreview = ToolPreview::on(m_now);
        toolPreview.note = toQString(m_now.toString());
        return toolPreview.judge(place(edit));
    }

    void drop(Transaction& /*edit*/) override {
        if (!joins()) {
            m_toolContext.select(Selection::of<Lane>(m_intent.lane));
        }
    }

private:
    bool joins() const { return m_intent.kind == LaneIntent::Join && !m_moved; }
    bool holdsOldStop() const { return m_intent.kind == LaneIntent::Grab || m_intent.kind == LaneIntent::Join; }

    Result<void> place(Transaction& edit) {
        if (joins()) {
            const std::vector<Place> stops = edit.level().lanes.at(m_intent.lane).stops;
            return insertStops(edit, m_selected, SIZE_MAX, std::span(stops).subspan(m_intent.index));
        }
        if (holdsOldStop()) {
            moveStop(edit, m_start, m_now);
            return {};
        }
        if (m_intent.kind != LaneIntent::Start) {
            return insertStops(edit, m_intent.lane, m_intent.index, {&m_now, 1});
        }
        std::string name;
        const auto hasName = [&](const auto& entry) { return entry.second.name == name; };
        for (int number = 1; number == 1 || std::ranges::any_of(edit.level().lanes, hasName); ++number) {
            name = tr("Lane %1").arg(number).toStdString();
        }
        return addLane(edit, name, m_now).transform([&](const LaneId& id) { m_intent.lane = id; });
    }

    const ToolContext& m_toolContext;
    LaneIntent m_intent;
    LaneId m_selected;
    Place m_start;
    Place m_now;
    bool m_moved = false;
};

} // namespace

ToolPreview LaneTool::hover(const Pointer& pointer) {
    const auto hit = pickStopOrSurface(toolContext(), pointer);
    ToolPreview toolPreview = hit ? ToolPreview::on(hit->place) : ToolPreview{};
    if (const auto intent =
            toolPreview.pointed ? laneIntent(toolContext(), m_routes, pointer, *toolPreview.pointed) : std::nullopt) {
        const auto lane = toolContext().level.lanes.find(intent->lane);
        const QString name = lane == toolContext().level.lanes.end() ? QString() : toQString(lane->second.name);
        const std::array notes{tr("Spawn of a new lane"),      tr("Next stop of %1").arg(name),
                               tr("Waypoint of %1").arg(name), tr("Click to go on along %1").arg(name),
                               tr("Drag to move this stop"),   tr("Remove this stop")};
        toolPreview.note = notes.at(intent->kind);
    }
    return toolPreview;
}

std::unique_ptr<Drag> LaneTool::press(const Pointer& pointer) {
    const auto hit = pickStopOrSurface(toolContext(), pointer);
    const auto intent = hit ? laneIntent(toolContext(), m_routes, pointer, hit->place) : std::nullopt;
    if (!intent) {
        return nullptr;
    }
    if (intent->kind == LaneIntent::Remove) {
        return std::make_unique<Click>(UndoLabel("Remove stop"), [place = hit->place](Transaction& edit) {
            removeStop(edit, place);
            return Result<void>{};
        });
    }
    return std::make_unique<StopDrag>(toolContext(), *intent, hit->place);
}

} // namespace escarp
