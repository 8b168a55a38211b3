#pragma once

#include "core/playtest/battle_query_cache.h"

/// What follows from the skirmish's commands. Each `handle...` function tells the battle's `ScenarioState`, applies
/// what its events change, places the reinforcements, and ends the battle if it has an outcome.
namespace escarp::playtest {

void handleRoundStart(BattleQueryCache& queryCache, Battle& battle);
/// It also ends the battle at the turn limit.
void handleRoundEnd(BattleQueryCache& queryCache, Battle& battle);
void handleMoveEnd(BattleQueryCache& queryCache, Battle& battle, int unit);
void handleDefeat(BattleQueryCache& queryCache, Battle& battle, int victim, int victor);
/// `ScenarioState::checkUsable` allows it.
void handleUse(BattleQueryCache& queryCache, Battle& battle, int unit, const ObjectId& object);

/// What is left of the health of an object of the battle's level. At least 1.
int getObjectHealth(const Battle& battle, const ObjectId& object);

} // namespace escarp::playtest
