#include "core/analysis/progression_solver.h"
#include "core/model/entity_values.h"
#include "core/model/object_queries.h"
#include "core/scenario/scenario_state.h"

#include <utility>

namespace escarp {
namespace {

/// True if `value` was not yet in `values`.
template <typename Value>
bool appendUnique(std::vector<Value>& values, const Value& value) {
    const bool isNew = !std::ranges::contains(values, value);
    if (isNew) {
        values.push_back(value);
    }
    return isNew;
}

/// The value that the property has after it is set to `value`. None if that fails.
std::optional<PropertyValue> resolveAssignedValue(const Level& level, const EntityReference& target,
                                                  const std::string& key, const PropertyValue& value) {
    const Entity* const entity = level.findEntity(target);
    Entity changed = entity != nullptr ? *entity : Entity();
    if (!changed || !setEntityProperty(level, changed, key, value)) {
        return std::nullopt;
    }
    return resolveEntityProperties(level, changed).at(key);
}

} // namespace

void ProgressionSolver::indexObjects() {
    for (const auto& [id, object] : m_level.objects) {
        if (const ObjectType* const type = findObjectType(m_level, object)) {
            m_objectIndexes.emplace(id.text, static_cast<ObjectIndex>(m_objects.size()));
            m_objects.push_back({&object, type});
        }
    }
    for (ObjectIndex index = 0; index < m_objects.size(); ++index) {
        const Interaction& interaction = m_objects[index].type->interaction;
        m_objects[index].mayOpenWithoutUser =
            getValues(m_objects[index], interaction.stateKey).front() == PropertyValue(true);
        for (const std::string* const key : {&interaction.lockKey, &interaction.holderKey}) {
            if (!key->empty()) {
                indexValue(index, *key, getValues(m_objects[index], *key).front());
            }
        }
    }
}

void ProgressionSolver::indexEvents() {
    const Scenario& scenario = m_level.settings.scenario;
    for (std::uint32_t index = 0; index < scenario.events.size(); ++index) {
        const Trigger& trigger = scenario.events[index].trigger;
        const AgentIndex victim = findAgentIndex(trigger.target);
        if (trigger.kind == TriggerKind::Turn) {
            triggerEvent(index, invalidIndex);
        } else if (trigger.kind == TriggerKind::Defeat && victim != invalidIndex) {
            m_agentFacts[victim].isTarget = true;
            m_agentFacts[victim].defeatEvents.push_back(index);
        } else {
            m_triggers[{trigger.kind, trigger.target}].push_back(index);
        }
    }
    for (const BattleCondition& condition : scenario.conditions) {
        for (AgentIndex agent = 0; agent < m_agents.size(); ++agent) {
            const bool isRouted = condition.kind == ConditionKind::Rout &&
                                  !m_level.settings.areAllies(condition.team, m_agents[agent].team);
            if (isRouted || (condition.kind == ConditionKind::Defeat && findAgentIndex(condition.target) == agent)) {
                m_agentFacts[agent].isTarget = true;
            }
        }
    }
}

ProgressionSolver::ObjectIndex ProgressionSolver::findObjectIndex(const EntityReference& reference) const {
    const auto found = m_objectIndexes.find(reference.id);
    return reference.type.text == GameObject::typeId && found != m_objectIndexes.end() ? found->second : invalidIndex;
}

ProgressionSolver::AgentIndex ProgressionSolver::findAgentIndex(const EntityReference& reference) const {
    const auto found = m_agentIndexes.find(reference.getId<Unit>());
    return found != m_agentIndexes.end() ? found->second : invalidIndex;
}

void ProgressionSolver::addTask(TaskKind kind, std::uint32_t index) {
    if (kind != TaskKind::Object || !std::exchange(m_objects[index].isQueued, true)) {
        m_tasks.push({kind, index, m_cause});
    }
}

ProgressionFact ProgressionSolver::createFact(std::size_t agent) const {
    return {agent, m_forced != invalidIndex ? m_objects[m_forced].object->id : ObjectId()};
}

std::vector<PropertyValue> ProgressionSolver::getValues(const ObjectFacts& facts, const std::string& key) const {
    if (key.empty()) {
        return {std::monostate()};
    }
    const auto found = m_values.find({EntityReference::to<GameObject>(facts.object->id), key});
    return found != m_values.end()
               ? found->second.values
               : std::vector{resolveProperty(facts.type->properties, facts.object->properties, key)};
}

bool ProgressionSolver::canBeUnset(const ObjectFacts& facts, const std::string& key) const {
    return std::ranges::any_of(getValues(facts, key), [](const PropertyValue& value) {
        return value != PropertyValue(true) && !std::holds_alternative<EntityReference>(value);
    });
}

bool ProgressionSolver::canBeUsed(const ObjectFacts& facts) const {
    return !facts.users.empty() ||
           std::ranges::contains(getValues(facts, facts.type->interaction.stateKey), PropertyValue(true));
}

void ProgressionSolver::assignValue(const EntityReference& target, const std::string& key, const PropertyValue& value) {
    const ObjectIndex object = findObjectIndex(target);
    const auto [entry, isNew] = m_values.try_emplace({target, key});
    ValueSet& set = entry->second;
    if (isNew) {
        // `resolveUnitTypes` may have replaced the initial values of other entities, so any assignment changes those.
        set.values.push_back(object != invalidIndex ? resolveProperty(m_level, *m_objects[object].object, key)
                                                    : PropertyValue(UnknownValue()));
    }
    // An assignment of the initial value is a change only if there is another value to change from.
    const bool couldRevert = set.isInitialAssigned && set.values.size() > 1;
    set.isInitialAssigned = set.isInitialAssigned || value == set.values.front();
    if (appendUnique(set.values, value)) {
        onValueChanged(target, key, value);
    }
    if (!couldRevert && set.isInitialAssigned && set.values.size() > 1) {
        onValueChanged(target, key, PropertyValue(set.values.front()));
    }
}

void ProgressionSolver::onValueChanged(const EntityReference& target, const std::string& key,
                                       const PropertyValue& value) {
    if (const auto found = m_triggers.find({TriggerKind::Change, target}); found != m_triggers.end()) {
        for (const std::uint32_t event : found->second) {
            const Trigger& trigger = m_level.settings.scenario.events[event].trigger;
            if (trigger.key == key && resolveAssignedValue(m_level, target, key, trigger.value) == value) {
                triggerEvent(event, invalidIndex);
            }
        }
    }
    if (const ObjectIndex object = findObjectIndex(target); object != invalidIndex) {
        ObjectFacts& facts = m_objects[object];
        facts.hasChangedToUsed =
            facts.hasChangedToUsed || (key == facts.type->interaction.stateKey && value == PropertyValue(true));
        indexValue(object, key, value);
        if (const auto* const holder = std::get_if<EntityReference>(&value);
            holder != nullptr && key == facts.type->interaction.holderKey && findObjectIndex(*holder) != invalidIndex) {
            noteOpenWithoutUser(findObjectIndex(*holder)); // An event may refill it after its use.
        }
        addTask(TaskKind::Object, object);
    } else if (const AgentIndex agent = findAgentIndex(target); agent != invalidIndex && key == "group") {
        addTask(TaskKind::Agent, agent);
    }
}

void ProgressionSolver::indexValue(ObjectIndex object, const std::string& key, const PropertyValue& value) {
    const auto* const reference = std::get_if<EntityReference>(&value);
    if (reference == nullptr) {
        return;
    }
    const Interaction& interaction = m_objects[object].type->interaction;
    const ObjectIndex other = findObjectIndex(*reference);
    if (key == interaction.lockKey && other != invalidIndex) {
        m_objects[other].lockedObjects.push_back(object);
    }
    if (key != interaction.holderKey || interaction.kind != InteractionKind::Collect) {
        return;
    }
    if (other != invalidIndex) {
        m_objects[other].contents.push_back(object);
        addTask(TaskKind::Object, other);
    } else if (const AgentIndex agent = findAgentIndex(*reference); agent != invalidIndex) {
        addHolder(object, agent);
    }
}

void ProgressionSolver::noteOpener(ObjectIndex object) {
    ObjectFacts& facts = m_objects[object];
    if (!facts.isForced || facts.opener != invalidIndex) {
        return;
    }
    facts.opener = m_forced;
    std::set<ObjectIndex> seen{object, invalidIndex};
    for (ObjectIndex cause = m_cause; m_forced == object && seen.insert(cause).second; cause = m_objects[cause].cause) {
        if (m_objects[cause].type->interaction.kind != InteractionKind::Collect) {
            facts.cycle.push_back(m_objects[cause].object->id);
        }
    }
    std::ranges::reverse(facts.cycle);
}

void ProgressionSolver::markUsed(ObjectIndex object) {
    const ObjectFacts& facts = m_objects[object];
    const std::string& key = facts.type->interaction.stateKey;
    if (std::holds_alternative<bool>(getValues(facts, key).front())) {
        assignValue(EntityReference::to<GameObject>(facts.object->id), key, true);
    }
}

void ProgressionSolver::noteOpenWithoutUser(ObjectIndex object) {
    if (!std::exchange(m_objects[object].mayOpenWithoutUser, true)) {
        addTask(TaskKind::Object, object);
    }
}

bool ProgressionSolver::canUse(const ObjectFacts& facts, AgentIndex agent) const {
    const Interaction& interaction = facts.type->interaction;
    const auto isAllied = [&](const TeamId& team) { return m_level.settings.areAllies(team, m_agents[agent].team); };
    const auto isUnlockedBy = [&](const PropertyValue& lock) {
        const auto* const reference = std::get_if<EntityReference>(&lock);
        const ObjectIndex key = reference != nullptr ? findObjectIndex(*reference) : invalidIndex;
        return reference == nullptr ||
               (key != invalidIndex && std::ranges::any_of(m_objects[key].holders, [&](AgentIndex holder) {
                    return m_agentFacts[holder].isPresent && isAllied(m_agents[holder].team);
                }));
    };
    if (interaction.kind == InteractionKind::None || (!facts.object->team.empty() && !isAllied(facts.object->team))) {
        return false;
    }
    if (facts.mayOpenWithoutUser && !facts.contents.empty() && interaction.kind != InteractionKind::Collect &&
        std::ranges::contains(getValues(facts, interaction.stateKey), PropertyValue(true))) {
        return true;
    }
    return canBeUnset(facts, interaction.stateKey) && canBeUnset(facts, interaction.sealedKey) &&
           (interaction.kind != InteractionKind::Collect || canBeUnset(facts, interaction.holderKey)) &&
           std::ranges::any_of(getValues(facts, interaction.lockKey), isUnlockedBy);
}

void ProgressionSolver::useObject(ObjectIndex object, AgentIndex agent) {
    ObjectFacts& facts = m_objects[object];
    if (!appendUnique(facts.users, agent)) {
        return;
    }
    if (facts.type->interaction.kind == InteractionKind::Collect) {
        transferObject(object, agent);
    }
    markUsed(object);
    triggerEvents(TriggerKind::Use, EntityReference::to<GameObject>(facts.object->id), agent);
}

void ProgressionSolver::addHolder(ObjectIndex object, AgentIndex agent) {
    ObjectFacts& facts = m_objects[object];
    if (!appendUnique(facts.holders, agent)) {
        return;
    }
    if (facts.cause == invalidIndex && m_cause != object) {
        facts.cause = m_cause;
    }
    m_agentFacts[agent].heldObjects.push_back(object);
    m_agentFacts[agent].isTarget = true;
    addTask(TaskKind::Object, object);
    for (const ProgressionFact& defeat : m_result.defeats[agent]) {
        transferObject(object, static_cast<AgentIndex>(defeat.agent));
    }
}

void ProgressionSolver::transferObject(ObjectIndex object, AgentIndex agent) {
    const ObjectFacts& facts = m_objects[object];
    const EntityReference reference = EntityReference::to<GameObject>(facts.object->id);
    addHolder(object, agent);
    triggerEvents(TriggerKind::Use, reference, agent);
    if (const auto found = m_triggers.find({TriggerKind::Change, reference}); found != m_triggers.end()) {
        for (const std::uint32_t event : found->second) {
            const Trigger& trigger = m_level.settings.scenario.events[event].trigger;
            const auto* const holder = std::get_if<EntityReference>(&trigger.value);
            // Once a unit has held it, any assignment of the holder is a change.
            if (trigger.key == facts.type->interaction.holderKey &&
                (holder == nullptr || findAgentIndex(*holder) == agent || findAgentIndex(*holder) == invalidIndex)) {
                triggerEvent(event, invalidIndex);
            }
        }
    }
}

void ProgressionSolver::addUsers(ObjectIndex object) {
    ObjectFacts& facts = m_objects[object];
    const bool hasOneOutcome =
        facts.contents.empty() && facts.type->interaction.kind != InteractionKind::Collect && !facts.isForced &&
        !m_triggers.contains({TriggerKind::Use, EntityReference::to<GameObject>(facts.object->id)});
    if (hasOneOutcome && !facts.users.empty()) {
        return;
    }
    std::vector<AgentIndex> users = facts.visitors;
    if (!facts.isForced) {
        std::erase_if(users, [&](AgentIndex agent) { return std::ranges::contains(facts.users, agent); });
    }
    std::map<TeamId, bool> usableByTeam;
    std::erase_if(users, [&](AgentIndex agent) {
        const auto [isUsable, isNew] = usableByTeam.try_emplace(m_agents[agent].team);
        isUsable->second = isNew ? canUse(facts, agent) : isUsable->second;
        return !isUsable->second;
    });
    if (hasOneOutcome && !users.empty()) {
        users.erase(users.begin() + 1, users.end());
    }
    if (!users.empty()) {
        noteOpener(object);
    }
    if (facts.cause == invalidIndex && m_cause != object && (!users.empty() || facts.hasChangedToUsed)) {
        facts.cause = m_cause;
    }
    m_cause = object;
    for (const AgentIndex agent : users) {
        useObject(object, agent);
    }
}

void ProgressionSolver::updateObject(ObjectIndex object) {
    ObjectFacts& facts = m_objects[object];
    facts.isQueued = false;
    addUsers(object);
    m_cause = object;
    for (const ObjectIndex content : facts.contents) {
        std::ranges::for_each(facts.users, std::bind_front(&ProgressionSolver::transferObject, this, content));
    }
    for (const AgentIndex holder : facts.holders) {
        if (m_agentFacts[holder].isPresent && appendUnique(facts.holderTeams, m_agents[holder].team)) {
            std::ranges::for_each(facts.lockedObjects,
                                  std::bind_front(&ProgressionSolver::addTask, this, TaskKind::Object));
        }
    }
    for (const PropertyValue& targets :
         getValues(facts, facts.hasChangedToUsed ? facts.type->interaction.targetsKey : "")) {
        for (const EntityReference& reference : getReferences(targets)) {
            if (const ObjectIndex target = findObjectIndex(reference); target != invalidIndex && target != object) {
                noteOpener(target);
                noteOpenWithoutUser(target);
                markUsed(target);
            }
        }
    }
    updateEffect(object);
}

void ProgressionSolver::updateEffect(ObjectIndex object) {
    const ObjectFacts& facts = m_objects[object];
    if (facts.type->effects.empty()) {
        return;
    }
    std::vector<const ObjectEffect*> effects;
    std::map<std::string, std::vector<PropertyValue>> remainingValues; // That meet no earlier condition.
    bool isExhaustive = false;
    for (auto effect = facts.type->effects.begin(); effect != facts.type->effects.end() && !isExhaustive; ++effect) {
        auto& values =
            remainingValues.try_emplace(effect->conditionKey, getValues(facts, effect->conditionKey)).first->second;
        if (effect->conditionKey.empty() || std::erase(values, effect->conditionValue) > 0) {
            effects.push_back(&*effect);
            isExhaustive = effect->conditionKey.empty() || values.empty();
        }
    }
    const bool canBeHeld = facts.type->interaction.kind == InteractionKind::Collect &&
                           (!facts.holders.empty() || getValues(facts, facts.type->interaction.holderKey) !=
                                                          std::vector<PropertyValue>{std::monostate()});
    if (!isExhaustive || canBeHeld) {
        effects.push_back(nullptr);
    }
    if (effects.size() == 1 && !facts.isForced) {
        return;
    }
    std::optional<ObjectEffect> merged = facts.isForced && effects.size() == 1
                                             ? resolveOpenEffect(m_level, *facts.object)
                                             : mergeEffects(effects, facts.object->placement);
    const auto [entry, isNew] = m_effects.try_emplace(facts.object->id.text);
    if (isNew || entry->second != merged) {
        entry->second = std::move(merged);
        m_changedObjects.push_back(object);
    }
}

void ProgressionSolver::addDefeat(AgentIndex victor, AgentIndex victim) {
    m_result.defeats[victim].push_back(createFact(victor));
    for (const ObjectIndex object : std::vector(m_agentFacts[victim].heldObjects)) {
        transferObject(object, victor);
    }
    for (const std::uint32_t event : m_agentFacts[victim].defeatEvents) {
        triggerEvent(event, victor);
    }
}

void ProgressionSolver::addAgent(AgentIndex agent) {
    if (std::exchange(m_agentFacts[agent].isPresent, true)) {
        return;
    }
    for (const ObjectIndex object : m_agentFacts[agent].heldObjects) {
        addTask(TaskKind::Object, object);
    }
    m_flood.addAgent(agent);
}

void ProgressionSolver::triggerEvents(TriggerKind kind, const EntityReference& target, AgentIndex agent) {
    if (const auto found = m_triggers.find({kind, target}); found != m_triggers.end()) {
        for (const std::uint32_t event : found->second) {
            triggerEvent(event, agent);
        }
    }
}

void ProgressionSolver::triggerEvent(std::uint32_t event, AgentIndex agent) {
    const Trigger& trigger = m_level.settings.scenario.events[event].trigger;
    const bool matchesAgent =
        agent == invalidIndex ||
        ((trigger.team.empty() || trigger.team == m_agents[agent].team) &&
         (trigger.unit.empty() || std::ranges::binary_search(m_agents[agent].units, trigger.unit)));
    if (matchesAgent && !m_result.events[event]) {
        m_result.events[event] = createFact(0);
        addTask(TaskKind::Event, event);
    }
}

void ProgressionSolver::runAction(const EventAction& action) {
    const auto isSameAction = [&](const EventAction* other) { return *other == action; };
    if (action.kind == ActionKind::SetProperty) {
        const auto value = resolveAssignedValue(m_level, action.target, action.key, action.value);
        const ObjectIndex object = findObjectIndex(action.target);
        if (value && object != invalidIndex &&
            (action.key == m_objects[object].type->interaction.stateKey ||
             std::ranges::contains(m_objects[object].type->effects, action.key, &ObjectEffect::conditionKey)) &&
            *value != getValues(m_objects[object], action.key).front()) {
            noteOpener(object);
        }
        if (value == PropertyValue(true) && object != invalidIndex &&
            action.key == m_objects[object].type->interaction.stateKey) {
            noteOpenWithoutUser(object);
        }
        if (value) {
            assignValue(action.target, action.key, *value);
        }
    } else if (action.kind == ActionKind::Spawn) {
        for (const AgentIndex agent : m_agentsByGroup[action.group]) {
            addTask(TaskKind::Agent, agent);
        }
    } else if (action.kind == ActionKind::ChangeTiles &&
               std::ranges::none_of(m_tileActionsByTarget[action.target], isSameAction)) {
        m_tileActionsByTarget[action.target].push_back(&action);
        m_tileActions.push_back(&action);
        m_flood.setTileActions(getTargetPlaces(m_level, action.target), std::array{&action});
    }
}

} // namespace escarp
