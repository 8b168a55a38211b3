#include "core/playtest/planning_problem.h"

#include "core/edit/entity_search.h"
#include "core/model/object_queries.h"
#include "core/playtest/battle_conditions.h"

namespace escarp::playtest {
namespace {

/// Works backwards from the barriers and the goal, so that it lists only the operators that lead to one.
class ProblemBuilder {
public:
    ProblemBuilder(BattleQueryCache& queryCache, const Battle& battle, int alliance)
        : m_roster(queryCache.roster()), m_battle(battle), m_state(battle.scenario->state), m_level(m_state.getLevel()),
          m_events(m_level.settings.scenario.events), m_alliance(alliance) {
        for (const ObjectId& id : m_roster.interactiveObjects) {
            for (const EntityReference& target : getInteractionState(m_level, m_level.objects.at(id)).targets) {
                m_switchesByTarget.emplace(target, id);
            }
        }
    }

    PlanningProblem build(const std::vector<Barrier>& barriers) {
        m_problem.facts.resize(barriers.size());
        for (int index = 0; index < std::ssize(barriers); ++index) {
            for (const Barrier::Assignment& assignment : barriers[index].assignments) {
                addImplication({FactKind::Assigned, barriers[index].target, assignment.key, assignment.value}, index);
            }
            for (const int event : barriers[index].events) {
                addImplication({.kind = FactKind::Fired, .event = event}, index);
            }
        }
        addGoal();
        while (!m_unexpanded.empty()) {
            const auto [key, fact] = *m_unexpanded.back();
            m_unexpanded.pop_back();
            expandFact(key, fact);
        }
        return std::move(m_problem);
    }

private:
    enum class FactKind : std::uint8_t {
        Assigned, ///< The property `key` of `target` has changed to `value`.
        Held,     ///< A unit of the alliance holds the object `target`.
        Fired,
    };
    struct FactKey {
        FactKind kind = FactKind::Assigned;
        EntityReference target{};
        std::string key{};
        PropertyValue value{};
        int event = 0;

        auto operator<=>(const FactKey&) const = default;
    };

    int addFact() {
        m_problem.facts.emplace_back();
        return static_cast<int>(m_problem.facts.size()) - 1;
    }

    int getFact(FactKey key) {
        const auto [entry, added] = m_factIndices.try_emplace(std::move(key));
        if (added) {
            entry->second = addFact();
            m_unexpanded.push_back(&*entry);
        }
        return entry->second;
    }

    void addImplication(FactKey cause, int consequence) {
        const int fact = getFact(std::move(cause));
        m_problem.facts[fact].consequences.push_back(consequence);
    }

    void addOperator(PlanningProblem::Operator added) {
        for (const int precondition : added.preconditions) {
            m_problem.facts[precondition].operators.push_back(static_cast<int>(m_problem.operators.size()));
        }
        m_problem.operators.push_back(std::move(added));
    }

    int getGoalFact() {
        return m_problem.goalFact = m_problem.goalFact == invalidIndex ? addFact() : m_problem.goalFact;
    }

    bool isEnemy(int unit) const { return unit != invalidIndex && m_roster.specs[unit].alliance != m_alliance; }

    void addGoal() {
        std::set<std::string> enemyGroups;
        bool isEnemyOnBoard = false;
        for (int unit = 0; unit < std::ssize(m_roster.specs); ++unit) {
            isEnemyOnBoard |= isEnemy(unit) && m_battle.combatants[unit].isOnBoard();
            if (isEnemy(unit) && m_battle.combatants[unit].status == UnitStatus::Reserve) {
                enemyGroups.insert(m_roster.specs[unit].unit->group);
            }
        }
        const bool needsEnemies = !isEnemyOnBoard && m_roster.winsByRout(m_alliance);
        const auto isGoal = [&](const EventAction& action) {
            return action.kind == ActionKind::EndBattle
                       ? m_roster.findAlliance(m_level, action.team) == m_alliance
                       : action.kind == ActionKind::Spawn && needsEnemies && enemyGroups.contains(action.group);
        };
        for (int event = 0; event < std::ssize(m_events); ++event) {
            if (std::ranges::any_of(m_events[event].actions, isGoal)) {
                addImplication({.kind = FactKind::Fired, .event = event}, getGoalFact());
            }
        }
        for (const ConditionSpec& condition : m_roster.conditions) {
            if (condition.source->kind == ConditionKind::Protect && condition.alliance != m_alliance &&
                findObject(m_level, condition.source->target) != nullptr) {
                addUseOperator(condition.source->target, {.effect = getGoalFact()});
            }
        }
    }

    void addDefeatOperator(const EntityReference& target, PlanningProblem::Operator base) {
        const int unit = m_roster.findUnit(target.getId<Unit>());
        if (isEnemy(unit) && m_battle.combatants[unit].isOnBoard()) {
            base.subgoal = {SubgoalKind::Defeat, target};
            addOperator(std::move(base));
        }
    }

    bool isHeldByAlliance(const EntityReference& key) const {
        const GameObject* const object = findObject(m_level, key);
        const int holder = object != nullptr
                               ? m_roster.findUnit(getInteractionState(m_level, *object).holder.getId<Unit>())
                               : invalidIndex;
        return holder != invalidIndex && !isEnemy(holder) && m_battle.combatants[holder].status != UnitStatus::Reserve;
    }

    bool isProtectedByAlliance(const EntityReference& target) const {
        return std::ranges::any_of(m_roster.conditions, [&](const ConditionSpec& condition) {
            return condition.source->kind == ConditionKind::Protect && condition.alliance == m_alliance &&
                   condition.source->target == target;
        });
    }

    /// Adds what makes a unit use or receive the object `target`, which for a held one is to use or defeat its holder.
    void addUseOperator(const EntityReference& target, PlanningProblem::Operator base, bool isHolder = false) {
        const GameObject* const object = findObject(m_level, target);
        const InteractionState state = object != nullptr ? getInteractionState(m_level, *object) : InteractionState();
        if (!state.holder.empty()) {
            if (!isHolder) {
                addDefeatOperator(state.holder, base);
                addUseOperator(state.holder, std::move(base), true);
            }
            return;
        }
        if (object == nullptr || state.kind == InteractionKind::None ||
            (state.isUsed && !hasUnclaimedContents(m_level, *object)) ||
            (!object->team.empty() && m_roster.findAlliance(m_level, object->team) != m_alliance) ||
            (state.kind == InteractionKind::Attack && isProtectedByAlliance(target))) {
            return;
        }
        base.subgoal = {state.kind == InteractionKind::Collect ? SubgoalKind::Enter : SubgoalKind::Use, target};
        if (isHolder && !state.isUsed && (state.isSealed || !state.lock.empty())) {
            // A switch or an event may open it instead.
            PlanningProblem::Operator afterOpening = base;
            afterOpening.preconditions.push_back(getFact({FactKind::Assigned, target, findStateKey(target), true}));
            addOperator(std::move(afterOpening));
        }
        if (state.isSealed && !state.isUsed) {
            base.preconditions.push_back(
                getFact({FactKind::Assigned, target, findObjectType(m_level, *object)->interaction.sealedKey, false}));
        }
        if (!state.lock.empty() && !state.isUsed && !isHeldByAlliance(state.lock)) {
            base.preconditions.push_back(getFact({FactKind::Held, state.lock}));
        }
        addOperator(std::move(base));
    }

    /// Empty if `reference` is no object with a state.
    std::string findStateKey(const EntityReference& reference) const {
        const GameObject* const object = findObject(m_level, reference);
        const ObjectType* const type = object != nullptr ? findObjectType(m_level, *object) : nullptr;
        return type != nullptr ? type->interaction.stateKey : std::string();
    }

    void expandAssignment(const FactKey& key, int fact) {
        for (int event = 0; event < std::ssize(m_events); ++event) {
            if (std::ranges::any_of(m_events[event].actions, [&](const EventAction& action) {
                    return action.kind == ActionKind::SetProperty && action.target == key.target &&
                           action.key == key.key && action.value == key.value;
                })) {
                addImplication({.kind = FactKind::Fired, .event = event}, fact);
            }
        }
        if (key.key.empty() || key.key != findStateKey(key.target) || key.value != PropertyValue(true)) {
            return;
        }
        addUseOperator(key.target, {.effect = fact});
        for (auto [entry, end] = m_switchesByTarget.equal_range(key.target); entry != end; ++entry) {
            const EntityReference source = EntityReference::to<GameObject>(entry->second);
            addImplication({FactKind::Assigned, source, findStateKey(source), true}, fact);
        }
    }

    void expandEvent(const ScenarioEvent& event, int fact) {
        const Trigger& trigger = event.trigger;
        PlanningProblem::Operator base{.effect = fact, .team = trigger.team, .unit = trigger.unit};
        switch (trigger.kind) {
        case TriggerKind::Turn:
            m_problem.facts[fact].turnsToWait = std::max(trigger.turn - m_battle.round, 1);
            break;
        case TriggerKind::Enter:
            base.subgoal = {SubgoalKind::Enter, trigger.target};
            addOperator(std::move(base));
            break;
        case TriggerKind::Use:
            addUseOperator(trigger.target, std::move(base));
            break;
        case TriggerKind::Defeat:
            addDefeatOperator(trigger.target, std::move(base));
            break;
        case TriggerKind::Change:
            addImplication({FactKind::Assigned, trigger.target, trigger.key, trigger.value}, fact);
            break;
        }
    }

    bool losesBattle(const ScenarioEvent& event) const {
        const auto ending = std::ranges::find(event.actions, ActionKind::EndBattle, &EventAction::kind);
        return ending != event.actions.end() && m_roster.findAlliance(m_level, ending->team) != m_alliance;
    }

    void expandFact(const FactKey& key, int fact) {
        if (key.kind == FactKind::Held) {
            addUseOperator(key.target, {.effect = fact});
        } else if (key.kind == FactKind::Fired) {
            if (canFire(m_state, m_events[key.event]) && !losesBattle(m_events[key.event])) {
                expandEvent(m_events[key.event], fact);
            }
        } else if (const GameObject* const object = findObject(m_level, key.target);
                   object == nullptr || resolveProperty(m_level, *object, key.key) != key.value) {
            expandAssignment(key, fact);
        }
    }

    const Roster& m_roster;
    const Battle& m_battle;
    const ScenarioState& m_state;
    const Level& m_level;
    const SharedList<ScenarioEvent>& m_events;
    int m_alliance;
    std::multimap<EntityReference, ObjectId> m_switchesByTarget;
    std::map<FactKey, int> m_factIndices;
    std::vector<const std::pair<const FactKey, int>*> m_unexpanded;
    PlanningProblem m_problem;
};

} // namespace

PlanningProblem createPlanningProblem(BattleQueryCache& queryCache, const Battle& battle, int alliance) {
    return ProblemBuilder(queryCache, battle, alliance).build(queryCache.getBarrierGraph().getBarriers());
}

} // namespace escarp::playtest
