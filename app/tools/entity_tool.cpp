#include "app/tools/entity_tool.h"

#include "app/localization/localization.h"
#include "app/tools/entity_drags.h"
#include "app/tools/entity_picking.h"
#include "app/tools/object_shape_drags.h"
#include "app/tools/object_snapping.h"
#include "app/tools/tool_table.h"
#include "core/edit/entity_edits.h"

namespace escarp {
namespace {

/// The brush's object where `pointer` puts it.
std::optional<GameObject> snapBrushObject(const ToolContext& toolContext, const Pointer& pointer) {
    std::optional<GameObject> object = createBrushObject(toolContext);
    if (!object || object->placement <= Placement::Edge) {
        return object ? snapObject(toolContext, std::move(*object), pointer) : std::nullopt;
    }
    const auto hit = pickSurface(toolContext.level, pointer.ray, toolContext.brush.topLayer());
    object->places.assign(hit ? 1 : 0, hit ? hit->place : Place());
    return hit ? object : std::nullopt;
}

/// Adds an object on release. It follows the pointer, or else keeps its place and turns towards the pointer.
class NewObjectDrag : public Drag {
public:
    NewObjectDrag(const ToolContext& toolContext, std::optional<GameObject> fixedObject)
        : m_toolContext(toolContext), m_isFixed(fixedObject.has_value()), m_object(std::move(fixedObject)) {}

    UndoLabel label() const override { return UndoLabel("Place entity"); }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.level();
        if (!m_isFixed) {
            m_object = snapBrushObject(m_toolContext, pointer);
            return m_object ? createObjectPreview(level, *m_object) : ToolPreview{.rejected = true};
        }
        const Place anchor = m_object->places.front();
        const auto hit = pickPlane(level, pointer.ray, level.board.at(anchor).height, anchor.layer);
        m_pressedPlace = hit ? m_pressedPlace.value_or(hit->place) : m_pressedPlace;
        const bool turns = hit && hit->place != m_pressedPlace && m_object->placement == Placement::Tile;
        if (turns) {
            const PlanPoint centre = level.grid().centre(m_pressedPlace->cell());
            m_object->side = level.grid().sideFacing({hit->point.x - centre.x, hit->point.y - centre.y});
        }
        ToolPreview toolPreview = createObjectPreview(level, *m_object);
        toolPreview.note = turns ? compassName(level.settings, m_object->side) : toolPreview.note;
        return toolPreview;
    }

    void drop(Transaction& edit) override {
        m_toolContext.select(Selection::of<GameObject>(addEntity(edit, *m_object)));
    }

private:
    const ToolContext& m_toolContext;
    bool m_isFixed;
    std::optional<GameObject> m_object;
    std::optional<Place> m_pressedPlace;
};

} // namespace

const Entity* EntityTool::pickOwnObject(const Pointer& pointer) const {
    const Brush& brush = toolContext().brush;
    const std::vector<const Entity*> entities =
        pickEntities(toolContext().level, pointer.ray, brush.topLayer(), [&](const Entity& entity) {
            return getEntityKind(entity) == EntityKind::ofObjectType(brush.objectType) &&
                   entity.getDefinition().placement <= Placement::Edge && brush.kinds.isPickable(entity);
        });
    return entities.empty() ? nullptr : entities.front();
}

ToolPreview EntityTool::hover(const Pointer& pointer) {
    const Level& level = toolContext().level;
    const std::optional<GameObject> prototype = createBrushObject(toolContext());
    if (!prototype) {
        return Tool::hover(pointer).judge(
            failure("unknown-entity-type", ESCARP_TR("the rules have no entity type; add one in the palette")));
    }
    if (prototype->placement > Placement::Edge) {
        return createShapePreview(toolContext(), *prototype, pointer);
    }
    if (const Entity* const entity = pickOwnObject(pointer)) {
        return createHoverPreview(level, *entity);
    }
    const std::optional<GameObject> object = pointer.control ? std::nullopt : snapBrushObject(toolContext(), pointer);
    return object ? createObjectPreview(level, *object) : Tool::hover(pointer);
}

std::unique_ptr<Drag> EntityTool::press(const Pointer& pointer) {
    const std::optional<GameObject> prototype = createBrushObject(toolContext());
    if (prototype && prototype->placement > Placement::Edge) {
        return dragObjectShape(toolContext(), *prototype, pointer);
    }
    if (const Entity* const entity = pickOwnObject(pointer)) {
        if (!pointer.control) {
            return dragEntities(toolContext(), *entity, pointer);
        }
        return std::make_unique<Click>(UndoLabel("Remove entity"),
                                       [reference = entity->getReference()](Transaction& edit) {
                                           deleteEntity(edit, reference);
                                           return Result<void>{};
                                       });
    }
    std::optional<GameObject> object = pointer.control ? std::nullopt : snapBrushObject(toolContext(), pointer);
    return object ? std::make_unique<NewObjectDrag>(toolContext(), std::move(object)) : nullptr;
}

QString getEntityToolHint(const Level& level, const Brush& brush) {
    const ObjectType* const type = findById(level.rules.objectTypes, brush.objectType);
    if (type != nullptr && type->placement == Placement::Area) {
        return Tool::tr("Drag out an area. Shift adds to the selected one, Ctrl subtracts.");
    }
    if (type != nullptr && type->placement == Placement::Path) {
        return Tool::tr("Click each stop in turn. Shift starts another path, Ctrl removes a stop, a drag moves one.");
    }
    if (type != nullptr && type->fitsWalls) {
        return Tool::tr(
            "Click a tile or a wall; Shift takes an edge that has no wall. Drag one to move it, Ctrl removes.");
    }
    if (type != nullptr && type->interaction.kind == InteractionKind::Collect) {
        return Tool::tr("Click a tile, or the unit or chest that holds it. Drag one to move it, Ctrl removes.");
    }
    return toolSpec(ToolId::Entity).hint;
}

std::unique_ptr<Drag> dragNewObject(const ToolContext& toolContext) {
    return std::make_unique<NewObjectDrag>(toolContext, std::nullopt);
}

} // namespace escarp
