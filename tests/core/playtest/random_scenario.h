#pragma once

#include "tests/core/movement/random_battle.h"
#include "tests/support/scenarios.h"

namespace escarp::test {

/// Adds objects, reinforcements, events, conditions and counterattacks to a level that has units. Many of them
/// contradict each other or can never happen.
inline void addRandomScenario(Level& level, RandomBattle& random) {
    const auto pick = [&](const auto& list) { return list[random.below(static_cast<int>(list.size()))]; };
    level.rules.combat.counterattacks = random.oneIn(2);
    level.settings.teams[0].alliance = level.settings.teams[2].alliance = random.oneIn(2) ? "good" : "";
    std::vector<EntityReference> units;
    level.units.modifyEach([&](Unit& unit) {
        units.push_back(unitRef(unit.id.text));
        unit.arrivalTurn = random.oneIn(6) ? 2 + random.below(3) : 1;
        unit.group = random.oneIn(6) ? "reserve" : "";
        unit.place = unit.isOnBoard() ? unit.place : level.units.begin()->second.place;
        unit.health = random.oneIn(4) ? std::optional(9) : std::nullopt;
        unit.attack = random.below(2);
    });
    std::vector<EntityReference> sites{placeRegion(level, "near", {random.anyPlace()}),
                                       placeRegion(level, "far", {random.anyPlace()})};
    std::vector<EntityReference> barriers;
    const auto key = objectRef("key");
    for (int index = 0; index < 7; ++index) {
        const bool isDoor = index < 5;
        GameObject barrier{.id = {"barrier-" + std::to_string(index)},
                           .type = {isDoor ? "door" : "breakable-wall"},
                           .placement = random.oneIn(2) ? Placement::Edge : Placement::Tile,
                           .places = {random.anyPlace()},
                           .side = random.below(level.grid().sideCount())};
        if (isDoor && random.oneIn(2)) {
            barrier.properties = random.oneIn(2) ? Properties{{"key", key}} : Properties{{"sealed", true}};
        }
        barriers.push_back(objectRef(barrier.id.text));
        level.objects.setEntity(Entity::from(std::move(barrier)));
    }
    sites.push_back(placeObject(level, "box", "chest", random.anyPlace()));
    sites.push_back(placeObject(level, "inn", "village", random.anyPlace()));
    sites.push_back(
        placeObject(level, "lever", "switch", random.anyPlace(), {{"targets", PropertyList{{pick(barriers)}}}}));
    placeObject(level, "key", "key", random.anyPlace(),
                random.oneIn(3) ? Properties() : Properties{{"holder", random.oneIn(2) ? pick(units) : sites[2]}});
    for (int index = 0; index < 6; ++index) {
        const std::vector<Trigger> triggers{
            {.turn = 1 + random.below(5)},
            {.kind = TriggerKind::Enter, .target = pick(sites)},
            {.kind = TriggerKind::Use, .target = pick(sites)},
            {.kind = TriggerKind::Defeat, .target = pick(units)},
            {.kind = TriggerKind::Change, .target = pick(barriers), .key = "open", .value = !random.oneIn(3)}};
        const std::vector<EventAction> actions{
            {.target = pick(barriers), .key = "open", .value = !random.oneIn(3)},
            {.target = pick(units), .key = "move", .value = 1.0 + random.below(5)},
            {.target = pick(units), .key = "orders", .value = std::string(random.oneIn(2) ? "hold" : "attack")},
            {.kind = ActionKind::ChangeTiles, .target = pick(sites), .terrain = pick(level.rules.terrains).id},
            {.kind = ActionKind::Spawn, .group = "reserve"}};
        appendEvent(level, "event-" + std::to_string(index), pick(triggers), {pick(actions), pick(actions)},
                    random.oneIn(3));
    }
    for (int count = random.below(3); count > 0; --count) {
        const auto kind = static_cast<ConditionKind>(random.below(6));
        const bool targetsUnit = kind == ConditionKind::Defeat || (kind == ConditionKind::Protect && random.oneIn(2));
        level.settings.scenario.conditions.push_back(
            {kind, pick(level.settings.teams).id, targetsUnit ? pick(units) : pick(sites),
             random.oneIn(3) ? UnitId{pick(units).id} : UnitId(), 4 + random.below(8), random.below(3)});
    }
}

} // namespace escarp::test
