#include "app/tools/unit_tool.h"

#include "app/localization/localization.h"
#include "app/tools/entity_drags.h"
#include "app/tools/entity_landing.h"
#include "app/tools/entity_picking.h"
#include "core/edit/entity_moves.h"
#include "core/edit/object_placement.h"
#include "core/model/entity_references.h"
#include "core/movement/navigator.h"

namespace escarp {
namespace {

/// The ghost of `unit`, rejected if the step rule would not let it stop there.
ToolPreview ghostOf(const Level& level, const Unit& unit) {
    ToolPreview toolPreview{.pointed = unit.place, .outlined = {unit.place}, .ghostUnit = unit};
    const UnitType* const type = findById(level.rules.unitTypes, unit.type);
    if (type == nullptr) {
        return toolPreview.judge(
            failure("unknown-unit-type", ESCARP_TR("the rules have no unit type “%1”"), {unit.type.text}));
    }
    const Occupancy others = createLocalOccupancy(level, {unit.place.cell(), unit.place.cell()});
    return toolPreview.judge(Navigator(level, *type).canStand({{unit.place}, unit.team, unit.id, &others}));
}

/// Null if there is none, or if units are hidden or locked.
const Entity* pickEditableUnit(const ToolContext& toolContext, const Pointer& pointer) {
    const std::vector<const Entity*> units =
        pickEntities(toolContext.level, pointer.ray, toolContext.brush.topLayer(), [&](const Entity& entity) {
            return castEntity<Unit>(entity) != nullptr && toolContext.brush.kinds.isPickable(entity);
        });
    return units.empty() ? nullptr : units.front();
}

class UnitDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(UnitDrag)

public:
    UnitDrag(const ToolContext& toolContext, std::optional<Unit> existing, std::optional<Place> pressed)
        : m_toolContext(toolContext), m_existing(std::move(existing)), m_pressed(pressed) {}

    UndoLabel label() const override { return m_existing ? UndoLabel("Move unit") : UndoLabel("Place unit"); }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.level();
        const int topLayer = m_toolContext.brush.topLayer();
        const auto surface = pickSurface(level, pointer.ray, topLayer);
        // A unit held by its head has another tile behind it; a click there must not move it.
        if (m_existing && !m_carried && (surface ? std::optional(surface->place) : std::nullopt) == m_pressed) {
            return ToolPreview::on(m_existing->place);
        }
        const auto hit = surface ? surface : pickPlane(level, pointer.ray, 0);
        if (!hit) {
            return {.rejected = true};
        }
        m_carried = m_existing ? *m_existing : newUnit(m_toolContext, hit->place);
        m_carried->place = hit->place;
        ToolPreview toolPreview = ghostOf(level, *m_carried);
        toolPreview.note = toolPreview.rejected ? toolPreview.note : toQString(hit->place.toString());
        return toolPreview;
    }

    void drop(Transaction& edit) override {
        if (m_carried) {
            setEntitiesWithHeldObjects(edit, std::array{Entity::from(*m_carried)});
            m_toolContext.select(Selection::of<Unit>(m_carried->id));
        }
    }

private:
    const ToolContext& m_toolContext;
    std::optional<Unit> m_existing;
    std::optional<Place> m_pressed;
    std::optional<Unit> m_carried;
};

class FacingDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(FacingDrag)

public:
    FacingDrag(const ToolContext& toolContext, Unit unit) : m_toolContext(toolContext), m_unit(std::move(unit)) {}

    UndoLabel label() const override { return UndoLabel("Place unit"); }
    bool startsAfresh() const override { return true; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.level();
        const auto surface = pickSurface(level, pointer.ray, m_toolContext.brush.topLayer());
        const auto plane = pickPlane(level, pointer.ray, level.board.at(m_unit.place).height);
        if (plane && (!surface || surface->place != m_unit.place)) {
            const PlanPoint centre = level.grid().centre(m_unit.place.cell());
            m_unit.facing = level.grid().sideFacing({plane->point.x - centre.x, plane->point.y - centre.y});
        }
        edit.setEntity(m_unit);
        ToolPreview toolPreview = ToolPreview::on(m_unit.place);
        toolPreview.note = compassName(level.settings, m_unit.facing);
        return toolPreview;
    }

    void drop(Transaction& /*edit*/) override { m_toolContext.select(Selection::of<Unit>(m_unit.id)); }

private:
    const ToolContext& m_toolContext;
    Unit m_unit;
};

} // namespace

ToolPreview UnitTool::hover(const Pointer& pointer) {
    const Level& level = toolContext().level;
    if (const Entity* const unit = pickEditableUnit(toolContext(), pointer)) {
        return createHoverPreview(level, *unit);
    }
    const auto hit = surfaceUnder(pointer);
    return hit ? ghostOf(level, newUnit(toolContext(), hit->place)) : ToolPreview{};
}

std::unique_ptr<Drag> UnitTool::press(const Pointer& pointer) {
    if (const Entity* const unit = pickEditableUnit(toolContext(), pointer)) {
        return dragEntities(toolContext(), *unit, pointer);
    }
    const ToolPreview toolPreview = hover(pointer);
    return toolPreview.ghostUnit && !toolPreview.rejected
               ? std::make_unique<FacingDrag>(toolContext(), *toolPreview.ghostUnit)
               : nullptr;
}

Unit newUnit(const ToolContext& toolContext, Place place) {
    const Level& level = toolContext.level;
    Unit unit{{}, toolContext.brush.unitType, toolContext.brush.team, place, getDefaultFacing(level)};
    unit.id = generateEntityId(level, unit);
    return unit;
}

std::unique_ptr<Drag> dragUnit(const ToolContext& toolContext, const Unit& unit, const Pointer& press) {
    toolContext.select(Selection::of<Unit>(unit.id));
    const auto hit = pickSurface(toolContext.level, press.ray, toolContext.brush.topLayer());
    return std::make_unique<UnitDrag>(toolContext, unit, hit ? std::optional(hit->place) : std::nullopt);
}

std::unique_ptr<Drag> dragNewUnit(const ToolContext& toolContext) {
    return std::make_unique<UnitDrag>(toolContext, std::nullopt, std::nullopt);
}

} // namespace escarp
