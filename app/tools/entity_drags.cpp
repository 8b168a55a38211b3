#include "app/tools/entity_drags.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "app/tools/entity_landing.h"
#include "app/tools/entity_picking.h"
#include "app/tools/object_snapping.h"
#include "app/tools/unit_tool.h"
#include "core/model/entity_references.h"

#include <cmath>

namespace escarp {
namespace {

class EntityMoveDrag : public Drag {
public:
    EntityMoveDrag(const ToolContext& toolContext, std::vector<Entity> entities, const Pointer& press,
                   EntityReference clicked)
        : m_toolContext(toolContext), m_entities(std::move(entities)), m_clicked(std::move(clicked)),
          m_start(pickGround(press)) {}

    UndoLabel label() const override {
        return m_entities.size() == 1 ? UndoLabel("Move entity") : UndoLabel("Move entities");
    }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        constexpr double minDragDistance = 0.3; // Tiles. A shorter drag is a click.
        const auto hit = pickGround(pointer);
        if (!hit || !m_start) {
            return {.rejected = m_hasMoved};
        }
        m_hasMoved |= std::hypot(hit->point.x - m_start->point.x, hit->point.y - m_start->point.y) > minDragDistance;
        if (!m_hasMoved) {
            return {.pointed = hit->place};
        }
        const auto* const object = m_entities.size() == 1 ? castEntity<GameObject>(m_entities.front()) : nullptr;
        if (object != nullptr && object->placement <= Placement::Edge) {
            return moveSingleObject(edit.level(), *object, pointer);
        }
        if (std::exchange(m_target, hit->place) != hit->place) {
            m_preview = moveGroup(edit.level(), hit->place);
        }
        return m_preview;
    }

    void drop(Transaction& edit) override {
        m_hasMoved ? setEntitiesWithHeldObjects(edit, m_moved)
                   : m_toolContext.select(Selection::ofEntities({m_clicked}));
    }

private:
    std::optional<Hit> pickGround(const Pointer& pointer) const {
        const auto surface = pickSurface(m_toolContext.level, pointer.ray, m_toolContext.brush.topLayer());
        return surface ? surface : pickPlane(m_toolContext.level, pointer.ray, m_toolContext.brush.height);
    }

    ToolPreview moveSingleObject(const Level& level, const GameObject& original, const Pointer& pointer) {
        const std::optional<GameObject> snapped = snapObject(m_toolContext, original, pointer);
        if (!snapped) {
            return {.rejected = true};
        }
        const auto followPosition = [&](Place position) {
            return position == original.places.front() ? snapped->places.front() : position;
        };
        m_moved = {remapPositionValues(Entity::from(*snapped), followPosition)};
        return createObjectPreview(level, *snapped);
    }

    ToolPreview moveGroup(const Level& level, Place target) {
        m_moved = transformEntities(
            level, m_entities,
            {Isometry::shift(level.grid(), m_start->place.cell(), target.cell()), target.layer - m_start->place.layer});
        ToolPreview toolPreview = createGhostPreview(level, m_moved);
        toolPreview.pointed = target;
        toolPreview.note = toQString(target.toString());
        return toolPreview.judge(checkEntityLanding(level, m_moved));
    }

    const ToolContext& m_toolContext;
    std::vector<Entity> m_entities;
    EntityReference m_clicked;
    std::optional<Hit> m_start;
    bool m_hasMoved = false;
    std::vector<Entity> m_moved;
    std::optional<Place> m_target; ///< That `m_preview` is for.
    ToolPreview m_preview;
};

} // namespace

const Entity* pickSolidEntity(const ToolContext& toolContext, const Pointer& pointer) {
    const std::vector<const Entity*> entities =
        pickEntities(toolContext.level, pointer.ray, toolContext.brush.topLayer(), [&](const Entity& entity) {
            return entity.getDefinition().placement <= Placement::Edge && toolContext.brush.kinds.isPickable(entity);
        });
    return entities.empty() ? nullptr : entities.front();
}

ToolPreview createHoverPreview(const Level& level, const Entity& entity) {
    ToolPreview toolPreview = createGhostPreview(level, std::array{entity});
    toolPreview.ghostEntities.clear();
    if (castEntity<Unit>(entity) == nullptr) { // A unit has a label of its own.
        toolPreview.note = getEntityName(level, entity) + "  ·  " + toQString(entity.getId());
    }
    return toolPreview;
}

std::unique_ptr<Drag> dragEntities(const ToolContext& toolContext, const Entity& grabbed, const Pointer& press,
                                   const EntityReference& clicked) {
    const EntityReference reference = grabbed.getReference();
    const bool isGroup = toolContext.selection.entities.size() > 1 && toolContext.selection.containsEntity(reference);
    if (const auto* const unit = castEntity<Unit>(grabbed); unit != nullptr && !isGroup && clicked.empty()) {
        return dragUnit(toolContext, *unit, press);
    }
    if (!isGroup) {
        toolContext.select(Selection::ofEntities({reference}));
    }
    std::vector<Entity> entities = resolveEntities(toolContext.level, toolContext.selection.entities);
    std::erase_if(entities, [&](const Entity& entity) { return toolContext.brush.kinds.isLocked(entity); });
    return std::make_unique<EntityMoveDrag>(toolContext, std::move(entities), press,
                                            clicked.empty() ? reference : clicked);
}

} // namespace escarp
