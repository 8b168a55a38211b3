#include "core/playtest/ai.h"

#include "core/playtest/action_planner.h"
#include "core/playtest/subgoal_assignment.h"

namespace escarp::playtest {
namespace {

/// The part of `plan` after its move.
Result<void> performAction(BattleQueryCache& queryCache, Battle& battle, const Plan& plan, ActionResult& actionResult) {
    const auto equipWeapon = [&] {
        return plan.item != invalidIndex ? equip(queryCache, battle, plan.unit, plan.item) : Result<void>();
    };
    if (!plan.object.empty()) {
        return equipWeapon().and_then([&] {
            return interact(queryCache, battle, plan.unit, plan.object).transform([&](int damage) {
                actionResult.objectDamage = damage;
            });
        });
    }
    if (plan.target != invalidIndex) {
        return equip(queryCache, battle, plan.unit, plan.item).and_then([&] {
            const Forecast expected = forecast(queryCache, battle, plan.unit, plan.item, plan.to, plan.target);
            return attack(queryCache, battle, plan.unit, plan.target).transform([&](std::vector<Blow> blows) {
                actionResult.forecast = expected;
                actionResult.blows = std::move(blows);
            });
        });
    }
    return heal(queryCache, battle, plan.unit, plan.item).transform([&](int regained) {
        actionResult.healed = regained;
    });
}

} // namespace

Plan decide(BattleQueryCache& queryCache, const Battle& battle, int unit) {
    queryCache.selectBoard(battle);
    queryCache.trim();
    LongPath longPath = battle.combatants[unit].longPath;
    return ActionPlanner(queryCache, battle, unit, longPath).plan();
}

Result<ActionResult> carryOut(BattleQueryCache& queryCache, Battle& battle, const Plan& plan, bool finishes) {
    ActionResult actionResult{plan};
    const bool moves = plan.to != battle.combatants[plan.unit].place;
    if (moves) {
        Result<Route> route = move(queryCache, battle, plan.unit, plan.to);
        if (!route) {
            return std::unexpected(std::move(route.error()));
        }
        actionResult.route = std::move(*route);
    }
    const bool acts = plan.item != invalidIndex || plan.target != invalidIndex || !plan.object.empty();
    const bool hasFinished = moves && battle.combatants[plan.unit].stage != Stage::Moved;
    Result<void> result;
    if (acts) {
        result = performAction(queryCache, battle, plan, actionResult);
    } else if (finishes && !hasFinished) {
        result = wait(queryCache, battle, plan.unit);
    }
    if (!result && moves && battle.scenario) { // What the move triggered has made the action impossible.
        actionResult.plan = {.unit = plan.unit, .reason = Reason::IsInterrupted, .to = plan.to};
        return actionResult;
    }
    return result.transform([&] { return std::move(actionResult); });
}

ActionResult playNext(BattleQueryCache& queryCache, Battle& battle) {
    queryCache.selectBoard(battle);
    if (battle.scenario) {
        updateSubgoals(queryCache, battle, queryCache.roster().alliances[battle.team]);
    }
    queryCache.trim();
    const int unit = queryCache.getUnits().findNextUnit(queryCache.roster(), battle);
    const Plan plan = ActionPlanner(queryCache, battle, unit, battle.combatants[unit].longPath).plan();
    battle.hesitations[battle.team].thisTurn |=
        plan.reason == Reason::StepsBack || plan.reason == Reason::HangsBack || plan.reason == Reason::AvoidsDefeat;
    battle.combatants[plan.unit].detouring |= plan.detours;
    battle.hasDetours |= plan.detours;
    return carryOut(queryCache, battle, plan).value(); // The AI plans only what the rules allow.
}

} // namespace escarp::playtest
