#include "app/tools/preview_tool.h"

#include "app/localization/display_text.h"
#include "app/localization/scenario_text.h"
#include "app/tools/entity_picking.h"
#include "app/tools/object_pose.h"
#include "app/tools/unit_tool.h"
#include "core/edit/entity_kinds.h"
#include "core/model/object_queries.h"

#include <cmath>

namespace escarp {
namespace {

class TrialUnitDrag : public Drag {
public:
    TrialUnitDrag(const ToolContext& toolContext, RangePreview& preview)
        : m_toolContext(toolContext), m_preview(preview) {}

    UndoLabel label() const override { return {}; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const auto hit = pickSurface(edit.level(), pointer.ray, m_toolContext.brush.topLayer());
        if (!hit) {
            return {.rejected = true};
        }
        m_unit = newUnit(m_toolContext, hit->place);
        return {.pointed = hit->place, .outlined = {hit->place}, .ghostUnit = m_unit};
    }

    void drop(Transaction& /*edit*/) override { m_preview.tryUnit(m_unit); }

private:
    const ToolContext& m_toolContext;
    RangePreview& m_preview;
    Unit m_unit;
};

} // namespace

const Unit* PreviewTool::unitUnder(const Pointer& pointer) const {
    if (pointer.control || pointer.shift) {
        return nullptr;
    }
    return pickUnit(m_preview.level(), m_preview.shownUnits(), pointer.ray, toolContext().brush.topLayer());
}

const GameObject* PreviewTool::findToggleTarget(const Pointer& pointer, std::optional<Place> pointed) const {
    if (pointer.control || pointer.shift || unitUnder(pointer) != nullptr) {
        return nullptr;
    }
    const Level& level = m_preview.level();
    const int topLayer = toolContext().brush.topLayer();
    const auto isToggleable = [&](const Entity& entity) {
        const auto* const object = castEntity<GameObject>(entity);
        return object != nullptr && findStateToggle(level, *object).has_value();
    };
    const std::vector<const Entity*> hits = pickEntities(level, pointer.ray, topLayer, isToggleable);
    if (hits.empty()) {
        return nullptr;
    }
    // Where the lead can go, only a click on the model itself toggles, so that the tile around it stays a destination.
    constexpr double modelRadius = 0.3;
    const auto& object = hits.front()->as<GameObject>();
    if (pointed && m_probe.probe().thisTurn && object.placement != Placement::Edge &&
        coversPlace(level, object, *pointed)) {
        const ObjectPose pose = getStandingPose(level, object);
        const PlanPoint point = pickSurface(level, pointer.ray, topLayer)->point;
        if (std::hypot(point.x - pose.base.x, point.y - pose.base.y) > modelRadius * pose.scale) {
            return nullptr;
        }
    }
    return &object;
}

ToolPreview PreviewTool::hover(const Pointer& pointer) {
    const Unit* const unit = unitUnder(pointer);
    ToolPreview toolPreview;
    if (unit != nullptr) {
        toolPreview = ToolPreview::on(unit->place);
    } else if (const auto hit = pickSurface(m_preview.level(), pointer.ray, toolContext().brush.topLayer())) {
        toolPreview = ToolPreview::on(hit->place);
    }
    const bool wouldTry = unit == nullptr && (m_preview.lead() == nullptr || pointer.control);
    if (toolPreview.pointed && wouldTry) {
        toolPreview.ghostUnit = newUnit(toolContext(), *toolPreview.pointed);
    }
    m_probe.aimAt(wouldTry ? std::nullopt : toolPreview.pointed);
    if (const auto& route = m_probe.probe().route; !route || route->steps.size() > 1 || !m_probe.probe().thisTurn) {
        toolPreview.note = m_probe.probe().summary;
    }
    if (const GameObject* const object = findToggleTarget(pointer, toolPreview.pointed)) {
        const Level& level = m_preview.level();
        const StateToggle toggle = *findStateToggle(level, *object);
        const QString hint = Tool::tr("Click to preview %1 as %2")
                                 .arg(describeTarget(level, EntityReference::to<GameObject>(object->id)),
                                      describeToggle(level, toggle.key, toggle.value));
        toolPreview.note += (toolPreview.note.isEmpty() ? "" : "\n") + toSingleLine(hint);
        toolPreview.ghostUnit.reset();
        if (object->places.size() <= ToolPreview::mostShown) {
            toolPreview.outlined = getCoveredPlaces(level, *object);
        }
    }
    return toolPreview;
}

std::unique_ptr<Drag> PreviewTool::press(const Pointer& pointer) {
    const ToolPreview toolPreview = hover(pointer);
    if (const Unit* const unit = unitUnder(pointer)) {
        const UnitId id = unit->id;
        Brush brush = toolContext().brush; // So that the palette and the property panel turn to its type.
        brush.unitType = unit->type;
        toolContext().setBrush(std::move(brush));
        m_preview.follow(id);
        toolContext().select(Selection::of<Unit>(id));
    } else if (const GameObject* const object = findToggleTarget(pointer, toolPreview.pointed)) {
        m_preview.scenario().toggleObject(ObjectId(object->id));
    } else if (!toolPreview.pointed) {
        return nullptr;
    } else if (pointer.shift && m_preview.lead() != nullptr) {
        m_probe.toggleWaypoint(*toolPreview.pointed);
    } else if (m_probe.probe().thisTurn) {
        const Route route = *m_probe.probe().route;
        m_probe.clearWaypoints();
        m_preview.travel(route);
    } else {
        m_preview.tryUnit(newUnit(toolContext(), *toolPreview.pointed));
    }
    return nullptr;
}

std::unique_ptr<Drag> PreviewTool::dragTrialUnit(const ToolContext& toolContext, RangePreview& preview) {
    return std::make_unique<TrialUnitDrag>(toolContext, preview);
}

} // namespace escarp
