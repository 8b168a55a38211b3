#include "app/tools/entity_landing.h"

#include "app/tools/entity_lookup.h"
#include "core/edit/clip.h"
#include "core/edit/entity_search.h"
#include "core/edit/object_placement.h"
#include "core/movement/navigator.h"

namespace escarp {
namespace {

/// `level` has `entities`.
Result<void> checkUnitLandings(const Level& level, std::span<const Entity> entities) {
    CellRect cells;
    for (const Entity& entity : entities) {
        if (const auto* const unit = castEntity<Unit>(entity)) {
            cells = cells.including(unit->place.cell());
        }
    }
    const Occupancy occupancy = cells.empty() ? Occupancy() : createLocalOccupancy(level, cells);
    std::map<UnitTypeId, Navigator> navigators;
    for (const Entity& entity : entities) {
        const auto* const unit = castEntity<Unit>(entity);
        const UnitType* const type = unit != nullptr ? findById(level.rules.unitTypes, unit->type) : nullptr;
        if (type == nullptr) {
            continue;
        }
        Navigator& navigator = navigators.try_emplace(type->id, level, *type).first->second;
        const Occupancy* const others = unit->isOnBoard() ? &occupancy : nullptr;
        if (auto canStand = navigator.canStand({{unit->place}, unit->team, unit->id, others}); !canStand) {
            return canStand;
        }
    }
    return {};
}

} // namespace

Occupancy createLocalOccupancy(const Level& level, CellRect cells) {
    constexpr int margin = limits::footprint - 1;
    const CellRect reach{{cells.min.x - margin, cells.min.y - margin}, {cells.max.x + margin, cells.max.y + margin}};
    std::vector<Unit> units;
    for (const Entity* const entity : lookUpEntitiesNear(level.units, reach)) {
        if (const auto& unit = entity->as<Unit>(); reach.contains(unit.place.cell())) {
            units.push_back(unit);
        }
    }
    return {level, std::move(units)};
}

Result<void> checkEntityLanding(const Level& level, std::span<const Entity> entities) {
    if (auto onTiles = checkEntitiesOnTiles(level, entities); !onTiles) {
        return onTiles;
    }
    Level trial = level;
    for (const Entity& entity : entities) {
        trial.getStore(entity).setEntity(entity);
    }
    for (const Entity& entity : entities) {
        const auto* const object = castEntity<GameObject>(entity);
        if (const GameObject* const other = object != nullptr ? findConflictingObject(trial, *object) : nullptr) {
            return failure("occupied", ESCARP_TR("\"%1\", of the same type, is already at %2"),
                           {other->id.text, other->places.front().toString()});
        }
    }
    return checkUnitLandings(trial, entities);
}

ToolPreview createGhostPreview(const Level& level, std::span<const Entity> entities) {
    constexpr std::size_t maxGhostCount = 256;
    ToolPreview toolPreview;
    for (const Entity& entity : entities) {
        const std::vector<Place> places = getCoveredPlaces(level, entity);
        if (toolPreview.outlined.size() + places.size() > ToolPreview::mostShown) {
            continue;
        }
        if (entity.getDefinition().placement != Placement::Edge) {
            toolPreview.outlined.append_range(places);
        }
        if (!places.empty() && toolPreview.ghostEntities.size() < maxGhostCount) {
            toolPreview.ghostEntities.push_back(entity);
            toolPreview.pointed = toolPreview.pointed.value_or(places.front());
        }
    }
    return toolPreview;
}

Result<EditResult> pasteCheckedEntities(Transaction& edit, const Level& clip, const EntityTransform& transform) {
    return pasteEntities(edit, clip, transform).and_then([&](const std::vector<EntityReference>& copies) {
        return checkEntityLanding(edit.level(), resolveEntities(edit.level(), copies)).transform([&] {
            return EditResult{Selection::ofEntities(copies)};
        });
    });
}

} // namespace escarp
