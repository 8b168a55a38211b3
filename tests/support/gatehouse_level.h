#pragma once

#include "tests/support/boards.h"

namespace escarp::test {

/// A 12 by 5 board that a wall divides at x = 5, with the closed door `gate` at 5,2 and the switch `lever`, which opens
/// it, at 1,4. The player's `hero` stands at 3,2 and the enemy's `boss` at 8,2. The enemy's `late` arrives at 2,0 on
/// turn 3, and its `rider` at 10,4 with the group `Cavalry`. The region `throne` is at 11,2. There are no events.
inline Level createGatehouseLevel(GridShape shape = GridShape::Square) {
    Level level =
        levelFromRows({".....#......", ".....#......", "............", ".....#......", ".....#......"}, shape);
    level.units[{"hero"}] = {.id = {"hero"}, .type = {"walk"}, .team = {"player"}, .place = {3, 2}, .name = "Alys"};
    level.units[{"boss"}] = {.id = {"boss"}, .type = {"walk"}, .team = {"enemy"}, .place = {8, 2}, .name = "Mordred"};
    level.units[{"late"}] = {.id = {"late"}, .type = {"walk"}, .team = {"enemy"}, .place = {2, 0}, .arrivalTurn = 3};
    level.units[{"rider"}] = {
        .id = {"rider"}, .type = {"walk"}, .team = {"enemy"}, .place = {10, 4}, .group = "Cavalry"};
    level.regions[{"throne"}] = {.id = {"throne"}, .name = "Throne", .places = {{11, 2}}};
    level.objects.emplace({"gate"}, {.type = {"door"}, .places = {{5, 2}}});
    const PropertyList targets{{EntityReference::to<GameObject>({"gate"})}};
    level.objects.emplace({"lever"}, {.type = {"switch"}, .places = {{1, 4}}, .properties = {{"targets", targets}}});
    return level;
}

} // namespace escarp::test
