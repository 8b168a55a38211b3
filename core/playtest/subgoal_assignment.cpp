#include "core/playtest/subgoal_assignment.h"

#include "core/playtest/strategy.h"
#include "core/playtest/subgoal_search.h"

#include <ranges>

namespace escarp::playtest {
namespace {

/// Follows a finished search back from the goals to the operators that can be carried out now.
class SubgoalAssigner {
public:
    SubgoalAssigner(BattleQueryCache& queryCache, Battle& battle, const PlanningProblem& problem,
                    const SubgoalSearch& search)
        : m_queryCache(queryCache), m_battle(battle), m_problem(problem), m_search(search),
          m_isVisited(problem.facts.size()) {}

    void assignSubgoals() {
        if (m_problem.goalFact != invalidIndex && m_search.getSupport(m_problem.goalFact).isSettled) {
            achieveFacts({m_problem.goalFact});
        }
        std::vector<std::vector<SubgoalSearch::Passage>> paths;
        for (const SubgoalSearch::Frontier& frontier : m_search.getFrontiers()) {
            const int node = frontier.goalNode != invalidIndex ? frontier.goalNode : frontier.fallbackNode;
            const auto index = static_cast<int>(paths.size());
            paths.push_back(node != invalidIndex && !frontier.units.empty() ? m_search.getPassages({index, node})
                                                                            : std::vector<SubgoalSearch::Passage>());
        }
        for (const bool isFirstPass : {true, false}) { // Each path's first barrier has priority.
            for (const std::vector<SubgoalSearch::Passage>& path : paths) {
                for (const SubgoalSearch::Passage& passage : path | std::views::take(isFirstPass ? 1 : INT_MAX)) {
                    achieveFacts(passage.barriers);
                }
            }
        }
        for (std::size_t index = 0; index < paths.size(); ++index) {
            if (!paths[index].empty()) {
                sendToBarrier(m_search.getFrontiers()[index].units, paths[index].front());
            }
        }
    }

private:
    bool isIdle(int unit) const { return m_battle.combatants[unit].subgoal.kind == SubgoalKind::None; }

    /// The operator at the start of the chain of implications that ends in `fact`, or `invalidIndex`.
    int findOperator(int fact) const {
        while (m_search.getSupport(fact).cause != invalidIndex) {
            fact = m_search.getSupport(fact).cause;
        }
        return m_search.getSupport(fact).action;
    }

    /// Depth first, in the order of `facts`.
    void achieveFacts(std::vector<int> facts) {
        std::ranges::reverse(facts);
        while (!facts.empty()) {
            const int fact = facts.back();
            facts.pop_back();
            const int action = m_isVisited[fact] ? invalidIndex : findOperator(fact);
            m_isVisited[fact] = true;
            if (action == invalidIndex) {
                continue;
            }
            std::vector<int> missing;
            for (const SubgoalSearch::Passage& passage : m_search.getPassages(m_search.getVisit(action))) {
                missing.append_range(passage.barriers);
            }
            missing.append_range(m_problem.operators[action].preconditions);
            if (missing.empty()) {
                assignOperator(action);
            }
            facts.append_range(std::views::reverse(missing));
        }
    }

    /// It goes to the nearest idle unit of the frontier that reached it; a fight goes to all of them.
    void assignOperator(int action) {
        const PlanningProblem::Operator& chosen = m_problem.operators[action];
        if (std::ranges::contains(m_assigned, chosen.subgoal)) {
            return;
        }
        const SubgoalSearch::Visit visit = m_search.getVisit(action);
        const std::vector<SubgoalSearch::Frontier>& frontiers = m_search.getFrontiers();
        const int owner = frontiers[visit.frontier].owner;
        std::vector<int> units = std::ranges::find_if(frontiers, [&](const SubgoalSearch::Frontier& frontier) {
                                     return std::ranges::contains(frontier.units, owner);
                                 })->units;
        std::erase_if(units, [&](int unit) { return !isIdle(unit) || !m_search.canPerform(unit, chosen); });
        const Cell target = frontiers[visit.frontier].graph->getPlace(visit.node).cell();
        std::ranges::sort(units, {}, [&](int unit) {
            return std::pair(m_queryCache.level().grid().distance(m_battle.combatants[unit].place.cell(), target),
                             unit);
        });
        for (const int unit : units | std::views::take(chosen.subgoal.kind == SubgoalKind::Defeat ? INT_MAX : 1)) {
            m_battle.combatants[unit].subgoal = chosen.subgoal;
        }
        if (!units.empty()) {
            m_assigned.push_back(chosen.subgoal);
        }
    }

    /// Idle units help with a fight for the barrier or with the barrier itself, and otherwise wait in front of it.
    void sendToBarrier(std::span<const int> units, const SubgoalSearch::Passage& passage) {
        const EntityReference& barrier = m_queryCache.getBarrierGraph().getBarriers()[passage.barriers.front()].target;
        int action = findOperator(passage.barriers.front());
        if (action != invalidIndex && !m_problem.operators[action].preconditions.empty()) {
            action = findOperator(m_problem.operators[action].preconditions.front());
        }
        const PlanningProblem::Operator* const first = action != invalidIndex ? &m_problem.operators[action] : nullptr;
        const bool isShared = first != nullptr && std::ranges::contains(m_assigned, first->subgoal) &&
                              (first->subgoal.kind == SubgoalKind::Defeat || first->subgoal.target == barrier);
        for (const int unit : units) {
            if (isIdle(unit)) {
                Subgoal& subgoal = m_battle.combatants[unit].subgoal;
                subgoal = isShared && m_search.canPerform(unit, *first)
                              ? first->subgoal
                              : Subgoal{SubgoalKind::Approach, barrier, passage.from};
                subgoal.isShared = true;
            }
        }
    }

    BattleQueryCache& m_queryCache;
    Battle& m_battle;
    const PlanningProblem& m_problem;
    const SubgoalSearch& m_search;
    std::vector<bool> m_isVisited; ///< By fact.
    std::vector<Subgoal> m_assigned;
};

void addUnitToSearch(BattleQueryCache& queryCache, const Battle& battle, SubgoalSearch& search, int unit,
                     bool seeksEnemies) {
    std::vector<Place> goals = queryCache.getSpec(unit).objective;
    if (goals.empty()) {
        goals = findWinningPositions(queryCache, unit);
    }
    if (goals.empty() && seeksEnemies) {
        goals = findEnemyPositions(queryCache, battle, unit, true);
    }
    search.addUnit(unit, goals);
}

} // namespace

void updateSubgoals(BattleQueryCache& queryCache, Battle& battle, int alliance) {
    const int maxPlanAge = plansEveryRound(battle) ? 1 : 5;
    const auto [entry, isNew] = battle.scenario->planningRounds.try_emplace(alliance, battle.round);
    if (!isNew && battle.round - entry->second < maxPlanAge) {
        return;
    }
    entry->second = battle.round;
    std::vector<int> units;
    for (int unit = 0; unit < std::ssize(battle.combatants); ++unit) {
        if (const CombatantSpec& spec = queryCache.getSpec(unit); spec.alliance == alliance) {
            battle.combatants[unit].subgoal = {};
            if (battle.combatants[unit].isOnBoard() && spec.unit->orders != Orders::Hold) {
                units.push_back(unit);
            }
        }
    }
    const PlanningProblem problem = createPlanningProblem(queryCache, battle, alliance);
    if (problem.facts.empty()) {
        return;
    }
    const bool seeksEnemies = !isDefending(queryCache.roster(), alliance) || isBreached(queryCache, battle, alliance);
    SubgoalSearch search(queryCache, battle, problem, seeksEnemies);
    for (const int unit : units) {
        addUnitToSearch(queryCache, battle, search, unit, seeksEnemies);
    }
    search.run();
    SubgoalAssigner(queryCache, battle, problem, search).assignSubgoals();
}

} // namespace escarp::playtest
