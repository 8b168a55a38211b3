#include "core/playtest/subgoal_search.h"

#include "core/model/object_queries.h"
#include "core/playtest/battle_scenario.h"
#include "core/playtest/strategy.h"

namespace escarp::playtest {
namespace {

constexpr int timePerTurn = BarrierGraph::timePerTurn;

/// Saturates well below the range of `int`.
int addTime(int time, std::int64_t duration) {
    return static_cast<int>(std::min<std::int64_t>(time + duration, INT_MAX / 2));
}

std::uint64_t getLabelKey(SubgoalSearch::Visit visit) {
    return static_cast<std::uint64_t>(visit.frontier + 1) << 32U | static_cast<std::uint32_t>(visit.node);
}

void setNodeFlag(std::vector<bool>& flags, int node) {
    flags.resize(std::max(flags.size(), static_cast<std::size_t>(node) + 1));
    flags[node] = true;
}

bool hasNodeFlag(const std::vector<bool>& flags, int node) {
    return node < std::ssize(flags) && flags[node];
}

} // namespace

SubgoalSearch::SubgoalSearch(BattleQueryCache& queryCache, const Battle& battle, const PlanningProblem& problem,
                             bool seeksEnemies)
    : m_queryCache(queryCache), m_battle(battle), m_problem(problem), m_seeksEnemies(seeksEnemies),
      m_supports(problem.facts.size()), m_visits(problem.operators.size()), m_waitingEdges(problem.facts.size()) {
    for (int action = 0; action < std::ssize(problem.operators); ++action) {
        if (!problem.operators[action].unit.empty()) {
            m_personalOperators.push_back(action);
        }
    }
    for (int fact = 0; fact < std::ssize(problem.facts); ++fact) {
        if (const std::optional<int> turns = problem.facts[fact].turnsToWait) {
            relaxFact(fact, {addTime(0, std::int64_t{*turns} * timePerTurn)});
        }
    }
}

bool SubgoalSearch::canPerform(int unit, const PlanningProblem::Operator& action) const {
    const Unit& candidate = *m_queryCache.getSpec(unit).unit;
    return (action.team.empty() || action.team == candidate.team) &&
           (action.unit.empty() || action.unit == candidate.id) && getActionTime(unit, action.subgoal) != INT_MAX;
}

// `INT_MAX` if the unit can do the target no damage.
int SubgoalSearch::getActionTime(int unit, const Subgoal& subgoal) const {
    int health = 1;
    int damage = 1;
    if (subgoal.kind == SubgoalKind::Defeat) {
        const int target = m_queryCache.roster().findUnit(subgoal.target.getId<Unit>());
        health = m_battle.combatants[target].health;
        damage = getMaxDamage(m_queryCache, m_battle, unit, target, m_battle.combatants[target].place);
    } else if (const Level& level = m_queryCache.level();
               subgoal.kind == SubgoalKind::Use &&
               findObjectType(level, *findObject(level, subgoal.target))->interaction.kind == InteractionKind::Attack) {
        const CombatantSpec& spec = m_queryCache.getSpec(unit);
        health = getObjectHealth(m_battle, subgoal.target.getId<GameObject>());
        damage = 0;
        for (int item = 0; item < std::ssize(spec.items()); ++item) {
            damage = std::max(damage, spec.items()[item].use == ItemUse::Weapon ? getObjectDamage(spec, item) : 0);
        }
    }
    return damage > 0 ? (health + damage - 1) / damage * timePerTurn : INT_MAX;
}

const SubgoalSearch::UnitClass& SubgoalSearch::getUnitClass(int unit) {
    const CombatantSpec& spec = m_queryCache.getSpec(unit);
    const std::size_t typeIndex = m_queryCache.getTypeIndex(unit);
    const auto [entry, isNew] = m_unitClasses.try_emplace({typeIndex, spec.unit->attack, spec.team});
    UnitClass& unitClass = entry->second;
    if (!isNew) {
        return unitClass;
    }
    unitClass.graph = &m_queryCache.getBarrierGraph().getTypeGraph(typeIndex, *spec.type);
    for (int action = 0; action < std::ssize(m_problem.operators); ++action) {
        for (const Place position :
             findSubgoalPositions(m_queryCache, m_battle, unit, m_problem.operators[action].subgoal)) {
            const int node = unitClass.graph->getNodeIndex(position);
            unitClass.operators.emplace_back(node, action);
            setNodeFlag(unitClass.hasOperators, node);
        }
    }
    std::ranges::sort(unitClass.operators);
    if (m_seeksEnemies) {
        for (const Place position : findEnemyPositions(m_queryCache, m_battle, unit, false)) {
            setNodeFlag(unitClass.isFallbackGoal, unitClass.graph->getNodeIndex(position));
        }
    }
    return unitClass;
}

void SubgoalSearch::addUnit(int unit, std::span<const Place> goals) {
    const CombatantSpec& spec = m_queryCache.getSpec(unit);
    const auto index = static_cast<int>(m_frontiers.size());
    Frontier& frontier = m_frontiers.emplace_back();
    frontier.owner = unit;
    frontier.units = {unit};
    frontier.unitClass = &getUnitClass(unit);
    frontier.graph = frontier.unitClass->graph;
    frontier.goals.assign_range(goals);
    sortUnique(frontier.goals);
    frontier.isMergeable = !spec.isVital && std::ranges::none_of(m_personalOperators, [&](int action) {
        return canPerform(unit, m_problem.operators[action]);
    });
    const Place start = m_battle.combatants[unit].place;
    m_frontiersByStart.emplace(start, index);
    const int node = frontier.graph->getNodeIndex(start);
    const int startTime = spec.isVital ? 2 * timePerTurn : 0; // Other units get the subgoals, unless far slower.
    getLabel({index, node}).time = startTime;
    enqueue(startTime, index, node);
}

SubgoalSearch::Frontier::Label& SubgoalSearch::getLabel(Visit visit) {
    std::uint32_t index = m_labelIndices.find(getLabelKey(visit));
    if (index == movement::IntegerMap::missing) {
        index = static_cast<std::uint32_t>(m_labels.size());
        m_labelIndices.insert(getLabelKey(visit), index);
        m_labels.emplace_back();
    }
    return m_labels[index];
}

const SubgoalSearch::Frontier::Label& SubgoalSearch::getLabel(Visit visit) const {
    return m_labels[m_labelIndices.find(getLabelKey(visit))];
}

void SubgoalSearch::enqueue(int time, int frontier, int index) {
    m_queue.push({static_cast<std::uint64_t>(time) << 32U | m_entryCount++, frontier, index});
}

void SubgoalSearch::relaxFact(int fact, Support support) {
    if (!m_supports[fact].isSettled && support.time < m_supports[fact].time) {
        m_supports[fact] = support;
        enqueue(support.time, invalidIndex, fact);
    }
}

void SubgoalSearch::relaxOperator(int action) {
    const PlanningProblem::Operator& candidate = m_problem.operators[action];
    const Visit visit = m_visits[action];
    if (visit.frontier == invalidIndex) {
        return;
    }
    int time = getLabel(visit).time;
    for (const int precondition : candidate.preconditions) {
        if (!m_supports[precondition].isSettled) {
            return;
        }
        time = std::max(time, m_supports[precondition].time);
    }
    const int duration = getActionTime(m_frontiers[visit.frontier].owner, candidate.subgoal);
    relaxFact(candidate.effect, {.time = addTime(time, duration), .action = action});
}

void SubgoalSearch::relaxEdge(Visit visit, int edgeIndex) {
    const BarrierGraph::Edge& edge = m_frontiers[visit.frontier].graph->expandNode(visit.node).edges[edgeIndex];
    const Frontier::Label source = getLabel(visit);
    int time = source.time;
    for (const int barrier : edge.barriers) {
        if (!m_supports[barrier].isSettled) {
            m_waitingEdges[barrier].emplace_back(visit, edgeIndex);
            return;
        }
        time = std::max(time, m_supports[barrier].time);
    }
    relaxLabel(visit, edgeIndex, edge.to, addTime(time, edge.time), source.isDirect && edge.barriers.empty());
}

void SubgoalSearch::relaxLabel(Visit source, int edgeIndex, int node, int time, bool isDirect) {
    if (Frontier::Label& label = getLabel({source.frontier, node}); time < label.time && !label.isSettled) {
        label = {time, source.node, edgeIndex, false, isDirect};
        enqueue(time, source.frontier, node);
    }
}

void SubgoalSearch::settleFact(int fact) {
    if (std::exchange(m_supports[fact].isSettled, true)) {
        return;
    }
    for (const int consequence : m_problem.facts[fact].consequences) {
        relaxFact(consequence, {.time = m_supports[fact].time, .cause = fact});
    }
    for (const int action : m_problem.facts[fact].operators) {
        relaxOperator(action);
    }
    for (const auto& [visit, edgeIndex] : std::exchange(m_waitingEdges[fact], {})) {
        relaxEdge(visit, edgeIndex);
    }
}

// `frontier` has found a direct path to the start of `other`. Like units with paths both ways need only one search.
void SubgoalSearch::mergeFrontiers(int frontier, int other) {
    const auto [first, second] = std::minmax(frontier, other);
    Frontier& kept = m_frontiers[first];
    Frontier& merged = m_frontiers[second];
    if (first == second || kept.units.empty() || merged.units.empty() || kept.graph != merged.graph ||
        !kept.isMergeable || !merged.isMergeable) {
        return;
    }
    m_directPaths.emplace(frontier, other);
    if (m_directPaths.contains({other, frontier}) &&
        m_queryCache.getSpec(kept.owner).team == m_queryCache.getSpec(merged.owner).team &&
        kept.goals == merged.goals) {
        kept.units.append_range(std::exchange(merged.units, {}));
    }
}

void SubgoalSearch::settleNode(Visit visit) {
    Frontier& frontier = m_frontiers[visit.frontier];
    getLabel(visit).isSettled = true;
    const Frontier::Label label = getLabel(visit);
    const BarrierGraph::Node& node = frontier.graph->expandNode(visit.node);
    for (int edgeIndex = 0; edgeIndex < std::ssize(node.edges); ++edgeIndex) {
        if (const BarrierGraph::Edge& edge = node.edges[edgeIndex]; edge.barriers.empty()) {
            relaxLabel(visit, edgeIndex, edge.to, addTime(label.time, edge.time), label.isDirect);
        } else {
            relaxEdge(visit, edgeIndex);
        }
    }
    if (!node.canStop) {
        return;
    }
    const UnitClass& unitClass = *frontier.unitClass;
    if (frontier.goalNode == invalidIndex && std::ranges::binary_search(frontier.goals, node.place)) {
        frontier.goalNode = visit.node;
    }
    if (frontier.fallbackNode == invalidIndex && hasNodeFlag(unitClass.isFallbackGoal, visit.node)) {
        frontier.fallbackNode = visit.node;
    }
    if (hasNodeFlag(unitClass.hasOperators, visit.node)) {
        for (const auto& [position, action] :
             std::ranges::equal_range(unitClass.operators, visit.node, {}, &std::pair<int, int>::first)) {
            if (m_visits[action].frontier == invalidIndex && canPerform(frontier.owner, m_problem.operators[action])) {
                m_visits[action] = visit;
                relaxOperator(action);
            }
        }
    }
    if (!label.isDirect || !frontier.isMergeable) {
        return;
    }
    if (const auto other = m_frontiersByStart.find(node.place); other != m_frontiersByStart.end()) {
        mergeFrontiers(visit.frontier, other->second);
    }
}

bool SubgoalSearch::isFinished() {
    const auto isDone = [](const Frontier& frontier) {
        return frontier.units.empty() || frontier.goalNode != invalidIndex ||
               (frontier.goals.empty() &&
                (frontier.unitClass->isFallbackGoal.empty() || frontier.fallbackNode != invalidIndex));
    };
    while (m_finishedCount < m_frontiers.size() && isDone(m_frontiers[m_finishedCount])) {
        ++m_finishedCount;
    }
    return m_finishedCount == m_frontiers.size() &&
           (m_problem.goalFact == invalidIndex || m_supports[m_problem.goalFact].isSettled);
}

void SubgoalSearch::run() {
    for (std::size_t settledCount = 0; !m_queue.empty() && settledCount < maxSettledCount && !isFinished();) {
        const Entry entry = m_queue.top();
        m_queue.pop();
        if (entry.frontier == invalidIndex) {
            settleFact(entry.index);
        } else if (const Visit visit{entry.frontier, entry.index};
                   !m_frontiers[entry.frontier].units.empty() && !getLabel(visit).isSettled) {
            settleNode(visit);
            ++settledCount;
        }
    }
}

std::vector<SubgoalSearch::Passage> SubgoalSearch::getPassages(Visit visit) const {
    const Frontier& frontier = m_frontiers[visit.frontier];
    std::vector<Passage> passages;
    for (const Frontier::Label* label = &getLabel(visit); !label->isDirect;
         label = &getLabel({visit.frontier, label->parent})) {
        const BarrierGraph::Node& parent = frontier.graph->expandNode(label->parent);
        if (const BarrierGraph::Edge& edge = parent.edges[label->edge]; !edge.barriers.empty()) {
            passages.push_back({parent.place, edge.barriers});
        }
    }
    std::ranges::reverse(passages);
    return passages;
}

} // namespace escarp::playtest
