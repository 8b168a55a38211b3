#pragma once

#include "core/playtest/battle_query_cache.h"

namespace escarp::playtest {

/// Gives each unit of `alliance` its next `Subgoal`, or none, unless those that they have are still valid. They stay
/// until the scenario's state changes, a unit falls or arrives, or some rounds have passed, so that no unit
/// alternates between two plans.
void updateSubgoals(BattleQueryCache& queryCache, Battle& battle, int alliance);

/// A plan takes time for each unit, so a battle of many plans once a round, and not after each defeat.
inline bool plansEveryRound(const Battle& battle) {
    return battle.combatants.size() > 64;
}

} // namespace escarp::playtest
