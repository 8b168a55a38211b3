#pragma once

#include "core/playtest/battle_query_cache.h"

/// The damage and the chances of an attack, for the skirmish, the AI and the player alike.
namespace escarp::playtest {

/// How a weapon stands to the target's in the triangle.
enum class WeaponAdvantage : std::int8_t { Disadvantage = -1, Even, Advantage };

struct Strike {
    int striker = invalidIndex;
    WeaponAdvantage edge = WeaponAdvantage::Even;
    int damage = 0;
    int hitChance = 0; ///< Percent.
    int weapon = invalidIndex;
};

struct Forecast {
    Strike strike{};
    std::optional<Strike> pincer{};  ///< That of an ally on the target's far side.
    int defence = 0;                 ///< Of the target's terrain. It has been taken off the damage.
    std::optional<Strike> counter{}; ///< That of the target, if it survives the other two.
};

/// The best defence among the tiles under a unit of `footprint` cells a side.
int defenceAt(const Level& level, Place position, int footprint = 1);
/// What would come of it if `unit` attacked from `from`. It does not ask whether the target is in range.
Forecast forecast(BattleQueryCache& queryCache, const Battle& battle, int unit, int weapon, Place from, int target);
/// The same, where `BattleQueryCache::selectBoard` has been given `battle` since it last changed.
Forecast forecastSelected(BattleQueryCache& queryCache, const Battle& battle, int unit, int weapon, Node from,
                          int target);
/// Its `Forecast::strike`, which is the same from every position.
Strike forecastStrike(BattleQueryCache& queryCache, const Battle& battle, int unit, int weapon, int target);
/// False only if `forecast` is the same from every position, having no pincer and no counterattack.
bool dependsOnPosition(BattleQueryCache& queryCache, int unit, int target);
/// In percent, rounded up: the chance that a target with `health` survives the strike and the pincer.
int getSurvivalChance(const Forecast& expected, int health);
/// Of one hit by any weapon of `unit` on `target` at `at`, whatever the range.
int getMaxDamage(BattleQueryCache& queryCache, const Battle& battle, int unit, int target, Place at);
/// Of one hit on an object. No defence applies.
int getObjectDamage(const CombatantSpec& spec, int weapon);

} // namespace escarp::playtest
