#include "core/analysis/deferred_arrivals.h"

#include "core/analysis/footprints.h"
#include "core/analysis/scenario_checks.h"
#include "core/base/cause.h"
#include "core/movement/navigator.h"
#include "core/scenario/scenario_state.h"

namespace escarp {
namespace {

bool isUnresolved(const TurnTable& table, std::size_t goal, std::size_t start) {
    return !table.arrivals[goal][start] && !table.deferred.contains({goal, start});
}

bool hasUnresolvedCell(const TurnTable& table) {
    const auto countMissing = [](std::size_t count, const auto& row) {
        return count + std::ranges::count(row, std::optional<Arrival>());
    };
    return std::ranges::fold_left(table.arrivals, std::size_t{0}, countMissing) > table.deferred.size();
}

/// The events among `progression.tileActions` that have changed a tile under `route` between `level` and `state`.
std::vector<EventId> findEventsOnRoute(const Level& level, const Level& state, const Progression& progression,
                                       const Route& route, int footprint) {
    std::vector<Place> changed;
    for (const RouteStep& step : route.steps) {
        forEachCoveredPlace(level, step.state.place, footprint, [&](Place place) {
            changed.insert(changed.end(), level.board.at(place) != state.board.at(place) ? 1 : 0, place);
        });
    }
    sortUnique(changed);
    const auto changesRoute = [&](const EventAction& action) {
        return action.kind == ActionKind::ChangeTiles &&
               std::ranges::any_of(getTargetPlaces(level, action.target),
                                   [&](Place place) { return std::ranges::binary_search(changed, place); });
    };
    std::vector<EventId> events;
    for (std::size_t index = 0; index < progression.events.size() && !changed.empty(); ++index) {
        const ScenarioEvent& event = level.settings.scenario.events[index];
        if (progression.events[index] && progression.events[index]->blocker.empty() &&
            std::ranges::any_of(event.actions, changesRoute)) {
            events.push_back(event.id);
        }
    }
    return events;
}

/// The route to `goal` from the nearest of `starts`, which are sorted.
std::optional<Route> findRouteFromNearest(Navigator& navigator, std::span<const Place> starts, Place goal) {
    for (const FieldEntry& entry : navigator.fieldTowards({}, goal)) {
        if (std::ranges::binary_search(starts, entry.place)) {
            if (auto route = navigator.route({{entry.place}}, goal)) {
                return route;
            }
        }
    }
    return std::nullopt;
}

void resolveCells(const Level& level, const Level& state, const Progression& progression, TurnTable& table,
                  const WorkProgress& progress) {
    const UnitType& type = *findById(level.rules.unitTypes, table.type);
    const int footprint = getFootprint(level, type);
    Navigator closed(state, type);
    Navigator open(state, type, progression.selector);
    for (std::size_t start = 0; start < table.starts.size(); ++start) {
        const std::vector<Place> starts = findUsableStarts(level, open, table.starts[start]);
        std::optional<std::vector<Reached>> arrivals;
        for (std::size_t goal = 0; goal < table.goals.size() && !progress.cancelled(); ++goal) {
            if (!isUnresolved(table, goal, start)) {
                continue;
            }
            if (!arrivals) {
                arrivals = open.arrivalsFrom(starts, progress);
            }
            const std::vector<Place> positions = findCoveringPositions(level, table.goals[goal].places, footprint);
            const auto first = std::ranges::find_if(*arrivals, [&](const Reached& reached) {
                return std::ranges::binary_search(positions, reached.place);
            });
            const auto route =
                first != arrivals->end() ? findRouteFromNearest(open, starts, first->place) : std::nullopt;
            if (!route) {
                continue;
            }
            DeferredArrival& deferred = table.deferred[{goal, start}];
            deferred.arrival = {route->turns(), route->cost()};
            for (const Barrier& barrier : closed.listBarriers({}, *route)) {
                deferred.objects.push_back(barrier.object);
            }
            deferred.events = findEventsOnRoute(level, state, progression, *route, footprint);
        }
    }
}

} // namespace

void addDeferredArrivals(const Level& level, std::span<TurnTable> tables, const WorkProgress& progress) {
    if (std::ranges::none_of(tables, hasUnresolvedCell) || !hasProgression(level)) {
        return;
    }
    const Level resolved = resolveUnitTypes(level);
    const SolvedScenario scenario(resolved, progress);
    for (const Level& state : listBoardStates(level, scenario.progression)) {
        for (TurnTable& table : tables) {
            if (hasUnresolvedCell(table) && findById(level.rules.unitTypes, table.type) != nullptr) {
                resolveCells(level, state, scenario.progression, table, progress);
            }
        }
    }
}

Diagnostic describeRequirements(const DeferredArrival& deferred) {
    const Diagnostic objects = phrase(ESCARP_TR("after opening %1"), {formatIds(deferred.objects)});
    const Diagnostic events = phrase(ESCARP_TR("after the event %1"), {formatIds(deferred.events)});
    if (deferred.events.empty()) {
        return deferred.objects.empty() ? phrase(ESCARP_TR("once the route is open")) : objects;
    }
    return deferred.objects.empty() ? events : withCause(objects, events, ESCARP_TR(", "));
}

std::optional<Level> createOpenedLevel(const Level& level, const WorkProgress& progress) {
    if (!hasProgression(level)) {
        return std::nullopt;
    }
    const Level resolved = resolveUnitTypes(level);
    const SolvedScenario scenario(resolved, progress);
    Level opened =
        bakeObjectEffects(listBoardStates(level, scenario.progression).back(), scenario.progression.selector);
    opened.objects.clear();
    return opened;
}

} // namespace escarp
