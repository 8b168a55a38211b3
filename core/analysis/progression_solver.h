#pragma once

#include "core/analysis/progression.h"
#include "core/analysis/reach_flood.h"

#include <queue>
#include <set>

namespace escarp {

/// The fixed point behind `solveProgression`. It is `ScenarioState` over sets: a property has all the values that it
/// can ever have, and a key all its holders. progression.cpp has the main loop and what depends on positions, and
/// progression_facts.cpp the values, interactions and events.
class ProgressionSolver {
public:
    ProgressionSolver(const Level& level, std::span<const Agent> agents, std::optional<TeamId> team,
                      const WorkProgress& progress, ComponentGraphCache* graphs);

    Progression solve();

private:
    using AgentIndex = ReachFlood::AgentIndex;
    using ObjectIndex = std::uint32_t;
    using EffectTable = std::unordered_map<std::string, std::optional<ObjectEffect>>; ///< By object id.
    static constexpr std::uint32_t invalidIndex = UINT32_MAX;

    struct ValueSet {
        std::vector<PropertyValue> values{}; ///< The initial one first.
        bool isInitialAssigned = false;
    };
    struct ObjectFacts {
        const GameObject* object = nullptr;
        const ObjectType* type = nullptr;
        std::vector<AgentIndex> visitors{}; ///< In range of it, whether or not they can use it.
        std::vector<AgentIndex> users{};
        std::vector<AgentIndex> holders{};
        std::vector<ObjectIndex> contents{};
        std::vector<ObjectIndex> lockedObjects{};
        std::vector<TeamId> holderTeams{}; ///< Those for which `lockedObjects` have been updated.
        bool isQueued = false;
        bool hasChangedToUsed = false;
        bool mayOpenWithoutUser = false; ///< It can be in its used state, and still have its `contents`.
        bool isForced = false;
        ObjectIndex cause = invalidIndex;  ///< The object whose use first led to this one's.
        ObjectIndex opener = invalidIndex; ///< If it is forced: `m_forced` when it could first open by itself.
        std::vector<ObjectId> cycle{};
    };
    struct AgentFacts {
        bool isPresent = false;
        bool canAct = false;
        bool isTarget = false; ///< Its defeat can matter.
        std::vector<ObjectIndex> heldObjects{};
        std::vector<std::uint32_t> defeatEvents{};
    };
    /// An object, or a set of tiles, that waits for agents to come near.
    struct Watcher {
        ObjectIndex object = invalidIndex;
        EntityReference target{};        ///< If there is no `object`.
        std::vector<Place> places{};     ///< Sorted: the tiles to stand on, unless it is used from a distance.
        CellRect cells{};                ///< Holds every position that satisfies it.
        std::vector<bool> isSatisfied{}; ///< By agent.
    };
    struct Approach {
        std::uint32_t watcher = 0;
        AgentIndex agent = 0;
        Place position{};
    };
    enum class TaskKind : std::uint8_t { Object, Event, Agent };
    struct Task {
        TaskKind kind = TaskKind::Object;
        std::uint32_t index = 0;
        ObjectIndex cause = invalidIndex;
    };

    // progression.cpp
    void addWatchers();
    void addWatcher(Watcher watcher, std::span<const Place> places, int radius);
    void onStop(AgentIndex agent, Place position);
    bool isInRange(const Approach& approach) const;
    void satisfyWatcher(const Approach& approach);
    bool canDefeat(AgentIndex victor, AgentIndex victim);
    void retryAttacks();
    void runTasks();
    void propagate();
    void exploreTileVariants();
    int getForcePriority(const ObjectFacts& facts) const;
    void forceStuckObjects();
    void collectDiagnoses();

    // progression_facts.cpp
    void indexObjects();
    void indexEvents();
    ObjectIndex findObjectIndex(const EntityReference& reference) const;
    AgentIndex findAgentIndex(const EntityReference& reference) const;
    std::vector<PropertyValue> getValues(const ObjectFacts& facts, const std::string& key) const;
    /// Whether the property can have a value that `ScenarioState` reads as false, or as no reference.
    bool canBeUnset(const ObjectFacts& facts, const std::string& key) const;
    bool canBeUsed(const ObjectFacts& facts) const;
    void assignValue(const EntityReference& target, const std::string& key, const PropertyValue& value);
    void onValueChanged(const EntityReference& target, const std::string& key, const PropertyValue& value);
    void indexValue(ObjectIndex object, const std::string& key, const PropertyValue& value);
    void markUsed(ObjectIndex object);
    void noteOpenWithoutUser(ObjectIndex object);
    void noteOpener(ObjectIndex object);
    bool canUse(const ObjectFacts& facts, AgentIndex agent) const;
    void useObject(ObjectIndex object, AgentIndex agent);
    void addHolder(ObjectIndex object, AgentIndex agent);
    void transferObject(ObjectIndex object, AgentIndex agent);
    void addUsers(ObjectIndex object);
    void updateObject(ObjectIndex object);
    void updateEffect(ObjectIndex object);
    void addDefeat(AgentIndex victor, AgentIndex victim);
    void addAgent(AgentIndex agent);
    void triggerEvents(TriggerKind kind, const EntityReference& target, AgentIndex agent);
    void triggerEvent(std::uint32_t event, AgentIndex agent);
    void runAction(const EventAction& action);
    void addTask(TaskKind kind, std::uint32_t index);
    ProgressionFact createFact(std::size_t agent) const;

    const Level& m_level;
    std::span<const Agent> m_agents;
    const WorkProgress& m_progress;
    EffectTable m_effects; ///< Of the objects that can have another effect than at the start.
    EffectSelector m_selector;
    ReachFlood m_flood;
    Progression m_result;

    std::vector<ObjectFacts> m_objects;
    std::unordered_map<std::string_view, ObjectIndex> m_objectIndexes;
    std::vector<AgentFacts> m_agentFacts;
    std::map<UnitId, AgentIndex> m_agentIndexes;
    std::unordered_map<std::string_view, std::vector<AgentIndex>> m_agentsByGroup;
    std::map<std::pair<EntityReference, std::string>, ValueSet> m_values; ///< Of the properties that get assigned.
    std::map<std::pair<TriggerKind, EntityReference>, std::vector<std::uint32_t>> m_triggers;
    std::vector<const EventAction*> m_tileActions;
    std::map<EntityReference, std::vector<const EventAction*>> m_tileActionsByTarget;

    std::vector<Watcher> m_watchers;
    std::unordered_map<Place, std::vector<std::uint32_t>> m_watchersByBlock;
    std::vector<Approach> m_failedApproaches; ///< A change of the board may put them in range.
    std::int64_t m_attackBudget = 1 << 24;    ///< Once it is spent, every attack in question counts as possible.

    std::queue<Task> m_tasks;
    std::size_t m_taskCount = 0;
    std::vector<ObjectIndex> m_changedObjects;              ///< The flood has yet to learn of their new effects.
    std::set<std::pair<int, ObjectIndex>> m_visitedObjects; ///< By `getForcePriority`: those yet to be diagnosed.
    ObjectIndex m_cause = invalidIndex;
    ObjectIndex m_forced = invalidIndex; ///< The stuck object that was last opened to see what it blocks.
};

} // namespace escarp
