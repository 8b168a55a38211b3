#include "core/model/level.h"

#include "core/model/entity_definition.h"
#include "core/model/surface.h"

namespace escarp {

std::vector<Team> defaultTeams() {
    return {{{"player"}, "Player", 0x3d7dea}, {{"enemy"}, "Enemy", 0xe0483e}, {{"neutral"}, "Neutral", 0xe8c547}};
}

bool LevelSettings::areAllies(const TeamId& first, const TeamId& second) const {
    if (first == second) {
        return true;
    }
    const Team* const firstTeam = findById(teams, first);
    const Team* const secondTeam = findById(teams, second);
    return firstTeam != nullptr && secondTeam != nullptr && !firstTeam->alliance.empty() &&
           firstTeam->alliance == secondTeam->alliance;
}

const EntityStore* Level::findEntityStore(const EntityTypeId& type) const {
    for (const EntityStore* const store : getEntityStores()) {
        if (store->getDefinition().id == type) {
            return store;
        }
    }
    return nullptr;
}

const Entity* Level::findEntity(const EntityReference& reference) const {
    const EntityStore* const store = findEntityStore(reference.type);
    return store != nullptr ? store->findEntity(reference.id) : nullptr;
}

EntityStore& Level::getStore(const Entity& entity) {
    return const_cast<EntityStore&>(*findEntityStore(entity.getDefinition().id));
}

const Terrain* Level::terrainOf(Tile tile) const {
    return findById(rules.terrains, board.terrainId(tile.terrain));
}

TraversalRule Level::traversalRuleOf(Tile tile, const MovementTypeId& type) const {
    const Terrain* const terrain = terrainOf(tile);
    const TileDetail& detail = board.detail(tile);
    TraversalRule traversalRule = terrain != nullptr ? terrain->traversalRule(type) : TraversalRule{};
    if (const PropType* const prop = rules.resolvePropType(detail.prop)) {
        traversalRule = prop->traversal.over(traversalRule, type);
    }
    if (terrain == nullptr) {
        traversalRule.access = Access::Closed;
    }
    return detail.overrides.over(traversalRule, type);
}

bool Level::isBuildable(Tile tile) const {
    const Terrain* const terrain = terrainOf(tile);
    const TileDetail& detail = board.detail(tile);
    return detail.buildable.value_or(terrain != nullptr && terrain->buildable && detail.prop.empty() && !detail.ramp);
}

int Level::footprintOf(const UnitTypeId& type) const {
    const UnitType* const found = findById(rules.unitTypes, type);
    return found == nullptr || grid().isHex() ? 1 : found->footprint;
}

std::optional<UnitType> Level::resolveUnitType(const Unit& unit) const {
    const UnitType* const base = findById(rules.unitTypes, unit.type);
    if (base == nullptr) {
        return std::nullopt;
    }
    UnitType type = *base;
    type.move = unit.move.value_or(type.move);
    type.loadout.health = unit.health.value_or(type.loadout.health);
    type.loadout.items = unit.items.value_or(type.loadout.items);
    return type;
}

const Unit* Level::unitAt(Place place) const {
    for (const auto& [id, unit] : units) {
        const int across = place.x - unit.place.x;
        const int along = place.y - unit.place.y;
        const int reach = std::max(across, along);
        if (across >= 0 && along >= 0 && reach < limits::footprint && reach < footprintOf(unit.type) &&
            place == (reach == 0 ? unit.place : surfaceLevelWith(*this, unit.place, place.cell()))) {
            return &unit;
        }
    }
    return nullptr;
}

} // namespace escarp
