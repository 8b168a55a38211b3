#include "core/analysis/order_search.h"

#include "core/analysis/footprints.h"
#include "core/analysis/level_tracker.h"
#include "core/analysis/object_reach.h"
#include "core/analysis/stretch_search.h"
#include "core/model/entity_references.h"
#include "core/model/object_queries.h"
#include "core/movement/neighbourhood.h"
#include "core/scenario/scenario_state.h"

#include <iterator>
#include <set>
#include <utility>

namespace escarp {
namespace {

/// A depth-first search. Units do not block each other, so an idle unit needs no branch: a state has the set of
/// positions on which it could be waiting. Turn events, and those that other teams trigger, may fire at any time.
class OrderSearch {
public:
    static constexpr std::size_t maxTileCount = 4096;
    static constexpr std::size_t maxObjectCount = 256;

    OrderSearch(const Level& level, std::span<const EntryGoal> goals, const WorkProgress& progress)
        : m_level(level), m_goals(goals), m_progress(progress), m_numbers(level.board, true),
          m_isReached(goals.size()) {}

    std::vector<std::size_t> run(std::span<const Agent> agents, const TeamId& team, const Progression& progression) {
        addActors(agents, team, progression);
        addActions(agents, team, progression);
        Level start = m_level;
        start.units.modifyEach([](Unit& unit) { unit.arrivalTurn = 1; });
        visit({ScenarioState(std::move(start)), std::vector<Positions>(m_actors.size())});
        std::vector<std::size_t> lost;
        for (std::size_t index = 0; index < m_goals.size() && m_budget > 0 && !m_progress.cancelled(); ++index) {
            if (!m_isReached[index]) {
                lost.push_back(index);
            }
        }
        return lost;
    }

private:
    using Positions = std::vector<Place>; ///< Sorted.

    struct Actor {
        const Unit* unit = nullptr;
        const UnitType* type = nullptr;
        std::vector<UnitId> victims{};
    };
    struct State {
        ScenarioState scenario;
        std::vector<Positions> positions{}; ///< By actor. Empty until it arrives.
        std::set<UnitId> defeated{};

        bool operator==(const State& other) const {
            return positions == other.positions && defeated == other.defeated && scenario == other.scenario;
        }
    };

    bool isNamed(const EntityReference& reference) const {
        return !findReferrers(m_level, reference).empty() ||
               std::ranges::any_of(m_level.settings.scenario.events, [&](const ScenarioEvent& event) {
                   return event.trigger.target == reference ||
                          std::ranges::contains(event.actions, PropertyValue(reference), &EventAction::value);
               });
    }

    void addActors(std::span<const Agent> agents, const TeamId& team, const Progression& progression) {
        for (std::size_t index = 0; index < agents.size(); ++index) {
            if (!m_level.settings.areAllies(agents[index].team, team)) {
                continue;
            }
            std::vector<UnitId> victims;
            for (std::size_t victim = 0; victim < agents.size(); ++victim) {
                if (std::ranges::contains(progression.defeats[victim], index, &ProgressionFact::agent)) {
                    victims.append_range(agents[victim].units);
                }
            }
            std::erase_if(victims, [&](const UnitId& id) { return !isNamed(EntityReference::to<Unit>(id)); });
            for (const UnitId& id : agents[index].units) {
                m_actors.push_back({&m_level.units.at(id), &agents[index].type, victims});
            }
        }
    }

    void addActions(std::span<const Agent> agents, const TeamId& team, const Progression& progression) {
        for (const ScenarioEvent& event : m_level.settings.scenario.events) {
            const Trigger& trigger = event.trigger;
            const auto isOutsider = [&](const ProgressionFact& entry) {
                const Agent& agent = agents[entry.agent];
                return !m_level.settings.areAllies(agent.team, team) &&
                       (trigger.team.empty() || trigger.team == agent.team) &&
                       (trigger.unit.empty() || std::ranges::contains(agent.units, trigger.unit));
            };
            const bool isEnter = trigger.kind == TriggerKind::Enter;
            if (trigger.kind == TriggerKind::Turn ||
                (isEnter && std::ranges::any_of(progression.entries.at(trigger.target), isOutsider))) {
                m_externalEvents.push_back(event.id);
            }
            if (isEnter) {
                m_entryPlaces.append_range(getTargetPlaces(m_level, trigger.target));
                m_hasRepeatingEntry = m_hasRepeatingEntry || event.repeats;
            }
        }
        for (const auto& [id, object] : m_level.objects) {
            const InteractionState state = getInteractionState(m_level, object);
            if (state.kind == InteractionKind::Collect) {
                m_entryPlaces.append_range(getCoveredPlaces(m_level, object));
            } else if (state.kind != InteractionKind::None) {
                const ObjectType& type = *findObjectType(m_level, object);
                if (!type.effects.empty() || !type.interaction.targetsKey.empty() ||
                    isNamed(EntityReference::to<GameObject>(id))) {
                    m_objects.push_back(id);
                }
            }
        }
        sortUnique(m_entryPlaces);
    }

    bool isFinished() const {
        return m_budget <= 0 || m_progress.cancelled() || !std::ranges::contains(m_isReached, false);
    }

    /// Adds every position that a unit on one of `positions` can go to.
    void expandPositions(Navigator& navigator, Positions& positions) {
        std::vector<bool> isReached(m_numbers.count());
        std::vector<Place> open = positions;
        for (const Place position : positions) {
            isReached[m_numbers.of(position)] = true;
        }
        OutgoingEdges edges;
        for (; !open.empty(); --m_budget) {
            const Place place = open.back();
            open.pop_back();
            if (!navigator.getOutgoingEdges(place, edges)) {
                continue;
            }
            positions.insert(positions.end(), edges.canStop ? 1 : 0, place);
            for (const OnwardStep& step : edges.steps) {
                if (const auto node = m_numbers.of(step.to);
                    !isReached[node] && canAffordStep(m_level.rules, navigator.type(), step)) {
                    isReached[node] = true;
                    open.push_back(step.to);
                }
            }
        }
        sortUnique(positions);
    }

    void expandState(State& state) {
        constexpr int navigatorCost = 512;
        const Level& level = state.scenario.getLevel();
        m_tracker.update(level);
        std::set<UnitTypeId> types;
        for (std::size_t index = 0; index < m_actors.size() && m_budget > 0; ++index) {
            const Actor& actor = m_actors[index];
            Positions& positions = state.positions[index];
            if (positions.empty() && level.units.at(actor.unit->id).isOnBoard() &&
                level.board.at(actor.unit->place).exists()) {
                positions = {actor.unit->place};
            }
            types.insert(actor.type->id);
            expandPositions(m_tracker.getNavigator(*actor.type), positions);
            for (std::size_t goal = 0; goal < m_goals.size(); ++goal) {
                m_isReached[goal] =
                    m_isReached[goal] ||
                    (std::ranges::binary_search(m_goals[goal].units, actor.unit->id) &&
                     !intersect(positions, findCoveringPositions(level, getTargetPlaces(level, m_goals[goal].target),
                                                                 getFootprint(level, *actor.type)))
                          .empty());
            }
        }
        m_budget -= navigatorCost * std::ssize(types);
    }

    static Positions intersect(const Positions& first, const Positions& second) {
        Positions common;
        std::ranges::set_intersection(first, second, std::back_inserter(common));
        return common;
    }

    void visit(State state) {
        // A cycle of events is reported by itself, and what follows it is not defined.
        m_budget = state.scenario.getError() ? 0 : m_budget;
        std::ignore = state.scenario.takeLog();
        expandState(state);
        if (isFinished() || state.scenario.getEnding() || std::ranges::contains(m_visited, state)) {
            return;
        }
        m_visited.push_back(state);
        for (std::size_t actor = 0; actor < m_actors.size() && !isFinished(); ++actor) {
            visitActorActions(state, actor);
        }
        for (const EventId& event : m_externalEvents) {
            visitAfter(state, [&](State& next) { next.scenario.fireEvent(event); });
        }
    }

    /// Visits the state that `act(State&)` leads to, unless that has no effect but on positions.
    template <typename Act>
    void visitAfter(const State& state, const Act& act) {
        constexpr int actionCost = 64;
        if (isFinished()) {
            return;
        }
        m_budget -= actionCost;
        State next = state;
        act(next);
        if (next.scenario != state.scenario) {
            visit(std::move(next));
        }
    }

    void visitActorActions(const State& state, std::size_t index) {
        const Actor& actor = m_actors[index];
        const Level& level = state.scenario.getLevel();
        const UnitId& unit = actor.unit->id;
        const int footprint = getFootprint(level, *actor.type);
        const auto moveTo = [&](State& next, Place position, bool enters) {
            next.positions[index] = {position};
            if (enters) {
                next.scenario.enterTiles(unit, movement::coveredPlaces(level, position, footprint));
            }
        };
        const ObjectEffectCache effects(level);
        for (const ObjectId& object : m_objects) {
            const Positions positions = state.scenario.checkUsable(unit, object)
                                            ? findInteractionPositions(effects, *actor.type, level.objects.at(object))
                                            : Positions();
            for (const Place position : intersect(state.positions[index], positions)) {
                // A unit that is there already does not enter again.
                for (const bool enters : {true, false}) {
                    if (enters || m_hasRepeatingEntry || position == actor.unit->place) {
                        visitAfter(state, [&](State& next) {
                            moveTo(next, position, enters);
                            std::ignore = next.scenario.useObject(unit, object);
                        });
                    }
                }
            }
        }
        for (const Place position :
             intersect(state.positions[index], findCoveringPositions(level, m_entryPlaces, footprint))) {
            visitAfter(state, [&](State& next) { moveTo(next, position, true); });
        }
        for (const UnitId& victim : actor.victims) {
            if (!state.positions[index].empty() && !state.defeated.contains(victim) &&
                level.units.at(victim).isOnBoard()) {
                visitAfter(state, [&](State& next) {
                    next.defeated.insert(victim);
                    next.scenario.defeatUnit(victim, unit);
                });
            }
        }
    }

    const Level& m_level;
    std::span<const EntryGoal> m_goals;
    const WorkProgress& m_progress;
    PlaceNumbers m_numbers;
    LevelTracker m_tracker; ///< Of the latest state, which mostly differs from the next by one door.
    std::vector<Actor> m_actors;
    std::vector<ObjectId> m_objects; ///< Those whose use can affect anything else.
    std::vector<Place> m_entryPlaces;
    std::vector<EventId> m_externalEvents;
    bool m_hasRepeatingEntry = false;
    std::vector<bool> m_isReached; ///< By goal.
    std::vector<State> m_visited;
    std::int64_t m_budget = 1 << 18; ///< In nodes searched.
};

} // namespace

std::vector<std::size_t> findGoalsLostInEveryOrder(const Level& level, std::span<const Agent> agents,
                                                   const TeamId& team, const Progression& progression,
                                                   std::span<const EntryGoal> goals, const WorkProgress& progress) {
    const bool deploys = std::ranges::any_of(agents, [&](const Agent& agent) {
        return !agent.zonePositions.empty() && level.settings.areAllies(agent.team, team);
    });
    const CellRect bounds = level.board.bounds();
    if (goals.empty() || deploys || level.objects.size() > OrderSearch::maxObjectCount ||
        std::cmp_greater(bounds.width() * bounds.height(), OrderSearch::maxTileCount)) {
        return {};
    }
    return OrderSearch(level, goals, progress).run(agents, team, progression);
}

} // namespace escarp
