#include "core/playtest/skirmish.h"

#include "core/analysis/object_reach.h"
#include "core/model/object_queries.h"
#include "core/playtest/battle_scenario.h"

namespace escarp::playtest {
namespace {

void beginTurn(BattleQueryCache& queryCache, Battle& battle) {
    const Roster& roster = queryCache.roster();
    queryCache.getUnits().invalidateTurnOrder();
    for (std::size_t unit = 0; unit < battle.combatants.size(); ++unit) {
        CombatantState& combatant = battle.combatants[unit];
        combatant.stage = !battle.over && combatant.isOnBoard() && roster.specs[unit].team == battle.team ? Stage::Ready
                                                                                                          : Stage::Done;
    }
}

bool isTurnOver(BattleQueryCache& queryCache, const Battle& battle) {
    return queryCache.getUnits().findNextUnit(queryCache.roster(), battle) == invalidIndex;
}

void finishActing(BattleQueryCache& queryCache, Battle& battle, int unit) {
    battle.combatants[unit].stage = Stage::Done;
    if (!battle.over && isTurnOver(queryCache, battle)) {
        endTurn(queryCache, battle);
    }
}

Result<void> mayAct(const Battle& battle, int unit) {
    if (battle.combatants[unit].stage == Stage::Done) {
        return failure("not-its-turn", ESCARP_TR("this unit cannot act now"));
    }
    return {};
}

/// From the middle of one footprint to that of another, which is `footprintDifference` cells wider.
Side sideTowards(const Grid& grid, Place from, Place to, int footprintDifference = 0) {
    const double offset = footprintDifference / 2.0;
    const PlanPoint here = grid.centre(from.cell());
    const PlanPoint there = grid.centre(to.cell());
    return grid.sideFacing({there.x - here.x + offset, there.y - here.y + offset});
}

bool hasItem(const BattleQueryCache& queryCache, const Battle& battle, int unit, int item, ItemUse use) {
    const std::vector<Item>& items = queryCache.getSpec(unit).items();
    return item >= 0 && item < std::ssize(items) && items[item].use == use && !battle.combatants[unit].used[item];
}

/// Somebody has made progress, so no team has reason to charge or to keep to a detour.
void resetStallCounters(Battle& battle) {
    std::ranges::fill(battle.hesitations, Hesitation{});
    if (std::exchange(battle.hasDetours, false)) {
        std::ranges::for_each(battle.combatants, [](CombatantState& combatant) { combatant.detouring = false; });
    }
}

/// `attacker` is the unit whose action this strike belongs to.
Blow resolveStrike(BattleQueryCache& queryCache, Battle& battle, int attacker, const Strike& strike, int target) {
    CombatantState& victim = battle.combatants[target];
    CombatantState& striker = battle.combatants[strike.striker];
    const CounterRng rng = battle.rng.of(battle.round).of(queryCache.getSpec(attacker).rngKey);
    const bool hit = rng.of(queryCache.getSpec(strike.striker).rngKey).under(strike.hitChance);
    const Blow blow{strike.striker, target, hit, hit ? std::min(strike.damage, victim.health) : 0};
    victim.health -= blow.damage;
    queryCache.getUnits().updateUnit(battle, target);
    striker.facing = sideTowards(queryCache.level().grid(), striker.place, victim.place,
                                 queryCache.getSpec(target).footprint - queryCache.getSpec(strike.striker).footprint);
    if (blow.damage > 0) {
        resetStallCounters(battle);
    }
    return blow;
}

InteractionKind getInteractionKind(const Level& level, const ObjectId& object) {
    return findObjectType(level, level.objects.at(object))->interaction.kind;
}

} // namespace

Battle beginBattle(BattleQueryCache& queryCache, CounterRng rng, int firstTeam) {
    Battle battle{.rng = rng, .firstTeam = firstTeam, .team = firstTeam};
    if (queryCache.roster().hasScenario) {
        battle.scenario.emplace(ScenarioState(queryCache.getInitialLevel()));
        queryCache.selectBoard(battle);
    }
    battle.combatants.reserve(queryCache.roster().specs.size());
    for (const CombatantSpec& spec : queryCache.roster().specs) {
        const auto weapon = std::ranges::find(spec.items(), ItemUse::Weapon, &Item::use);
        battle.combatants.push_back(
            {.place = spec.unit->place,
             .facing = spec.unit->facing,
             .health = spec.type->loadout.health,
             .weapon = weapon == spec.items().end() ? invalidIndex : static_cast<int>(weapon - spec.items().begin()),
             .status = spec.unit->isOnBoard() ? UnitStatus::Deployed : UnitStatus::Reserve});
    }
    battle.hesitations.resize(queryCache.roster().teams.size());
    queryCache.selectBoard(battle);
    handleRoundStart(queryCache, battle);
    beginTurn(queryCache, battle);
    if (isTurnOver(queryCache, battle)) {
        endTurn(queryCache, battle);
    }
    return battle;
}

Result<Route> move(BattleQueryCache& queryCache, Battle& battle, int unit, Place to) {
    queryCache.selectBoard(battle);
    CombatantState& combatant = battle.combatants[unit];
    if (combatant.stage != Stage::Ready) {
        return failure("has-moved", ESCARP_TR("this unit cannot move now"));
    }
    std::optional<Route> route = queryCache.route(battle, unit, to);
    if (!route) {
        return failure("out-of-range", ESCARP_TR("%1 is out of this unit's range"), {to.toString()});
    }
    if (route->steps.size() > 1) {
        combatant.facing =
            sideTowards(queryCache.level().grid(), route->steps[route->steps.size() - 2].state.place, to);
    }
    combatant.place = to;
    combatant.stage = Stage::Moved;
    queryCache.getUnits().updateUnit(battle, unit);
    const bool isDash = route->cost() > queryCache.getSpec(unit).type->move;
    if (route->steps.size() > 1) {
        handleMoveEnd(queryCache, battle, unit);
    }
    if (isDash || !combatant.isOnBoard()) {
        finishActing(queryCache, battle, unit);
    }
    return std::move(*route);
}

Result<void> equip(BattleQueryCache& queryCache, Battle& battle, int unit, int weapon) {
    if (!hasItem(queryCache, battle, unit, weapon, ItemUse::Weapon)) {
        return failure("no-weapon", ESCARP_TR("this unit has no such weapon"));
    }
    return mayAct(battle, unit).transform([&] { battle.combatants[unit].weapon = weapon; });
}

Result<std::vector<Blow>> attack(BattleQueryCache& queryCache, Battle& battle, int unit, int target) {
    if (Result<void> may = mayAct(battle, unit); !may) {
        return std::unexpected(std::move(may.error()));
    }
    queryCache.selectBoard(battle);
    const CombatantState& attacker = battle.combatants[unit];
    const CombatantState& victim = battle.combatants[target];
    const Node from = queryCache.getUnits().getNode(unit);
    if (!victim.isOnBoard() || queryCache.getSpec(target).alliance == queryCache.getSpec(unit).alliance ||
        attacker.weapon == invalidIndex ||
        !queryCache.hits(unit, attacker.weapon, from, target, queryCache.getUnits().getNode(target))) {
        return failure("no-target", ESCARP_TR("there is no such enemy in range of this unit's weapon"));
    }
    const Forecast expected = forecastSelected(queryCache, battle, unit, attacker.weapon, from, target);
    std::vector<Blow> blows;
    blows.reserve(3);
    for (const std::optional<Strike>& strike : {std::optional(expected.strike), expected.pincer, expected.counter}) {
        if (strike && victim.alive()) {
            blows.push_back(
                resolveStrike(queryCache, battle, unit, *strike, strike->striker == target ? unit : target));
        }
    }
    if (!battle.combatants[blows.back().target].alive()) {
        handleDefeat(queryCache, battle, blows.back().target, blows.back().striker);
    }
    finishActing(queryCache, battle, unit);
    return blows;
}

Result<void> checkInteraction(BattleQueryCache& queryCache, const Battle& battle, int unit, const ObjectId& object) {
    if (!battle.scenario) {
        return failure("not-usable", ESCARP_TR("\"%1\" cannot be used"), {object.text});
    }
    queryCache.selectBoard(battle);
    return battle.scenario->state.checkUsable(queryCache.getSpec(unit).unit->id, object)
        .and_then([&]() -> Result<void> {
            if (getInteractionKind(queryCache.level(), object) == InteractionKind::Attack &&
                battle.combatants[unit].weapon == invalidIndex) {
                return failure("no-weapon", ESCARP_TR("it takes a weapon to break \"%1\""), {object.text});
            }
            return {};
        });
}

bool reachesObject(BattleQueryCache& queryCache, int unit, int weapon, Place from, const ObjectId& object) {
    const Level& level = queryCache.level();
    if (!std::ranges::binary_search(queryCache.getInteractionPositions(unit, object), from)) {
        return false;
    }
    const CombatantSpec& spec = queryCache.getSpec(unit);
    return getInteractionKind(level, object) != InteractionKind::Attack ||
           (weapon != invalidIndex && canHitObject(queryCache.getEffects(), *spec.type, spec.items()[weapon].range,
                                                   from, level.objects.at(object)));
}

Result<int> interact(BattleQueryCache& queryCache, Battle& battle, int unit, const ObjectId& object) {
    if (Result<void> allowed =
            mayAct(battle, unit).and_then([&] { return checkInteraction(queryCache, battle, unit, object); });
        !allowed) {
        return std::unexpected(std::move(allowed.error()));
    }
    CombatantState& combatant = battle.combatants[unit];
    if (!reachesObject(queryCache, unit, combatant.weapon, combatant.place, object)) {
        return failure("out-of-reach", ESCARP_TR("\"%1\" is out of this unit's reach"), {object.text});
    }
    const Level& level = queryCache.level();
    if (const Place contact = getContactPlaces(level, level.objects.at(object)).back(); contact != combatant.place) {
        combatant.facing = sideTowards(level.grid(), combatant.place, contact);
    }
    int damage = 0;
    const bool takesDamage = getInteractionKind(level, object) == InteractionKind::Attack;
    const int health = getObjectHealth(battle, object);
    if (takesDamage) {
        damage = std::min(getObjectDamage(queryCache.getSpec(unit), combatant.weapon), health);
        battle.scenario->objectDamage[object] += damage;
    }
    if (!takesDamage || damage == health) {
        battle.scenario->objectDamage.erase(object);
        handleUse(queryCache, battle, unit, object);
    }
    finishActing(queryCache, battle, unit);
    return damage;
}

Result<int> heal(BattleQueryCache& queryCache, Battle& battle, int unit, int vial) {
    queryCache.selectBoard(battle);
    CombatantState& combatant = battle.combatants[unit];
    const int lost = queryCache.getSpec(unit).type->loadout.health - combatant.health;
    if (!hasItem(queryCache, battle, unit, vial, ItemUse::Vial)) {
        return failure("no-vial", ESCARP_TR("this unit has no such vial left"));
    }
    if (lost == 0) {
        return failure("not-hurt", ESCARP_TR("this unit is not hurt"));
    }
    return mayAct(battle, unit).transform([&] {
        const int regained = std::min(lost, queryCache.getSpec(unit).items()[vial].amount);
        combatant.health += regained;
        combatant.used[vial] = true;
        finishActing(queryCache, battle, unit);
        return regained;
    });
}

Result<void> wait(BattleQueryCache& queryCache, Battle& battle, int unit) {
    queryCache.selectBoard(battle);
    return mayAct(battle, unit).transform([&] { finishActing(queryCache, battle, unit); });
}

void endTurn(BattleQueryCache& queryCache, Battle& battle) {
    Hesitation& hesitation = battle.hesitations[battle.team];
    hesitation = {hesitation.rounds + (hesitation.thisTurn ? 1 : 0)};
    queryCache.selectBoard(battle);
    for (bool passes = !battle.over; passes; passes = !battle.over && isTurnOver(queryCache, battle)) {
        const int next = (battle.team + 1) % static_cast<int>(queryCache.roster().teams.size());
        if (next == battle.firstTeam) {
            handleRoundEnd(queryCache, battle);
            if (battle.over) {
                return;
            }
            ++battle.round;
            handleRoundStart(queryCache, battle);
        }
        battle.team = next;
        beginTurn(queryCache, battle);
    }
}

} // namespace escarp::playtest
