#include "core/analysis/endpoints.h"
#include "core/analysis/order_search.h"
#include "core/analysis/scenario_checks.h"
#include "core/model/scenario_references.h"
#include "core/movement/barrier_text.h"
#include "core/scenario/scenario_state.h"

#include <utility>

namespace escarp {
namespace {

/// What a team must achieve: a win condition, or an objective region as a `Seize` with no `conditionIndex`.
struct TeamGoal {
    BattleCondition condition{};
    std::optional<std::size_t> conditionIndex{};
};

struct GoalFailure {
    Diagnostic reason{};
    ObjectId blocker{};
};

/// None if `isEnough` holds for the facts that need no blocker.
template <typename IsEnough>
std::optional<ObjectId> findBlocker(std::span<const ProgressionFact> facts, const IsEnough& isEnough) {
    for (const ProgressionFact& fact : facts) {
        if (isEnough(fact)) {
            return fact.blocker.empty() ? std::nullopt : std::optional(fact.blocker);
        }
    }
    return ObjectId();
}

bool isEntryCondition(const BattleCondition& condition) {
    return condition.kind == ConditionKind::Seize || condition.kind == ConditionKind::Escape;
}

class GoalCheck {
public:
    GoalCheck(const SolvedScenario& scenario, Problems& problems, const WorkProgress& progress)
        : m_scenario(scenario), m_level(scenario.level), m_problems(problems), m_progress(progress) {}

    void run() {
        std::vector<TeamGoal> goals = listGoals();
        while (!goals.empty() && !m_progress.cancelled()) {
            const TeamId team = goals.front().condition.team;
            const auto others = std::ranges::stable_partition(
                goals, [&](const TeamGoal& goal) { return m_level.settings.areAllies(goal.condition.team, team); });
            checkAlliance(team, std::span(goals.begin(), others.begin()));
            goals.erase(goals.begin(), others.begin());
        }
    }

private:
    std::vector<TeamGoal> listGoals() const {
        std::vector<TeamGoal> goals;
        const std::vector<BattleCondition>& conditions = m_level.settings.scenario.conditions;
        for (std::size_t index = 0; index < conditions.size(); ++index) {
            if (conditions[index].kind != ConditionKind::Protect && findConditionErrors(m_level, index).empty()) {
                goals.push_back({conditions[index], index});
            }
        }
        for (const auto& [id, region] : m_level.regions) {
            for (const Team& team : m_level.settings.teams) {
                const auto moves = [&](const Agent& agent) {
                    return agent.team == team.id && agent.type.move > Cost{};
                };
                if (region.kind == RegionKind::Objective &&
                    (region.team.empty() ? std::ranges::any_of(m_scenario.agents, moves) : region.team == team.id)) {
                    goals.push_back({{ConditionKind::Seize, team.id, EntityReference::to<Region>(id)}});
                }
            }
        }
        std::erase_if(goals, [&](const TeamGoal& goal) {
            return std::ranges::none_of(m_scenario.agents, [&](const Agent& agent) { return isGoalOf(goal, agent); });
        });
        return goals;
    }

    bool isGoalOf(const TeamGoal& goal, const Agent& agent) const {
        const BattleCondition& condition = goal.condition;
        if (isEntryCondition(condition) && !condition.unit.empty()) {
            return std::ranges::binary_search(agent.units, condition.unit);
        }
        return goal.conditionIndex ? m_level.settings.areAllies(agent.team, condition.team)
                                   : agent.team == condition.team;
    }

    std::optional<GoalFailure> findEntryFailure(const TeamGoal& goal, const Progression& progression) const {
        const BattleCondition& condition = goal.condition;
        const int needed =
            condition.kind == ConditionKind::Escape && condition.unit.empty() ? std::max(condition.count, 1) : 1;
        std::int64_t count = 0;
        const auto blocker = findBlocker(progression.entries.at(condition.target), [&](const ProgressionFact& fact) {
            if (const Agent& agent = m_scenario.agents[fact.agent]; isGoalOf(goal, agent)) {
                count += agent.zonePositions.empty() ? std::ssize(agent.units) : needed;
            }
            return count >= needed;
        });
        if (!blocker) {
            return std::nullopt;
        }
        if (!condition.unit.empty()) {
            return GoalFailure{phrase(ESCARP_TR("%2 cannot enter \"%1\""),
                                      {condition.target.id, getUnitName(m_level, m_level.units.at(condition.unit))}),
                               *blocker};
        }
        return GoalFailure{phrase(needed > 1 ? ESCARP_TR("fewer than %2 of its units can enter \"%1\"")
                                             : ESCARP_TR("none of its units can enter \"%1\""),
                                  {condition.target.id, std::to_string(needed)}),
                           *blocker};
    }

    std::optional<GoalFailure> findDefeatFailure(const BattleCondition& condition,
                                                 const Progression& progression) const {
        const auto canEscape = [&](const TeamId& team) {
            return std::ranges::any_of(m_level.settings.scenario.conditions, [&](const BattleCondition& other) {
                return other.kind == ConditionKind::Escape && m_level.settings.areAllies(other.team, team);
            });
        };
        for (std::size_t index = 0; index < m_scenario.agents.size(); ++index) {
            const Agent& agent = m_scenario.agents[index];
            const auto victim = std::ranges::find_if(agent.units, [&](const UnitId& id) {
                return condition.kind == ConditionKind::Defeat ? id == condition.target.getId<Unit>()
                                                               : m_level.units.at(id).isOnBoard();
            });
            if (victim == agent.units.end() || m_level.settings.areAllies(agent.team, condition.team) ||
                (condition.kind == ConditionKind::Rout && canEscape(agent.team))) {
                continue;
            }
            if (const auto blocker =
                    findBlocker(progression.defeats[index], [](const ProgressionFact&) { return true; })) {
                const Unit& unit = m_level.units.at(*victim);
                return GoalFailure{phrase(ESCARP_TR("no unit can attack %1 at %2"),
                                          {getUnitName(m_level, unit), unit.place.toString()}),
                                   *blocker};
            }
        }
        return std::nullopt;
    }

    std::optional<GoalFailure> findFailure(const TeamGoal& goal, const Progression& progression) const {
        const BattleCondition& condition = goal.condition;
        if (condition.kind != ConditionKind::Survive) {
            return isEntryCondition(condition) ? findEntryFailure(goal, progression)
                                               : findDefeatFailure(condition, progression);
        }
        if (condition.turn <= m_level.rules.combat.turnLimit) {
            return std::nullopt;
        }
        return GoalFailure{phrase(ESCARP_TR("it waits for turn %1, and the battle ends by turn %2"),
                                  {std::to_string(condition.turn), std::to_string(m_level.rules.combat.turnLimit)})};
    }

    /// The message has the team's name as `%1`, and for an objective the region's name as `%2`.
    void report(const TeamGoal& goal, Severity severity, const char* code, const char* message, Diagnostic cause) {
        const BattleCondition& condition = goal.condition;
        Diagnostic what{code, message, {nameIn(m_level.settings.teams, condition.team)}};
        if (!goal.conditionIndex) {
            what.arguments.push_back(m_level.regions.at(condition.target.getId<Region>()).name);
        }
        std::vector<Place> places =
            isEntryCondition(condition) ? getTargetPlaces(m_level, condition.target) : std::vector<Place>();
        sortUnique(places);
        Problem& problem = m_problems.emplace_back(
            places.empty() ? problemAt(getConditionAnchor(m_level, condition), severity, std::move(what))
                           : problemOver(std::move(places), severity, std::move(what)));
        problem.cause = std::move(cause);
        problem.subject = condition.team.text + '/' +
                          (goal.conditionIndex ? std::to_string(std::to_underlying(condition.kind)) + '/' : "") +
                          condition.target.id;
        problem.conditionIndex = goal.conditionIndex;
    }

    Diagnostic describeFailure(const TeamGoal& goal, const GoalFailure& failure) const {
        return describeBlocker(m_level, failure.blocker, goal.condition.team).value_or(failure.reason);
    }

    /// A cycle that the other teams can break is a problem only where it blocks a goal.
    void reportCycle(const Progression& own, const TeamGoal& goal, const ObjectId& blocker) {
        const auto stuck = std::ranges::find(own.stuckObjects, blocker, &StuckObject::id);
        if (stuck == own.stuckObjects.end() || !stuck->isCircular) {
            return;
        }
        Problem problem = describeStuckObject(m_level, *stuck);
        problem.severity = isEntryCondition(goal.condition) ? Severity::Error : Severity::Warning;
        if (std::ranges::none_of(m_problems, [&](const Problem& other) {
                return other.what.code == problem.what.code && other.subject == problem.subject;
            })) {
            m_problems.push_back(std::move(problem));
        }
    }

    void checkOrder(const TeamId& team, const Progression& own, std::span<const TeamGoal* const> goals) {
        std::vector<EntryGoal> entryGoals;
        entryGoals.reserve(goals.size());
        for (const TeamGoal* const goal : goals) {
            EntryGoal& entryGoal = entryGoals.emplace_back(goal->condition.target);
            for (const Agent& agent : m_scenario.agents) {
                if (isGoalOf(*goal, agent)) {
                    entryGoal.units.append_range(agent.units);
                }
            }
            std::ranges::sort(entryGoal.units);
        }
        for (const std::size_t index :
             findGoalsLostInEveryOrder(m_level, m_scenario.agents, team, own, entryGoals, m_progress)) {
            report(*goals[index], Severity::Warning, "dead-end",
                   goals[index]->conditionIndex ? ESCARP_TR("%1 cannot meet a win condition by itself")
                                                : ESCARP_TR("%1 cannot reach \"%2\" by itself"),
                   phrase(ESCARP_TR("every order of actions ends behind a one-way step, or after an event that closes "
                                    "the route or ends the battle")));
        }
    }

    void checkAlliance(const TeamId& team, std::span<const TeamGoal> goals) {
        const bool hasOtherTeams = std::ranges::any_of(
            m_scenario.agents, [&](const Agent& agent) { return !m_level.settings.areAllies(agent.team, team); });
        const std::optional<Progression> separate =
            hasOtherTeams
                ? std::optional(solveProgression(m_level, m_scenario.agents, team, m_progress, m_scenario.graphs))
                : std::nullopt;
        const Progression& own = separate ? *separate : m_scenario.progression;
        std::vector<const TeamGoal*> reachableGoals;
        for (const TeamGoal& goal : goals) {
            const std::optional<GoalFailure> ownFailure = findFailure(goal, own);
            if (!ownFailure) {
                reachableGoals.insert(reachableGoals.end(), isEntryCondition(goal.condition) ? 1 : 0, &goal);
            } else if (const std::optional<GoalFailure> failure = findFailure(goal, m_scenario.progression)) {
                if (goal.conditionIndex) { // `checkReach` reports an objective.
                    report(goal, Severity::Error, "unwinnable-condition",
                           ESCARP_TR("%1 can never meet a win condition"), describeFailure(goal, *failure));
                }
            } else {
                report(goal, Severity::Warning, "needs-other-team",
                       goal.conditionIndex ? ESCARP_TR("%1 can meet a win condition only if another team helps")
                                           : ESCARP_TR("%1 can reach \"%2\" only if another team helps"),
                       describeFailure(goal, *ownFailure));
                reportCycle(own, goal, ownFailure->blocker);
            }
        }
        checkOrder(team, own, reachableGoals);
    }

    const SolvedScenario& m_scenario;
    const Level& m_level;
    Problems& m_problems;
    const WorkProgress& m_progress;
};

} // namespace

void checkGoals(const SolvedScenario& scenario, Problems& problems, const WorkProgress& progress) {
    if (scenario.hasStarts) {
        GoalCheck(scenario, problems, progress).run();
    }
}

} // namespace escarp
