#include "core/edit/scenario_edits.h"

#include "core/edit/entity_moves.h"
#include "core/model/object_queries.h"

namespace escarp {

std::map<std::string, std::vector<UnitId>> listReinforcementGroups(const Level& level) {
    std::map<std::string, std::vector<UnitId>> groups;
    for (const auto& [id, unit] : level.units) {
        if (!unit.group.empty()) {
            groups[unit.group].push_back(id);
        }
    }
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        for (const EventAction& action : event.actions) {
            if (action.kind == ActionKind::Spawn && !action.group.empty()) {
                groups.try_emplace(action.group);
            }
        }
    }
    return groups;
}

std::vector<Reinforcement> listReinforcements(const Level& level) {
    std::map<int, std::vector<UnitId>> unitsByTurn;
    for (const auto& [id, unit] : level.units) {
        if (unit.group.empty() && !unit.isOnBoard()) {
            unitsByTurn[unit.arrivalTurn].push_back(id);
        }
    }
    const auto groups = listReinforcementGroups(level);
    std::vector<Reinforcement> entries;
    entries.reserve(unitsByTurn.size() + groups.size());
    for (const auto& [turn, units] : unitsByTurn) {
        entries.push_back({turn, {}, units});
    }
    for (const auto& [group, units] : groups) {
        entries.push_back({0, group, units});
    }
    return entries;
}

void setArrivalTurn(Transaction& edit, const std::vector<UnitId>& units, int turn) {
    for (const UnitId& id : units) {
        Unit unit = edit.level().units.at(id);
        unit.arrivalTurn = turn;
        edit.setEntity(std::move(unit));
    }
}

void renameGroup(Transaction& edit, const std::string& name, const std::string& newName) {
    for (const auto& [id, unit] : Units(edit.level().units)) {
        if (unit.group == name) {
            Unit renamed = unit;
            renamed.group = newName;
            edit.setEntity(std::move(renamed));
        }
    }
    LevelSettings settings = edit.level().settings;
    for (ScenarioEvent& event : settings.scenario.events) {
        for (EventAction& action : event.actions) {
            action.group = action.group == name ? newName : action.group;
        }
    }
    edit.setSettings(std::move(settings));
}

Result<void> setObjectHolder(Transaction& edit, const EntityReference& object, const EntityReference& holder) {
    const GameObject* const found = findObject(edit.level(), object);
    const ObjectType* const type = found != nullptr ? findObjectType(edit.level(), *found) : nullptr;
    if (type == nullptr || type->interaction.holderKey.empty()) {
        return failure("not-collectable", ESCARP_TR("\"%1\" cannot be held"), {object.id});
    }
    GameObject changed = *found;
    changed.properties.erase(type->interaction.holderKey);
    if (!holder.empty()) {
        changed.properties.emplace(type->interaction.holderKey, holder);
    }
    setEntitiesWithHeldObjects(edit, std::array{Entity::from(std::move(changed))});
    return {};
}

void replaceTeam(Scenario& scenario, const TeamId& team, const TeamId& replacement) {
    const auto replace = [&](TeamId& id) { id = id == team ? replacement : id; };
    for (ScenarioEvent& event : scenario.events) {
        replace(event.trigger.team);
        for (EventAction& action : event.actions) {
            replace(action.team);
        }
    }
    const std::vector<BattleCondition> previous = std::exchange(scenario.conditions, {});
    for (BattleCondition condition : previous) {
        const bool isReplaced = condition.team == team;
        replace(condition.team);
        if (!isReplaced || !std::ranges::contains(previous, condition)) {
            scenario.conditions.push_back(std::move(condition));
        }
    }
}

void setAllied(std::vector<Team>& teams, const TeamId& team, const TeamId& other, bool isAllied) {
    Team& first = *findById(teams, team);
    Team& second = *findById(teams, other);
    if (!isAllied) {
        const std::string alliance = first.alliance;
        if (second.alliance == alliance) {
            second.alliance.clear();
        }
        if (std::ranges::count(teams, alliance, &Team::alliance) == 1) {
            first.alliance.clear();
        }
        return;
    }
    if (first.alliance.empty()) {
        const auto isTaken = [&](const TeamId& name) {
            return std::ranges::contains(teams, name.text, &Team::alliance);
        };
        first.alliance = second.alliance.empty() ? generateUniqueId<TeamId>(team.text, isTaken).text : second.alliance;
    }
    const std::string merged = second.alliance;
    for (Team& member : teams) {
        if (member.id == other || (!merged.empty() && member.alliance == merged)) {
            member.alliance = first.alliance;
        }
    }
}

} // namespace escarp
