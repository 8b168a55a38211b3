#include "core/analysis/agents.h"

#include "core/analysis/endpoints.h"
#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"
#include "core/model/entity_values.h"
#include "core/model/object_queries.h"

#include <set>

namespace escarp {
namespace {

void relaxEventTarget(Level& level, const EventAction& action) {
    const Entity* const target = level.findEntity(action.target);
    const bool isUnit = action.target.type.text == Unit::typeId;
    if (action.kind != ActionKind::SetProperty || target == nullptr ||
        (!isUnit && action.target.type.text != Link::typeId)) {
        return;
    }
    Entity changed = *target;
    if (!setEntityProperty(level, changed, action.key, action.value)) {
        return;
    }
    if (!isUnit) {
        Link& link = level.links.at(action.target.getId<Link>());
        link.twoWay = link.twoWay || changed.as<Link>().twoWay;
        link.cost = std::min(link.cost, changed.as<Link>().cost);
    } else if (const auto type = level.resolveUnitType(target->as<Unit>());
               type && changed.as<Unit>().move > type->move) {
        level.units.at(action.target.getId<Unit>()).move = changed.as<Unit>().move;
    }
}

/// In order of importance. An id may be empty, unknown or listed twice.
std::vector<UnitId> listNamedUnits(const Level& level) {
    std::vector<UnitId> ids;
    const Scenario& scenario = level.settings.scenario;
    for (const BattleCondition& condition : scenario.conditions) {
        ids.insert(ids.end(), {condition.unit, condition.target.getId<Unit>()});
    }
    for (const ScenarioEvent& event : scenario.events) {
        ids.insert(ids.end(), {event.trigger.unit, event.trigger.target.getId<Unit>()});
        for (const EventAction& action : event.actions) {
            const auto* const reference = std::get_if<EntityReference>(&action.value);
            ids.push_back((reference != nullptr ? *reference : action.target).getId<Unit>());
        }
    }
    for (const auto& [id, object] : level.objects) {
        if (const ObjectType* const type = findObjectType(level, object);
            type != nullptr && type->interaction.kind == InteractionKind::Collect) {
            ids.push_back(getInteractionState(level, object).holder.getId<Unit>());
        }
    }
    for (const BattleCondition& condition : scenario.conditions) {
        const bool countsAllies = condition.kind == ConditionKind::Escape && condition.count > 1;
        for (const auto& [id, unit] : level.units) {
            if (level.settings.areAllies(unit.team, condition.team) ? countsAllies
                                                                    : condition.kind == ConditionKind::Rout) {
                ids.push_back(id);
            }
        }
    }
    return ids;
}

std::set<UnitId> selectSeparateUnits(const Level& level) {
    // Each takes a search of the board.
    const std::size_t maxCount = std::clamp<std::size_t>((1U << 21U) / (level.board.tileCount() + 1), 4, 256);
    std::set<UnitId> selected;
    for (const UnitId& id : listNamedUnits(level)) {
        if (selected.size() < maxCount && level.units.contains(id)) {
            selected.insert(id);
        }
    }
    return selected;
}

void addDeploymentZones(const Level& level, std::vector<Agent>& agents) {
    std::map<TeamId, std::vector<Place>> zones;
    for (const auto& [id, region] : level.regions) {
        if (region.kind == RegionKind::Deployment && !region.places.empty()) {
            zones[region.team].append_range(region.places);
        }
    }
    for (const auto& [team, places] : zones) {
        const auto deploys = [&](const Agent& agent) { return agent.team == team && agent.group.empty(); };
        if (std::ranges::none_of(agents, deploys)) {
            for (const UnitType* const type : typesInPlay(level, team)) {
                agents.push_back({team, *type});
            }
        }
        for (Agent& agent : agents) {
            if (deploys(agent)) {
                agent.zonePositions = findCoveringPositions(level, places, getFootprint(level, agent.type));
            }
        }
    }
}

bool changesHeights(const ScenarioEvent& event) {
    return std::ranges::any_of(event.actions, [](const EventAction& action) {
        return action.kind == ActionKind::ChangeTiles && action.height;
    });
}

} // namespace

UnitType getMovementProfile(UnitType type, const Rules& rules) {
    const UnitType plain;
    const bool onlyNeedsSomePoints = rules.leftover == Leftover::Kept && type.move > Cost{};
    type.move = onlyNeedsSomePoints ? plain.move : type.move;
    std::tie(type.id, type.name, type.bands, type.unknownFields, type.loadout, type.properties) =
        std::tie(plain.id, plain.name, plain.bands, plain.unknownFields, plain.loadout, plain.properties);
    type.passesAllies = type.passesEnemies = type.hasZone = type.ignoresZones = type.ignoresTowers = false;
    type.style = plain.style;
    return type;
}

Level resolveUnitTypes(Level level) {
    for (const ScenarioEvent& event : std::as_const(level.settings.scenario.events)) {
        for (const EventAction& action : event.actions) {
            relaxEventTarget(level, action);
        }
    }
    std::map<std::tuple<UnitTypeId, Cost, std::vector<AttackRange>>, UnitTypeId> variants;
    for (const auto& [id, unit] : Units(level.units)) {
        std::optional<UnitType> type = unit.move || unit.items ? level.resolveUnitType(unit) : std::nullopt;
        if (!type) {
            continue;
        }
        const auto [variant, isNew] = variants.try_emplace({unit.type, type->move, attackRangesOf(*type)});
        if (isNew) {
            variant->second = type->id = generateUniqueId<UnitTypeId>(unit.type.text, [&](const UnitTypeId& other) {
                return findById(level.rules.unitTypes.getValues(), other) != nullptr;
            });
            level.rules.unitTypes.push_back(std::move(*type));
        }
        level.units.at(id).type = variant->second;
    }
    return level;
}

std::vector<Agent> createAgents(const Level& level) {
    const std::set<UnitId> separateUnits = selectSeparateUnits(level);
    std::vector<Agent> agents;
    std::map<std::tuple<TeamId, UnitTypeId, std::string, UnitId>, std::size_t> indexes;
    for (const auto& [id, unit] : level.units) {
        const UnitType* const type = findById(level.rules.unitTypes, unit.type);
        if (type == nullptr) {
            continue;
        }
        const auto [index, isNew] = indexes.try_emplace(
            {unit.team, unit.type, unit.group, separateUnits.contains(id) ? id : UnitId()}, agents.size());
        if (isNew) {
            agents.push_back({.team = unit.team, .type = *type, .group = unit.group});
        }
        agents[index->second].units.push_back(id);
        agents[index->second].positions.push_back(unit.place);
    }
    addDeploymentZones(level, agents);
    // A line of sight can depend on more changes of height than are ever tried together.
    if (std::ranges::any_of(level.settings.scenario.events, changesHeights)) {
        for (Agent& agent : agents) {
            std::ranges::for_each(agent.type.loadout.items, [](Item& item) { item.range.needsSight = false; });
        }
    }
    return agents;
}

std::vector<Agent> createOmnipresentAgents(const Level& level) {
    std::vector<Agent> agents;
    if (level.rules.unitTypes.empty()) {
        return agents;
    }
    Agent agent{.type = getDefaultUnitType(level)};
    agent.type.loadout = {};
    level.board.forEachTile([&](Place place, Tile) { agent.zonePositions.push_back(place); });
    agents.reserve(level.settings.teams.size());
    for (const Team& team : level.settings.teams) {
        agent.team = team.id;
        agents.push_back(agent);
    }
    return agents;
}

} // namespace escarp
