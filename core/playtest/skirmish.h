#pragma once

#include "core/playtest/forecast.h"

/// The rules of a skirmish. Teams take turns; in its team's turn a unit may move, and then attacks, uses an item or
/// an object, or waits. A command that fails leaves the battle as it was.
namespace escarp::playtest {

/// A strike as it came out.
struct Blow {
    int striker = invalidIndex;
    int target = invalidIndex;
    bool hit = false;
    int damage = 0;
};

/// The first round starts: its events fire, and a team with no unit on the board is skipped.
Battle beginBattle(BattleQueryCache& queryCache, CounterRng rng, int firstTeam = 0);

/// A dash uses up the unit's turn. The unit collects what lies at `to`, and events and conditions follow.
Result<Route> move(BattleQueryCache& queryCache, Battle& battle, int unit, Place to);
/// Costs the unit nothing.
Result<void> equip(BattleQueryCache& queryCache, Battle& battle, int unit, int weapon);
/// With the equipped weapon. The blows are its own, a pincer's and a counterattack, as far as they happen.
Result<std::vector<Blow>> attack(BattleQueryCache& queryCache, Battle& battle, int unit, int target);
/// Fails with the reason if the unit could not use, visit or attack `object` from any position.
Result<void> checkInteraction(BattleQueryCache& queryCache, const Battle& battle, int unit, const ObjectId& object);
/// Whether the unit could act on `object` from `from`; for one that takes damage, with `weapon`.
bool reachesObject(BattleQueryCache& queryCache, int unit, int weapon, Place from, const ObjectId& object);
/// Uses or visits `object`, or attacks it with the equipped weapon, which always hits. Returns the damage.
Result<int> interact(BattleQueryCache& queryCache, Battle& battle, int unit, const ObjectId& object);
/// Uses up a vial, and gives the health regained.
Result<int> heal(BattleQueryCache& queryCache, Battle& battle, int unit, int vial);
Result<void> wait(BattleQueryCache& queryCache, Battle& battle, int unit);
/// Every unit that has not acted waits.
void endTurn(BattleQueryCache& queryCache, Battle& battle);

} // namespace escarp::playtest
