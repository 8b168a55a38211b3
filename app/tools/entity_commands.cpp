#include "app/tools/entity_commands.h"

#include "app/tools/entity_landing.h"
#include "core/edit/clip.h"

namespace escarp {
namespace {

std::vector<Place> listCoveredPlaces(const Level& level, std::span<const Entity> entities) {
    std::vector<Place> places;
    for (const Entity& entity : entities) {
        places.append_range(getCoveredPlaces(level, entity));
    }
    sortUnique(places);
    return places;
}

/// Shifts that take `places` clear of their own rectangle, nearest first.
std::vector<Isometry> listDuplicateShifts(const Grid& grid, std::span<const Place> places) {
    constexpr int maxGap = 4;
    CellRect bounds;
    for (const Place place : places) {
        bounds = bounds.including(place.cell());
    }
    std::vector<Isometry> shifts;
    for (int gap = 0; gap <= maxGap; ++gap) {
        const int width = bounds.width() + gap;
        const int height = bounds.height() + gap;
        for (const Cell offset : {Cell{width, 0}, Cell{0, height}, Cell{-width, 0}, Cell{0, -height}}) {
            shifts.push_back(Isometry::shift(grid, bounds.min, {bounds.min.x + offset.x, bounds.min.y + offset.y}));
        }
    }
    return shifts;
}

} // namespace

void selectAllEntities(DocumentManager& documents, const ToolManager& tools) {
    std::vector<EntityReference> references;
    for (const EntityStore* const store : documents.level().getEntityStores()) {
        for (const Entity& entity : *store) {
            if (tools.brush().kinds.isPickable(entity)) {
                references.push_back(entity.getReference());
            }
        }
    }
    documents.active().select(Selection::ofEntities(std::move(references)));
}

void turnSelectedEntities(const DocumentManager& documents, ToolManager& tools, const Isometry& turn,
                          const UndoLabel& label) {
    tools.edit(label, [&](Transaction& edit) -> Result<void> {
        const Level& level = edit.level();
        const std::vector<Entity> entities = resolveEntities(level, documents.selection().entities);
        const std::vector<Place> places = listCoveredPlaces(level, entities);
        if (places.empty()) {
            return {};
        }
        const Cell pivot =
            getEntityAnchor(*level.findEntity(documents.selection().entity)).value_or(places.front()).cell();
        const std::vector<Entity> turned =
            transformEntities(level, entities, {centreIsometry(level.grid(), turn, places, pivot)});
        // An entity that stays on its tiles may turn even where it should not be.
        const bool staysInPlace = turned.size() == 1 && turned.front().getDefinition().placement == Placement::Tile;
        return (staysInPlace ? Result<void>() : checkEntityLanding(level, turned)).transform([&] {
            setEntitiesWithHeldObjects(edit, turned);
        });
    });
}

void duplicateSelectedEntities(const DocumentManager& documents, ToolManager& tools) {
    const Level& level = documents.level();
    const std::vector<Entity> entities = resolveEntities(level, documents.selection().entities);
    auto duplicate = [clip = createEntityClip(level, entities),
                      shifts = listDuplicateShifts(level.grid(), listCoveredPlaces(level, entities))](
                         Transaction& edit) -> Result<EditResult> {
        for (const Isometry& shift : shifts) {
            if (Result<EditResult> result = pasteCheckedEntities(edit, clip, {shift})) {
                return result;
            }
            edit.rollBack();
        }
        return failure("no-room", ESCARP_TR("there is no room for a copy beside the selection; copy and paste it"));
    };
    tools.editArea({UndoLabel("Duplicate"), entities.size(), std::move(duplicate)});
}

} // namespace escarp
