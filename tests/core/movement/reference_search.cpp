#include "tests/core/movement/reference_search.h"

#include <set>

namespace escarp::test {

std::map<Place, Score> referenceSearch(ReferenceSteps& steps, const ReferenceQuery& query) {
    struct State {
        Place place;
        Cost spent;
        bool odd;
        bool halted;
        std::size_t stage;
        bool moved;
        int turn; ///< Tells states apart only where points are kept.

        auto operator<=>(const State&) const = default;
    };
    const bool kept = query.leftover == Leftover::Kept;
    const bool costOnly = !query.zones;
    const auto passWaypoints = [&](Place place, std::size_t stage) {
        while (stage < query.waypoints.size() && query.waypoints[stage] == place) {
            ++stage;
        }
        return stage;
    };
    std::map<Place, std::pair<bool, bool>> sites;
    const auto siteOf = [&](Place place) {
        return sites.contains(place) ? sites[place] : sites[place] = {steps.canStop(place), steps.inZone(place)};
    };

    std::map<Place, Score> best;
    std::set<State> done;
    const MoveState& start = query.start;
    std::set<std::pair<Score, State>> open{{{1, {}},
                                            {start.place, start.spent, start.oddDiagonals, start.halted && query.zones,
                                             passWaypoints(start.place, 0), false, 0}}};
    while (!open.empty()) {
        const auto [score, state] = open.extract(open.begin()).value();
        if (!done.insert(state).second) {
            continue;
        }
        if (state.stage == query.waypoints.size()) {
            best.try_emplace(state.place, score);
        }
        // Kept points can be saved up beforehand, so there the wait may as well be counted anywhere.
        if (score.first < query.turns && (kept || !state.moved || siteOf(state.place).first)) {
            State rested = state;
            rested.spent = kept ? std::min(state.spent, query.points) - query.points : Cost{};
            rested.odd = kept && state.odd;
            rested.halted = false;
            rested.turn = kept ? score.first : 0;
            open.insert({{score.first + 1, score.second}, rested});
        }
        for (const ReferenceStep& step : steps.from(state.place)) {
            const Cost cost = state.odd ? step.costIfOdd : step.cost;
            const std::size_t stage = passWaypoints(step.to, state.stage);
            const bool halted = query.zones && siteOf(step.to).second && (!query.teleports || stage != state.stage);
            if (!state.halted && (costOnly || state.spent + cost <= query.points)) {
                open.insert({{score.first, score.second + cost},
                             {step.to, costOnly ? Cost{} : state.spent + cost, state.odd != step.countsDiagonal, halted,
                              stage, true, state.turn}});
            }
        }
    }
    return best;
}

namespace {

std::string replayStep(ReferenceSteps& steps, const ReferenceQuery& query, const RouteStep& before,
                       const RouteStep& step) {
    const bool kept = query.leftover == Leftover::Kept;
    const int waited = step.turn - before.turn;
    const Cost paid = step.total - before.total;
    const bool odd = before.state.oddDiagonals && (kept || waited == 0);
    Cost spent = before.state.spent;
    if (waited > 0) {
        spent = kept ? std::min(spent, query.points) - query.points * waited : Cost{};
    }
    if (waited < 0 || (waited > 1 && !kept) || (waited == 0 && before.state.halted)) {
        return "is in the wrong turn";
    }
    if (waited > 0 && before.kind != StepKind::Start && !steps.canStop(before.state.place)) {
        return "follows a turn that ends where the unit cannot stop";
    }
    if (step.state.spent != spent + paid || step.state.spent > query.points) {
        return "spends the wrong points";
    }
    if (step.state.halted != steps.inZone(step.state.place)) {
        return "is wrong about a zone";
    }
    if (query.teleports) {
        const ReferenceQuery jump{{before.state.place, {}, odd}, {}, 1, Leftover::Lost, false};
        const bool right = step.kind == StepKind::Teleport &&
                           (steps.canStop(step.state.place) || step.state.place == query.start.place) &&
                           referenceSearch(steps, jump).at(step.state.place).second <= paid;
        return right ? "" : "is no teleport";
    }
    const bool exists = std::ranges::any_of(steps.from(before.state.place), [&](const ReferenceStep& known) {
        return known.to == step.state.place &&
               (steps.hasTile(known.to) ? known.kind : StepKind::OverHole) == step.kind &&
               (odd ? known.costIfOdd : known.cost) == paid && step.state.oddDiagonals == (odd != known.countsDiagonal);
    });
    return exists ? "" : "is not allowed at that cost";
}

} // namespace

std::string replay(ReferenceSteps& steps, const ReferenceQuery& query, const Route& route) {
    if (route.steps.front().state != query.start || route.steps.front().kind != StepKind::Start) {
        return "the start is wrong";
    }
    auto waypoint = query.waypoints.begin();
    for (std::size_t index = 0; index < route.steps.size(); ++index) {
        const RouteStep& step = route.steps[index];
        if (const std::string fault = index > 0 ? replayStep(steps, query, route.steps[index - 1], step) : "";
            !fault.empty()) {
            return "the step to " + step.state.place.toString() + ' ' + fault;
        }
        waypoint =
            std::find_if(waypoint, query.waypoints.end(), [&](Place place) { return place != step.state.place; });
    }
    return waypoint == query.waypoints.end() ? "" : "a waypoint is missed";
}

} // namespace escarp::test
