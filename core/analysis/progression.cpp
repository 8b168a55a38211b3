#include "core/analysis/checks.h"
#include "core/analysis/footprints.h"
#include "core/analysis/object_reach.h"
#include "core/analysis/progression_solver.h"
#include "core/analysis/sight.h"
#include "core/analysis/tile_variants.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "core/scenario/scenario_state.h"

namespace escarp {
namespace {

constexpr int watcherBlockShift = 3;

bool hasConditionalEffect(const ObjectType& type) {
    return !type.effects.empty() && !type.effects.front().conditionKey.empty();
}

bool isUsedByStandingOn(InteractionKind kind) {
    return kind == InteractionKind::Collect || kind == InteractionKind::Visit;
}

int getMaxAttackRange(const UnitType& type) {
    int maxRange = 0;
    for (const AttackRange range : attackRangesOf(type)) {
        maxRange = std::max(maxRange, range.most);
    }
    return maxRange;
}

std::set<EntityReference> findEntryTargets(const Level& level) {
    std::set<EntityReference> targets;
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        if (event.trigger.kind == TriggerKind::Enter) {
            targets.insert(event.trigger.target);
        }
    }
    for (const BattleCondition& condition : level.settings.scenario.conditions) {
        if (condition.kind == ConditionKind::Seize || condition.kind == ConditionKind::Escape) {
            targets.insert(condition.target);
        }
    }
    for (const auto& [id, region] : level.regions) {
        if (region.kind == RegionKind::Objective) {
            targets.insert(EntityReference::to<Region>(id));
        }
    }
    return targets;
}

/// `Table` is a pointer to a map from object id to effect. Other objects have their active effect.
template <typename Table>
EffectSelector createTableSelector(Table effects) {
    return [table = std::move(effects)](const Level& level, const GameObject& object) {
        const auto found = table->find(object.id.text);
        return found != table->end() ? found->second : selectEffect(level, object, {});
    };
}

} // namespace

ProgressionSolver::ProgressionSolver(const Level& level, std::span<const Agent> agents, std::optional<TeamId> team,
                                     const WorkProgress& progress, ComponentGraphCache* graphs)
    : m_level(level), m_agents(agents), m_progress(progress), m_selector(createTableSelector(&m_effects)),
      m_flood(level, agents, m_selector, std::bind_front(&ProgressionSolver::onStop, this), progress, graphs),
      m_agentFacts(agents.size()) {
    m_result.events.resize(level.settings.scenario.events.size());
    m_result.defeats.resize(agents.size());
    for (AgentIndex agent = 0; agent < agents.size(); ++agent) {
        m_agentFacts[agent].canAct = !team || level.settings.areAllies(*team, agents[agent].team);
        for (const UnitId& unit : agents[agent].units) {
            m_agentIndexes.emplace(unit, agent);
        }
        if (!m_agents[agent].group.empty()) {
            m_agentsByGroup[m_agents[agent].group].push_back(agent);
        }
        if (agents[agent].group.empty()) {
            addTask(TaskKind::Agent, agent);
        }
    }
    indexObjects();
    indexEvents();
    addWatchers();
    for (const Place place : findEventChangedPlaces(level)) {
        m_flood.watchCells({place.cell(), place.cell()});
    }
    m_flood.watchLinks();
}

void ProgressionSolver::addWatchers() {
    int maxRange = 1;
    for (const Agent& agent : m_agents) {
        maxRange = std::max(maxRange, getMaxAttackRange(agent.type));
    }
    for (ObjectIndex index = 0; index < m_objects.size(); ++index) {
        const ObjectFacts& facts = m_objects[index];
        const InteractionKind kind = facts.type->interaction.kind;
        if (isUsedByStandingOn(kind)) {
            const std::vector<Place> places = getCoveredPlaces(m_level, *facts.object);
            addWatcher({.object = index, .places = places}, places, 0);
        } else if (kind != InteractionKind::None || hasConditionalEffect(*facts.type)) {
            addWatcher({.object = index}, getContactPlaces(m_level, *facts.object),
                       kind == InteractionKind::Attack ? maxRange : 1);
        }
    }
    for (const EntityReference& target : findEntryTargets(m_level)) {
        const std::vector<Place> places = getTargetPlaces(m_level, target);
        m_result.entries.try_emplace(target);
        addWatcher({.target = target, .places = places}, places, 0);
    }
}

void ProgressionSolver::addWatcher(Watcher watcher, std::span<const Place> places, int radius) {
    const auto index = static_cast<std::uint32_t>(m_watchers.size());
    for (const CellRect& near : findRectsNear(places, radius)) {
        const CellRect cells = movement::grown(near, limits::footprint - 1, 0);
        m_flood.watchCells(cells);
        watcher.cells = watcher.cells.including(cells.min).including(cells.max);
        for (int y = cells.min.y >> watcherBlockShift; y <= cells.max.y >> watcherBlockShift; ++y) {
            for (int x = cells.min.x >> watcherBlockShift; x <= cells.max.x >> watcherBlockShift; ++x) {
                if (auto& indexes = m_watchersByBlock[{x, y}]; indexes.empty() || indexes.back() != index) {
                    indexes.push_back(index);
                }
            }
        }
    }
    sortUnique(watcher.places);
    watcher.isSatisfied.resize(m_agents.size());
    m_watchers.push_back(std::move(watcher));
}

void ProgressionSolver::onStop(AgentIndex agent, Place position) {
    const auto block = m_watchersByBlock.find({position.x >> watcherBlockShift, position.y >> watcherBlockShift});
    if (block == m_watchersByBlock.end()) {
        return;
    }
    const int slack = limits::footprint - getFootprint(m_level, m_agents[agent].type);
    for (const std::uint32_t index : block->second) {
        const Watcher& watcher = m_watchers[index];
        if (watcher.isSatisfied[agent] || !movement::grown(watcher.cells, -slack, 0).contains(position.cell()) ||
            (watcher.object != invalidIndex && !m_agentFacts[agent].canAct)) {
            continue;
        }
        if (const Approach approach{index, agent, position}; isInRange(approach)) {
            satisfyWatcher(approach);
        } else if (watcher.places.empty()) {
            m_failedApproaches.push_back(approach);
        }
    }
}

bool ProgressionSolver::isInRange(const Approach& approach) const {
    const Watcher& watcher = m_watchers[approach.watcher];
    const UnitType& type = m_agents[approach.agent].type;
    if (!watcher.places.empty()) {
        return isAnyCoveredPlace(m_level, approach.position, getFootprint(m_level, type),
                                 [&](Place place) { return std::ranges::binary_search(watcher.places, place); });
    }
    const ObjectFacts& facts = m_objects[watcher.object];
    const auto hits = [&](AttackRange range) {
        return canHitObject(m_flood.getEffects(), type, range, approach.position, *facts.object);
    };
    return facts.type->interaction.kind == InteractionKind::Attack ? std::ranges::any_of(attackRangesOf(type), hits)
                                                                   : hits({});
}

void ProgressionSolver::satisfyWatcher(const Approach& approach) {
    Watcher& watcher = m_watchers[approach.watcher];
    watcher.isSatisfied[approach.agent] = true;
    if (watcher.object == invalidIndex) {
        m_result.entries[watcher.target].push_back(createFact(approach.agent));
        triggerEvents(TriggerKind::Enter, watcher.target, approach.agent);
        return;
    }
    ObjectFacts& facts = m_objects[watcher.object];
    if (facts.visitors.empty()) {
        m_visitedObjects.emplace(getForcePriority(facts), watcher.object);
    }
    facts.visitors.push_back(approach.agent);
    addTask(TaskKind::Object, watcher.object);
}

bool ProgressionSolver::canDefeat(AgentIndex victor, AgentIndex victim) {
    const UnitType& attacker = m_agents[victor].type;
    const std::vector<AttackRange> ranges = attackRangesOf(attacker);
    const int victimFootprint = getFootprint(m_level, m_agents[victim].type);
    const int radius = getMaxAttackRange(attacker) + std::max(victimFootprint, getFootprint(m_level, attacker)) - 1;
    const bool scansVictim = m_flood.getStopCount(victim) < m_flood.getStopCount(victor);
    const AgentIndex other = scansVictim ? victor : victim;
    const auto isNearHit = [&](Place stop) {
        bool hits = m_attackBudget <= 0;
        forEachSurfaceIn(m_level.board, movement::grown({stop.cell(), stop.cell()}, radius, radius), [&](Place near) {
            --m_attackBudget;
            hits = hits || (m_flood.canStop(other, near) && std::ranges::any_of(ranges, [&](AttackRange range) {
                                return canHitUnit(m_flood.getEffects(), attacker, range, scansVictim ? near : stop,
                                                  scansVictim ? stop : near, victimFootprint);
                            }));
        });
        return hits;
    };
    // Where the two can meet, the latest stops are the likeliest to show it.
    return !ranges.empty() && m_flood.isAnyStop(scansVictim ? victim : victor, isNearHit);
}

void ProgressionSolver::retryAttacks() {
    std::erase_if(m_failedApproaches, [&](const Approach& approach) {
        constexpr int approachCost = 16;
        if (m_watchers[approach.watcher].isSatisfied[approach.agent]) {
            return true;
        }
        m_attackBudget -= approachCost;
        if (m_attackBudget > 0 && !isInRange(approach)) {
            return false;
        }
        satisfyWatcher(approach);
        return true;
    });
    for (AgentIndex victim = 0; victim < m_agents.size(); ++victim) {
        for (AgentIndex victor = 0; victor < m_agents.size() && m_agentFacts[victim].isTarget; ++victor) {
            if (m_agentFacts[victor].canAct && !m_progress.cancelled() &&
                !m_level.settings.areAllies(m_agents[victor].team, m_agents[victim].team) &&
                !std::ranges::contains(m_result.defeats[victim], victor, &ProgressionFact::agent) &&
                canDefeat(victor, victim)) {
                addDefeat(victor, victim);
            }
        }
    }
}

void ProgressionSolver::runTasks() {
    // Opening many doors at once saves work, but could attribute what lies behind one of them to another.
    const auto isBatchFull = [&] { return m_forced != invalidIndex && !m_changedObjects.empty(); };
    for (; !m_tasks.empty() && !isBatchFull() && !m_progress.cancelled(); m_tasks.pop(), ++m_taskCount) {
        const Task task = m_tasks.front();
        m_cause = task.cause;
        if (task.kind == TaskKind::Object) {
            updateObject(task.index);
        } else if (task.kind == TaskKind::Agent) {
            addAgent(task.index);
        } else {
            for (const EventAction& action : m_level.settings.scenario.events[task.index].actions) {
                runAction(action);
            }
        }
    }
    std::vector<Place> places;
    for (const ObjectIndex object : m_changedObjects) {
        places.append_range(getCoveredPlaces(m_level, *m_objects[object].object));
        m_cause = object;
    }
    m_changedObjects.clear();
    if (!places.empty()) {
        m_flood.invalidate(places);
        m_flood.resumeNear(places);
    }
}

void ProgressionSolver::propagate() {
    do {
        while ((!m_tasks.empty() || !m_changedObjects.empty()) && !m_progress.cancelled()) {
            runTasks();
        }
        retryAttacks();
    } while (!m_tasks.empty() && !m_progress.cancelled());
}

void ProgressionSolver::exploreTileVariants() {
    const auto getFactCount = [this] { return m_flood.getReachedCount() + m_taskCount; };
    for (std::size_t count = 0; !m_tileActions.empty() && count != getFactCount() && !m_progress.cancelled();) {
        count = getFactCount();
        const std::vector<TileActionCluster> clusters =
            clusterTileActions(m_level, m_tileActions, m_flood.getInfluence());
        std::size_t variantCount = 1;
        for (const TileActionCluster& cluster : clusters) {
            variantCount = std::max(variantCount, cluster.sequences.size());
            if (cluster.sequences.empty()) {
                m_flood.connectNear(cluster.places);
            }
        }
        for (std::size_t variant = 0; variant < variantCount; ++variant) {
            std::vector<Place> places;
            std::vector<const EventAction*> actions;
            for (const TileActionCluster& cluster : clusters) {
                if (variant < cluster.sequences.size()) {
                    places.append_range(cluster.places);
                    actions.append_range(cluster.sequences[variant]);
                }
            }
            m_flood.setTileActions(places, actions);
            propagate();
        }
    }
}

// Objects that may be in a cycle come first, because opening any other could hide the cycle.
int ProgressionSolver::getForcePriority(const ObjectFacts& facts) const {
    const InteractionState state = getInteractionState(m_level, *facts.object);
    if (state.isSealed) {
        return 1;
    }
    return findObjectIndex(state.lock) != invalidIndex ? 0 : 2;
}

void ProgressionSolver::forceStuckObjects() {
    // Tile variants are searched afresh after each, so their number bounds how many objects can be diagnosed.
    std::int64_t tileActionBudget = 1 << 14;
    while (!m_visitedObjects.empty() && !m_progress.cancelled() && tileActionBudget > 0) {
        const ObjectIndex index = m_visitedObjects.extract(m_visitedObjects.begin()).value().second;
        ObjectFacts& facts = m_objects[index];
        const InteractionKind kind = facts.type->interaction.kind;
        if (kind == InteractionKind::Collect || canBeUsed(facts) || m_effects.contains(facts.object->id.text)) {
            continue;
        }
        m_forced = m_cause = index;
        if (kind != InteractionKind::None) {
            for (const AgentIndex agent : std::vector(facts.visitors)) {
                useObject(index, agent);
            }
        }
        facts.isForced = true;
        addTask(TaskKind::Object, index);
        propagate();
        exploreTileVariants();
        tileActionBudget -= std::ssize(m_tileActions);
    }
}

void ProgressionSolver::collectDiagnoses() {
    for (ObjectIndex index = 0; index < m_objects.size(); ++index) {
        const ObjectFacts& facts = m_objects[index];
        const InteractionState state = getInteractionState(m_level, *facts.object);
        if (facts.isForced) {
            m_result.stuckObjects.push_back({facts.object->id, m_agents[facts.visitors.front()].team,
                                             facts.opener == index, facts.cycle,
                                             facts.opener != index && facts.opener != invalidIndex});
        } else if (state.kind != InteractionKind::None && state.holder.empty() && facts.visitors.empty() &&
                   facts.holders.empty() && !canBeUsed(facts) && m_visitedObjects.empty()) {
            m_result.unreachableObjects.push_back(facts.object->id);
        }
    }
}

Progression ProgressionSolver::solve() {
    propagate();
    exploreTileVariants();
    m_result.tileActions = m_tileActions;
    m_result.selector = createTableSelector(std::make_shared<const EffectTable>(m_effects));
    forceStuckObjects();
    collectDiagnoses();
    return std::move(m_result);
}

bool hasProgression(const Level& level) {
    const Scenario& scenario = level.settings.scenario;
    return !scenario.events.empty() || !scenario.conditions.empty() ||
           std::ranges::any_of(level.units, [](const auto& entry) { return !entry.second.isOnBoard(); }) ||
           std::ranges::any_of(level.objects, [&](const auto& entry) {
               const ObjectType* const type = findObjectType(level, entry.second);
               return type != nullptr &&
                      (type->interaction.kind != InteractionKind::None || hasConditionalEffect(*type));
           });
}

Progression solveProgression(const Level& level, std::span<const Agent> agents, const std::optional<TeamId>& team,
                             const WorkProgress& progress, ComponentGraphCache* graphs) {
    return ProgressionSolver(level, agents, team, progress, graphs).solve();
}

std::vector<Level> listBoardStates(const Level& level, const Progression& progression) {
    constexpr std::size_t maxCount = 8;
    std::vector<Level> states{level};
    states.reserve(maxCount);
    for (const EventAction* const action : progression.tileActions) {
        if (states.size() < maxCount) {
            states.push_back(states.back());
        }
        applyTileChange(states.back(), *action);
    }
    return states;
}

} // namespace escarp
