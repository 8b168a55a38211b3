#include "core/playtest/forecast.h"

#include "core/analysis/footprints.h"
#include "core/movement/neighbourhood.h"

#include <limits>

namespace escarp::playtest {
namespace {

/// `targetWeapon` is the one that the target holds against it, if any.
Strike computeStrike(const BattleQueryCache& queryCache, int unit, int weapon, int target, int targetWeapon,
                     int terrainDefence) {
    const Combat& combat = queryCache.level().rules.combat;
    const Item& item = queryCache.getSpec(unit).items()[weapon];
    int edge = 0;
    if (targetWeapon != invalidIndex) {
        const WeaponTriangleBits& own = queryCache.getSpec(unit).triangleBits[weapon];
        const WeaponTriangleBits& other = queryCache.getSpec(target).triangleBits[targetWeapon];
        edge = ((own.beatenKinds & other.kind) != 0 ? 1 : 0) - ((other.beatenKinds & own.kind) != 0 ? 1 : 0);
    }
    const int damage = item.amount + queryCache.getSpec(unit).unit->attack + edge * combat.advantageDamage -
                       terrainDefence - queryCache.getSpec(target).unit->defence;
    return {unit, static_cast<WeaponAdvantage>(edge), std::max(damage, 0),
            std::clamp(item.hitChance + edge * combat.advantageHitChance, 0, 100), weapon};
}

/// The target's equipped weapon if it reaches `unit` at `from`, or else its first that does.
int findCounterWeapon(BattleQueryCache& queryCache, const Battle& battle, int unit, Node from, int target) {
    const CombatantState& defender = battle.combatants[target];
    const Node position = queryCache.getUnits().getNode(target);
    const std::vector<Item>& items = queryCache.getSpec(target).items();
    const auto reaches = [&](int weapon) {
        return items[weapon].use == ItemUse::Weapon && queryCache.hits(target, weapon, position, unit, from);
    };
    if (defender.weapon == invalidIndex || reaches(defender.weapon)) {
        return defender.weapon;
    }
    for (int weapon = 0; weapon < std::ssize(items); ++weapon) {
        if (weapon != defender.weapon && reaches(weapon)) {
            return weapon;
        }
    }
    return invalidIndex;
}

/// The step from a target to a unit that touches it, whatever their sizes. Nothing if they do not touch.
std::optional<Axial> flankOf(const BattleQueryCache& queryCache, int unit, Place place, int target, Place at) {
    const Grid& grid = queryCache.level().grid();
    const auto gap = [&](int own, int theirs) {
        return std::max(own - theirs - queryCache.getSpec(target).footprint + 1, 0) +
               std::min(own - theirs + queryCache.getSpec(unit).footprint - 1, 0);
    };
    const Axial own = grid.toAxial(place.cell());
    const Axial theirs = grid.toAxial(at.cell());
    const Axial step{gap(own.q, theirs.q), gap(own.r, theirs.r)};
    const int apart = std::max({std::abs(step.q), std::abs(step.r), grid.isHex() ? std::abs(step.q + step.r) : 0});
    return apart == 1 ? std::optional(step) : std::nullopt;
}

/// Calls `visit(int)` for each ally of `unit` that may touch `target`.
template <typename Visit>
void forEachAllyBeside(BattleQueryCache& queryCache, int unit, int target, const Visit& visit) {
    const Cell cell = queryCache.getPlaces().getPlace(queryCache.getUnits().getNode(target)).cell();
    const CellRect adjacent =
        movement::grown({cell, cell}, queryCache.roster().maxFootprint, queryCache.getSpec(target).footprint);
    queryCache.getUnits().forEachUnitIn(adjacent, [&](int ally) {
        if (ally != unit && queryCache.getSpec(ally).alliance == queryCache.getSpec(unit).alliance) {
            visit(ally);
        }
    });
}

int pincerAlly(BattleQueryCache& queryCache, const Battle& battle, int unit, Place from, int target) {
    const Place at = battle.combatants[target].place;
    const auto flank =
        queryCache.level().rules.combat.pincer ? flankOf(queryCache, unit, from, target, at) : std::nullopt;
    int firstAlly = invalidIndex;
    if (!flank) {
        return firstAlly;
    }
    forEachAllyBeside(queryCache, unit, target, [&](int ally) {
        const CombatantState& combatant = battle.combatants[ally];
        if ((firstAlly == invalidIndex || ally < firstAlly) && combatant.weapon != invalidIndex &&
            flankOf(queryCache, ally, combatant.place, target, at) == Axial{-flank->q, -flank->r} &&
            queryCache.hits(ally, combatant.weapon, queryCache.getUnits().getNode(ally), target,
                            queryCache.getUnits().getNode(target))) {
            firstAlly = ally;
        }
    });
    return firstAlly;
}

} // namespace

int defenceAt(const Level& level, Place position, int footprint) {
    int defence = std::numeric_limits<int>::min();
    forEachCoveredPlace(level, position, footprint, [&](Place place) {
        const Terrain* const terrain = level.terrainOf(level.board.at(place));
        defence = std::max(defence, terrain != nullptr ? terrain->defence : 0);
    });
    return defence;
}

Strike forecastStrike(BattleQueryCache& queryCache, const Battle& battle, int unit, int weapon, int target) {
    return computeStrike(queryCache, unit, weapon, target, battle.combatants[target].weapon,
                         queryCache.getDefence(target, queryCache.getUnits().getNode(target)));
}

Forecast forecast(BattleQueryCache& queryCache, const Battle& battle, int unit, int weapon, Place from, int target) {
    queryCache.selectBoard(battle);
    return forecastSelected(queryCache, battle, unit, weapon, queryCache.getPlaces().getNode(from), target);
}

Forecast forecastSelected(BattleQueryCache& queryCache, const Battle& battle, int unit, int weapon, Node from,
                          int target) {
    const Level& level = queryCache.level();
    const CombatantState& defender = battle.combatants[target];
    const int defence = queryCache.getDefence(target, queryCache.getUnits().getNode(target));
    Forecast expected{computeStrike(queryCache, unit, weapon, target, defender.weapon, defence), std::nullopt, defence};
    if (const int ally = pincerAlly(queryCache, battle, unit, queryCache.getPlaces().getPlace(from), target);
        ally != invalidIndex) {
        expected.pincer =
            computeStrike(queryCache, ally, battle.combatants[ally].weapon, target, defender.weapon, defence);
    }
    if (const int counterWeapon = level.rules.combat.counterattacks
                                      ? findCounterWeapon(queryCache, battle, unit, from, target)
                                      : invalidIndex;
        counterWeapon != invalidIndex) {
        expected.counter =
            computeStrike(queryCache, target, counterWeapon, unit, weapon, queryCache.getDefence(unit, from));
    }
    return expected;
}

bool dependsOnPosition(BattleQueryCache& queryCache, int unit, int target) {
    const Combat& combat = queryCache.level().rules.combat;
    bool depends = combat.counterattacks;
    if (!depends && combat.pincer) {
        forEachAllyBeside(queryCache, unit, target, [&](int /*ally*/) { depends = true; });
    }
    return depends;
}

int getSurvivalChance(const Forecast& expected, int health) {
    const Strike own = expected.strike;
    const Strike ally = expected.pincer.value_or(Strike{});
    const auto survives = [&](int damage) { return damage < health ? 1 : 0; };
    return (own.hitChance * ally.hitChance * survives(own.damage + ally.damage) +
            own.hitChance * (100 - ally.hitChance) * survives(own.damage) +
            (100 - own.hitChance) * ally.hitChance * survives(ally.damage) +
            (100 - own.hitChance) * (100 - ally.hitChance) + 99) /
           100;
}

int getMaxDamage(BattleQueryCache& queryCache, const Battle& battle, int unit, int target, Place at) {
    const int defence = queryCache.getDefence(target, queryCache.getPlaces().getNode(at));
    const std::vector<Item>& items = queryCache.getSpec(unit).items();
    int maxDamage = 0;
    for (int weapon = 0; weapon < std::ssize(items); ++weapon) {
        if (items[weapon].use == ItemUse::Weapon) {
            const Strike strike =
                computeStrike(queryCache, unit, weapon, target, battle.combatants[target].weapon, defence);
            maxDamage = std::max(maxDamage, strike.hitChance > 0 ? strike.damage : 0);
        }
    }
    return maxDamage;
}

int getObjectDamage(const CombatantSpec& spec, int weapon) {
    return std::max(spec.items()[weapon].amount + spec.unit->attack, 0);
}

} // namespace escarp::playtest
