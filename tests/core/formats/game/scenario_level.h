#pragma once

#include "tests/support/boards.h"

namespace escarp::test {

/// A corridor with a locked door at 2,0, and one of each optional part of the game export.
inline Level createScenarioLevel() {
    const auto referTo = [](const char* id) { return EntityReference::to<GameObject>({id}); };
    Level level = flatLevel(6, 1);
    level.objects.emplace({"gate"}, {.type = {"door"}, .places = {{2, 0}}, .properties = {{"key", referTo("iron")}}});
    level.objects.emplace({"iron"}, {.type = {"key"}, .places = {{1, 0}}, .properties = {{"spot", Place{4, 0}}}});
    level.objects.emplace(
        {"lever"},
        {.type = {"switch"}, .places = {{4, 0}}, .properties = {{"targets", PropertyList{{referTo("gate")}}}}});
    level.objects.emplace({"todo"}, {.type = {"note"}, .places = {{0, 0}}});
    level.units[{"hero"}] = {.id = {"hero"}, .type = {"walk"}, .team = {"player"}, .name = "Hero", .health = 30};
    level.units[{"rider"}] = {.id = {"rider"}, .type = {"walk"}, .team = {"enemy"}, .place = {5, 0}, .group = "relief"};
    level.settings.teams.front().alliance = "crown";

    level.rules.combat.counterattacks = true;
    level.rules.towerTypes.push_back(
        {.id = {"cannon"}, .name = "Cannon", .splash = 1, .targets = TowerTargets::Ground});
    level.rules.levelProperties = {{.key = "weather", .kind = ValueKind::Enum, .options = {"rain", "sun"}}};
    level.rules.unitTypeProperties = {{.key = "level", .kind = ValueKind::Integer, .min = 1}};
    level.rules.unitTypes.front().properties = {{"level", std::int64_t{3}}};
    level.rules.unitTypes.front().creepHealth = 50;

    Scenario& scenario = level.settings.scenario;
    scenario.conditions = {
        {.kind = ConditionKind::Protect, .team = {"player"}, .target = EntityReference::to<Unit>({"hero"})}};
    scenario.events = {{{"alarm"},
                        {.kind = TriggerKind::Use, .target = referTo("lever")},
                        {{.kind = ActionKind::Spawn, .group = "relief"},
                         {.kind = ActionKind::ChangeTiles, .target = referTo("gate"), .height = 2},
                         {.target = referTo("gate"), .key = "open", .value = false}}}};
    scenario.waves = {{.start = 5, .creep = {"walk"}}};
    return level;
}

} // namespace escarp::test
