#include "app/tools/entity_select_tool.h"

#include "app/tools/entity_drags.h"
#include "app/tools/entity_lookup.h"
#include "app/tools/entity_picking.h"

namespace escarp {
namespace {

std::vector<const Entity*> pickSelectableEntities(const ToolContext& toolContext, const Pointer& pointer) {
    return pickEntities(toolContext.level, pointer.ray, toolContext.brush.topLayer(),
                        std::bind_front(&EntityKindFilter::isPickable, &toolContext.brush.kinds));
}

class EntityBoxDrag : public Drag {
public:
    EntityBoxDrag(const ToolContext& toolContext, const Pointer& press, Place start)
        : m_toolContext(toolContext), m_start(start), m_subtracts(press.control) {
        if (press.shift || press.control) {
            m_earlier = toolContext.selection.entities;
        }
        if (const std::vector<const Entity*> entities = pickSelectableEntities(toolContext, press); !entities.empty()) {
            m_clicked = entities.front()->getReference();
        }
    }

    UndoLabel label() const override { return {}; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Brush& brush = m_toolContext.brush;
        auto hit = pickSurface(edit.level(), pointer.ray, brush.topLayer());
        hit = hit ? hit : pickPlane(edit.level(), pointer.ray, brush.height);
        if (!hit) {
            return {};
        }
        const CellRect cells = CellRect::between(m_start.cell(), hit->place.cell());
        const bool isClick = cells.min == cells.max;
        if (std::exchange(m_cells, cells) != cells) {
            isClick ? selectClickedEntity() : selectBoxedEntities();
        }
        return {.pointed = hit->place,
                .outlined = isClick ? std::vector<Place>() : listRimPlaces(cells, m_start.layer),
                .note = isClick ? QString() : Tool::tr("Selected: %L1").arg(m_toolContext.selection.entities.size())};
    }

private:
    void selectClickedEntity() const {
        std::vector<EntityReference> references = m_earlier;
        if (!m_clicked.empty() && (std::erase(references, m_clicked) == 0 || !m_subtracts)) {
            references.push_back(m_clicked);
        }
        m_toolContext.select(Selection::ofEntities(std::move(references)));
    }

    /// An entity on a tile or an edge needs one tile in the box, and any other all of them.
    bool isBoxed(const Entity& entity) const {
        const auto isInside = [this](Place place) {
            return m_cells.contains(place.cell()) && place.layer <= m_toolContext.brush.topLayer();
        };
        const std::vector<Place> places = getCoveredPlaces(m_toolContext.level, entity);
        return std::ranges::any_of(places, isInside) &&
               (entity.getDefinition().placement <= Placement::Edge || std::ranges::all_of(places, isInside));
    }

    void selectBoxedEntities() const {
        std::set<EntityReference> references(m_earlier.begin(), m_earlier.end());
        const CellRect anchors =
            m_cells.including({m_cells.min.x - limits::footprint, m_cells.min.y - limits::footprint});
        for (const EntityStore* const store : m_toolContext.level.getEntityStores()) {
            for (const Entity* const entity : lookUpEntitiesNear(*store, anchors)) {
                if (m_toolContext.brush.kinds.isPickable(*entity) && isBoxed(*entity)) {
                    m_subtracts ? void(references.erase(entity->getReference()))
                                : void(references.insert(entity->getReference()));
                }
            }
        }
        m_toolContext.select(Selection::ofEntities({references.begin(), references.end()}));
    }

    const ToolContext& m_toolContext;
    Place m_start;
    bool m_subtracts;
    std::vector<EntityReference> m_earlier;
    EntityReference m_clicked;
    CellRect m_cells;
};

} // namespace

ToolPreview EntitySelectTool::hover(const Pointer& pointer) {
    const std::vector<const Entity*> entities = pickSelectableEntities(toolContext(), pointer);
    if (!entities.empty()) {
        return createHoverPreview(toolContext().level, *entities.front());
    }
    const auto hit = surfaceUnder(pointer);
    return hit ? ToolPreview{.pointed = hit->place} : ToolPreview();
}

std::unique_ptr<Drag> EntitySelectTool::press(const Pointer& pointer) {
    const std::vector<const Entity*> entities = pickSelectableEntities(toolContext(), pointer);
    if (entities.empty() || pointer.shift || pointer.control) {
        return dragEntityBox(toolContext(), pointer);
    }
    const Selection& selection = toolContext().selection;
    const auto selected = std::ranges::find_if(
        entities, [&](const Entity* entity) { return selection.containsEntity(entity->getReference()); });
    if (selected == entities.end()) {
        // A box must be able to start inside a region.
        return entities.front()->getDefinition().placement <= Placement::Edge
                   ? dragEntities(toolContext(), *entities.front(), pointer)
                   : dragEntityBox(toolContext(), pointer);
    }
    const auto next = selected + 1 != entities.end() ? selected + 1 : entities.begin();
    return dragEntities(toolContext(), **selected, pointer,
                        (selection.entities.size() == 1 ? *next : entities.front())->getReference());
}

std::unique_ptr<Drag> dragEntityBox(const ToolContext& toolContext, const Pointer& press) {
    const Brush& brush = toolContext.brush;
    auto start = pickSurface(toolContext.level, press.ray, brush.topLayer());
    start = start ? start : pickPlane(toolContext.level, press.ray, brush.height, brush.activeLayer.value_or(0));
    return start ? std::make_unique<EntityBoxDrag>(toolContext, press, start->place) : nullptr;
}

} // namespace escarp
