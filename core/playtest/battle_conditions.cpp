#include "core/playtest/battle_conditions.h"

namespace escarp::playtest {
namespace {

/// On the board, or due and waiting for room.
bool isInPlay(const CombatantState& combatant) {
    return combatant.alive() && combatant.status != UnitStatus::Reserve && combatant.status != UnitStatus::Escaped;
}

/// Whether a unit in reserve has a turn to arrive on, or an event that can still spawn it.
bool canArrive(const Battle& battle, const Unit& unit) {
    const ScenarioState& state = battle.scenario->state;
    const auto spawnsUnit = [&](const EventAction& action) {
        return action.kind == ActionKind::Spawn && action.group == unit.group;
    };
    if (unit.group.empty()) {
        return unit.arrivalTurn <= state.getLevel().rules.combat.turnLimit;
    }
    return std::ranges::any_of(state.getLevel().settings.scenario.events, [&](const ScenarioEvent& event) {
        return canFire(state, event) && std::ranges::any_of(event.actions, spawnsUnit);
    });
}

struct TeamStatus {
    bool hasUnitInPlay = false;
    bool hasReserves = false;
    bool hasAppeared = false; ///< One of its units has been in play.
    bool hasEscapedUnit = false;
};

std::vector<TeamStatus> getTeamStatuses(const Roster& roster, const Battle& battle) {
    std::vector<TeamStatus> teams(roster.teams.size());
    for (std::size_t unit = 0; unit < battle.combatants.size(); ++unit) {
        const CombatantState& combatant = battle.combatants[unit];
        TeamStatus& team = teams[roster.specs[unit].team];
        team.hasUnitInPlay |= isInPlay(combatant);
        team.hasAppeared |= combatant.status != UnitStatus::Reserve;
        team.hasEscapedUnit |= combatant.status == UnitStatus::Escaped;
        team.hasReserves = team.hasReserves ||
                           (combatant.status == UnitStatus::Reserve && canArrive(battle, *roster.specs[unit].unit));
    }
    return teams;
}

/// It scans from both ends, because units of one team often have adjacent ids.
bool hasOpponentsInPlay(const Roster& roster, const Battle& battle) {
    const auto first = std::ranges::find_if(battle.combatants, isInPlay) - battle.combatants.begin();
    for (auto last = std::ssize(battle.combatants) - 1; last > first; --last) {
        if (isInPlay(battle.combatants[last]) && roster.specs[last].alliance != roster.specs[first].alliance) {
            return true;
        }
    }
    return false;
}

/// An alliance wins when its enemies have no units left or to come. One that wins by rout does not wait for the
/// reserves of a team that has appeared, unless one of that team has escaped.
std::optional<Outcome> findRout(const Roster& roster, const Battle& battle) {
    if (hasOpponentsInPlay(roster, battle)) {
        return std::nullopt;
    }
    const std::vector<TeamStatus> teams = getTeamStatuses(roster, battle);
    for (int alliance = 0; alliance < std::ssize(teams); ++alliance) {
        const bool ignoresReserves = roster.winsByRout(alliance);
        bool hasUnitInPlay = false;
        bool hasUnits = false;
        bool hasEnemies = false;
        bool isEnemyInPlay = false;
        bool isEnemyToAppear = false;
        bool hasEnemyReserves = false;
        for (int team = 0; team < std::ssize(teams); ++team) {
            const TeamStatus& status = teams[team];
            const bool isEnemy = roster.alliances[team] != alliance;
            hasUnitInPlay |= !isEnemy && status.hasUnitInPlay;
            hasUnits |= !isEnemy && (status.hasUnitInPlay || status.hasReserves);
            hasEnemies |= isEnemy && status.hasAppeared;
            isEnemyInPlay |= isEnemy && status.hasUnitInPlay;
            isEnemyToAppear |= isEnemy && status.hasReserves && (!status.hasAppeared || status.hasEscapedUnit);
            hasEnemyReserves |= isEnemy && status.hasReserves;
        }
        if (hasUnits && hasEnemies && !isEnemyInPlay && !isEnemyToAppear &&
            (!hasEnemyReserves || (ignoresReserves && hasUnitInPlay))) {
            return Outcome{alliance, OutcomeKind::Rout};
        }
    }
    return std::nullopt;
}

bool hasEscaped(const Roster& roster, const Battle& battle, const ConditionSpec& condition) {
    if (condition.unit != invalidIndex) {
        return battle.combatants[condition.unit].status == UnitStatus::Escaped;
    }
    int escapedCount = 0;
    int remainingCount = 0;
    for (std::size_t unit = 0; unit < battle.combatants.size(); ++unit) {
        if (roster.specs[unit].team == condition.team) {
            escapedCount += battle.combatants[unit].status == UnitStatus::Escaped ? 1 : 0;
            remainingCount += isInPlay(battle.combatants[unit]) ? 1 : 0;
        }
    }
    return condition.source->count > 0 ? escapedCount >= condition.source->count
                                       : escapedCount > 0 && remainingCount == 0;
}

/// The alliance that has broken a `Protect` condition, or `invalidIndex`.
int findViolator(const Roster& roster, const Battle& battle, const ConditionSpec& condition,
                 const ConditionContext& context) {
    const auto isEnemy = [&](int unit) {
        return unit != invalidIndex && roster.specs[unit].alliance != condition.alliance;
    };
    if (condition.targetUnit != invalidIndex) {
        if (battle.combatants[condition.targetUnit].alive()) {
            return invalidIndex;
        }
        // A unit of another alliance can be protected too, and then its defeat by the protector loses.
        const auto enemy =
            std::ranges::find_if(roster.alliances, [&](int other) { return other != condition.alliance; });
        return isEnemy(context.actor) ? roster.specs[context.actor].alliance : *enemy;
    }
    for (const ObjectUse& use : context.objectUses) {
        if (const int user = roster.findUnit(use.unit);
            use.object == condition.source->target.getId<GameObject>() && isEnemy(user)) {
            return roster.specs[user].alliance;
        }
    }
    return isEnemy(context.actor) && coversConditionTile(condition, context.enteredPlaces)
               ? roster.specs[context.actor].alliance
               : invalidIndex;
}

/// The alliance that wins by `condition` now, or `invalidIndex`.
int findWinner(const Roster& roster, const Battle& battle, const ConditionSpec& condition,
               const ConditionContext& context) {
    bool isMet = false;
    switch (condition.source->kind) {
    case ConditionKind::Rout:
        break;
    case ConditionKind::Defeat:
        isMet = !battle.combatants[condition.targetUnit].alive();
        break;
    case ConditionKind::Seize:
        isMet = coversConditionTile(condition, context.enteredPlaces) && isSubjectOf(roster, condition, context.actor);
        break;
    case ConditionKind::Escape:
        isMet = hasEscaped(roster, battle, condition);
        break;
    case ConditionKind::Survive:
        isMet = context.isRoundEnd && battle.round >= condition.source->turn;
        break;
    case ConditionKind::Protect:
        return findViolator(roster, battle, condition, context);
    }
    return isMet ? condition.alliance : invalidIndex;
}

} // namespace

bool isSubjectOf(const Roster& roster, const ConditionSpec& condition, int unit) {
    const ConditionKind kind = condition.source->kind;
    const bool isOfTeam = roster.specs[unit].team == condition.team;
    if (kind == ConditionKind::Seize) {
        return condition.unit == invalidIndex ? isOfTeam : condition.unit == unit;
    }
    return kind == ConditionKind::Escape && (isOfTeam || condition.unit == unit);
}

bool coversConditionTile(const ConditionSpec& condition, std::span<const Place> places) {
    return std::ranges::any_of(places,
                               [&](Place place) { return std::ranges::binary_search(condition.places, place); });
}

bool canFire(const ScenarioState& state, const ScenarioEvent& event) {
    return event.repeats || !state.getFiredEvents().contains(event.id);
}

std::optional<Outcome> findOutcome(const Roster& roster, const Battle& battle, const ConditionContext& context) {
    if (battle.scenario) {
        const ScenarioState& state = battle.scenario->state;
        if (const std::optional<Diagnostic>& error = state.getError()) {
            return Outcome{.kind = OutcomeKind::EventCycle, .events = error->arguments.front()};
        }
        if (const std::optional<EventEnding>& ending = state.getEnding()) {
            return Outcome{.winner = roster.findAlliance(state.getLevel(), ending->winner),
                           .kind = OutcomeKind::Event,
                           .events = ending->event.text};
        }
    }
    for (const ConditionSpec& condition : roster.conditions) {
        if (const int winner = findWinner(roster, battle, condition, context); winner != invalidIndex) {
            return Outcome{winner, OutcomeKind::Condition, condition.index};
        }
    }
    return findRout(roster, battle);
}

} // namespace escarp::playtest
