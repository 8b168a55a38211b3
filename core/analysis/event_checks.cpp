#include "core/analysis/endpoints.h"
#include "core/analysis/scenario_checks.h"
#include "core/edit/tile_edits.h"
#include "core/model/scenario_references.h"
#include "core/movement/barrier_text.h"
#include "core/scenario/scenario_state.h"

#include <utility>

namespace escarp {
namespace {

Problem createEventProblem(const Level& level, const ScenarioEvent& event, Severity severity, Diagnostic what) {
    Problem problem = problemAt(getEventAnchor(level, event), severity, std::move(what));
    problem.subject = event.id.text;
    problem.event = event.id;
    return problem;
}

/// The last turn that a battle can reach.
int getLastTurn(const Level& level) {
    int lastTurn = level.rules.combat.turnLimit;
    for (const BattleCondition& condition : level.settings.scenario.conditions) {
        lastTurn = condition.kind == ConditionKind::Survive ? std::min(lastTurn, condition.turn) : lastTurn;
    }
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        if (event.trigger.kind == TriggerKind::Turn &&
            std::ranges::contains(event.actions, ActionKind::EndBattle, &EventAction::kind)) {
            lastTurn = std::min(lastTurn, event.trigger.turn);
        }
    }
    return lastTurn;
}

Diagnostic describeLateTurn(int turn, int lastTurn) {
    return phrase(ESCARP_TR("it waits for turn %1, and the battle ends by turn %2"),
                  {std::to_string(turn), std::to_string(lastTurn)});
}

Diagnostic describeImpossibleTrigger(const Level& level, const Trigger& trigger) {
    if (trigger.kind == TriggerKind::Change) {
        return phrase(ESCARP_TR("nothing changes \"%2\" of \"%1\" to the value that it waits for"),
                      {trigger.target.id, trigger.key});
    }
    // By `TriggerKind`, from `Enter`.
    constexpr std::array byAnyUnit{ESCARP_TR("no unit can enter \"%1\""), ESCARP_TR("no unit can use \"%1\""),
                                   ESCARP_TR("no unit can defeat \"%1\"")};
    constexpr std::array byName{ESCARP_TR("%2 cannot enter \"%1\""), ESCARP_TR("%2 cannot use \"%1\""),
                                ESCARP_TR("%2 cannot defeat \"%1\"")};
    const std::string actor = trigger.unit.empty() ? nameIn(level.settings.teams, trigger.team)
                                                   : getUnitName(level, level.units.at(trigger.unit));
    return phrase((actor.empty() ? byAnyUnit : byName).at(std::to_underlying(trigger.kind) - 1),
                  {trigger.target.id, actor});
}

/// None if the event can fire.
std::optional<Diagnostic> explainNeverFiring(const SolvedScenario& scenario, std::size_t index, int lastTurn) {
    const Trigger& trigger = scenario.level.settings.scenario.events[index].trigger;
    const std::optional<ProgressionFact>& fact = scenario.progression.events[index];
    if (trigger.kind == TriggerKind::Turn && trigger.turn > lastTurn) {
        return describeLateTurn(trigger.turn, lastTurn);
    }
    return fact ? describeBlocker(scenario.level, fact->blocker, trigger.team)
                : describeImpossibleTrigger(scenario.level, trigger);
}

/// `spawners` has, by group, an event that spawns it but never fires, or an empty id if one that can fire does.
void checkArrivals(const Level& level, const std::map<std::string, EventId>& spawners, int lastTurn,
                   Problems& problems) {
    std::set<UnitId> eventTargets;
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        for (const EventAction& action : event.actions) {
            if (action.kind == ActionKind::SetProperty && (action.key == "group" || action.key == "arrivalTurn")) {
                eventTargets.insert(action.target.getId<Unit>());
            }
        }
    }
    std::map<std::string, std::vector<Place>> groups;
    for (const auto& [id, unit] : level.units) {
        if (eventTargets.contains(id)) {
            continue;
        }
        if (!unit.group.empty()) {
            groups[unit.group].push_back(unit.place);
        } else if (unit.arrivalTurn > lastTurn) {
            problems.push_back(problemAt(unit.place, Severity::Warning,
                                         {"never-spawned", ESCARP_TR("%1 never arrives"), {getUnitName(level, unit)}}));
            problems.back().cause = describeLateTurn(unit.arrivalTurn, lastTurn);
            problems.back().subject = id.text;
        }
    }
    for (auto& [group, places] : groups) {
        const auto spawner = spawners.find(group);
        if (spawner == spawners.end() || !spawner->second.empty()) {
            sortUnique(places);
            problems.push_back(problemOver(std::move(places), Severity::Warning,
                                           {"never-spawned", ESCARP_TR("the group \"%1\" never arrives"), {group}}));
            problems.back().cause =
                spawner == spawners.end()
                    ? phrase(ESCARP_TR("no event spawns it"))
                    : phrase(ESCARP_TR("the event \"%1\", which spawns it, can never fire"), {spawner->second.text});
            problems.back().subject = group;
        }
    }
}

void checkHeightActions(const Level& level, const ScenarioEvent& event, Problems& problems) {
    for (const EventAction& action : event.actions) {
        if (action.kind != ActionKind::ChangeTiles || !action.height) {
            continue;
        }
        const std::vector<Place> places = getTargetPlaces(level, action.target);
        const auto isMovedToo = [&](Place other) { return std::ranges::binary_search(places, other); };
        for (const Place place : places) {
            const Tile tile = level.board.at(place);
            if (const auto fits = checkRoom(level.board, place, *action.height, level.board.detail(tile), isMovedToo);
                tile.exists() && !fits) {
                problems.push_back(createEventProblem(level, event, Severity::Warning,
                                                      {"invalid-action",
                                                       ESCARP_TR("the event \"%1\" cannot set the height to %2"),
                                                       {event.id.text, std::to_string(*action.height)}}));
                problems.back().cause = fits.error();
                return;
            }
        }
    }
}

/// Makes the change that `trigger` waits for, from another value that some event assigns if it has that one already.
void simulateChange(ScenarioState& state, const Trigger& trigger) {
    const SharedList<ScenarioEvent> events = state.getLevel().settings.scenario.events;
    std::ignore = state.setProperty(trigger.target, trigger.key, trigger.value);
    for (const ScenarioEvent& event : events) {
        for (const EventAction& action : event.actions) {
            if (state.getFiredEvents().empty() && action.kind == ActionKind::SetProperty &&
                action.target == trigger.target && action.key == trigger.key) {
                std::ignore = state.setProperty(action.target, action.key, action.value);
                std::ignore = state.setProperty(trigger.target, trigger.key, trigger.value);
            }
        }
    }
}

} // namespace

void checkEvents(const SolvedScenario& scenario, Problems& problems) {
    const Level& level = scenario.level;
    const int lastTurn = getLastTurn(level);
    std::map<std::string, EventId> spawners;
    for (std::size_t index = 0; index < level.settings.scenario.events.size(); ++index) {
        const ScenarioEvent& event = level.settings.scenario.events[index];
        // A trigger that names something unknown has its own problem.
        const bool isValid = findTriggerErrors(level, event).empty();
        const auto cause = isValid ? explainNeverFiring(scenario, index, lastTurn) : std::nullopt;
        if (cause) {
            problems.push_back(createEventProblem(
                level, event, Severity::Warning,
                {"event-never-fires", ESCARP_TR("the event \"%1\" can never fire"), {event.id.text}}));
            problems.back().cause = cause;
        }
        for (const EventAction& action : event.actions) {
            if (action.kind == ActionKind::Spawn) {
                EventId& spawner = spawners.try_emplace(action.group, event.id).first->second;
                spawner = isValid && !cause ? EventId() : spawner;
            }
        }
    }
    checkArrivals(level, spawners, lastTurn, problems);
}

void checkEventActions(const SolvedScenario& scenario, Problems& problems, const WorkProgress& progress) {
    const Level& level = scenario.level;
    const SharedList<ScenarioEvent>& events = level.settings.scenario.events;
    // Each firing takes a pass over the events.
    std::int64_t firingBudget = (1 << 24) / (std::ssize(events) + 256);
    std::set<EventId> simulated;
    for (std::size_t index = 0; index < events.size() && !progress.cancelled(); ++index) {
        const ScenarioEvent& event = events[index];
        checkHeightActions(level, event, problems);
        if (!event.repeats || event.trigger.kind != TriggerKind::Change || simulated.contains(event.id) ||
            firingBudget <= 0) {
            continue;
        }
        ScenarioState state(level);
        simulateChange(state, event.trigger);
        firingBudget -= std::ssize(state.takeLog().firedEvents) + 1;
        simulated.insert(state.getFiredEvents().begin(), state.getFiredEvents().end());
        const bool isKnown =
            state.getError() && std::ranges::any_of(problems, [&](const Problem& other) {
                return other.what.code == state.getError()->code && other.what.arguments == state.getError()->arguments;
            });
        if (state.getError() && !isKnown) {
            problems.push_back(createEventProblem(level, event, Severity::Error, *state.getError()));
        }
    }
}

} // namespace escarp
