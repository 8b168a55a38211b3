#include "core/analysis/scenario_checks.h"
#include "core/base/cause.h"
#include "core/model/object_queries.h"
#include "core/movement/barrier_text.h"

namespace escarp {
namespace {

std::vector<Agent> createAgentsOrOmnipresent(const Level& level) {
    std::vector<Agent> agents = createAgents(level);
    return agents.empty() ? createOmnipresentAgents(level) : agents;
}

Problem createObjectProblem(const Level& level, const GameObject& object, Severity severity, const char* code,
                            const char* message) {
    std::vector<Place> places = getCoveredPlaces(level, object);
    sortUnique(places);
    places.resize(std::max<std::size_t>(places.size(), 1));
    Problem problem = problemOver(std::move(places), severity, {code, message, getObjectArguments(level, object)});
    problem.subject = object.id.text;
    return problem;
}

} // namespace

SolvedScenario::SolvedScenario(const Level& resolvedLevel, const WorkProgress& progress,
                               ComponentGraphCache* graphCache)
    : level(resolvedLevel), graphs(graphCache), agents(createAgentsOrOmnipresent(level)),
      hasStarts(!level.units.empty() || std::ranges::any_of(level.regions,
                                                            [](const auto& entry) {
                                                                return entry.second.kind == RegionKind::Deployment &&
                                                                       !entry.second.places.empty();
                                                            })),
      progression(solveProgression(level, agents, std::nullopt, progress, graphs)) {}

std::optional<Diagnostic> describeBlocker(const Level& level, const ObjectId& blocker, const TeamId& team) {
    return blocker.empty() ? std::nullopt : std::optional(describeBarrier(level, level.objects.at(blocker), team));
}

Problem describeStuckObject(const Level& level, const StuckObject& stuck) {
    const GameObject& object = level.objects.at(stuck.id);
    const InteractionState state = getInteractionState(level, object);
    Diagnostic cause = describeOpeners(level, object, stuck.team);
    Problem problem;
    if (!stuck.isCircular) {
        problem = createObjectProblem(level, object, Severity::Warning, "never-opens",
                                      ESCARP_TR("the %l1 \"%2\" never opens"));
        cause = cause.code == "opener"
                    ? withCause(cause, phrase(ESCARP_TR("but that is out of reach")), ESCARP_TR(", "))
                    : cause;
    } else if (!state.lock.empty() && !state.isSealed) {
        problem = createObjectProblem(level, object, Severity::Error, "key-behind-door",
                                      ESCARP_TR("the key to the %l1 \"%2\" is behind it"));
    } else {
        problem = createObjectProblem(level, object, Severity::Error, "opener-behind-door",
                                      ESCARP_TR("what opens the %l1 \"%2\" is behind it"));
    }
    if (!stuck.cycle.empty()) {
        cause = withCause(cause, phrase(ESCARP_TR("the cycle also has %1"), {formatIds(stuck.cycle)}), ESCARP_TR("; "));
    }
    problem.cause = std::move(cause);
    return problem;
}

void checkObjects(const SolvedScenario& scenario, Problems& problems) {
    const Level& level = scenario.level;
    for (const StuckObject& stuck : scenario.progression.stuckObjects) {
        // An object that units cannot act on may be meant to stay as it is.
        const bool isInteractive = getInteractionState(level, level.objects.at(stuck.id)).kind != InteractionKind::None;
        if (stuck.isCircular || (isInteractive && !stuck.isConsequence)) {
            problems.push_back(describeStuckObject(level, stuck));
        }
    }
    for (const ObjectId& id : scenario.progression.unreachableObjects) {
        const GameObject& object = level.objects.at(id);
        const bool isOnTiles =
            std::ranges::all_of(object.places, [&](Place place) { return level.board.at(place).exists(); });
        if (scenario.hasStarts && isOnTiles) {
            problems.push_back(createObjectProblem(level, object, Severity::Warning, "unreachable-entity",
                                                   getInteractionState(level, object).kind == InteractionKind::Attack
                                                       ? ESCARP_TR("no unit can attack the %l1 \"%2\"")
                                                       : ESCARP_TR("no unit can get to the %l1 \"%2\"")));
        }
    }
}

} // namespace escarp
