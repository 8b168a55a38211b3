#include "core/movement/why_not.h"

#include "core/movement/barriers.h"
#include "core/movement/explanation.h"
#include "core/movement/natural_path.h"
#include "core/movement/path_tracing.h"
#include "core/movement/turns.h"

namespace escarp::movement {
namespace {

/// The first rejection on the natural path, if the path costs no more than `budget`.
std::optional<Obstacle> findObstacleOnNaturalPath(StepGraph& graph, const MoveState& start, Place target, Cost budget) {
    const std::vector<Step> path = findNaturalPath(graph, start.place, target);
    Cost cost;
    bool odd = start.oddDiagonals;
    for (const Step& step : path) {
        cost += step.edgeCost.paid(odd);
        odd = odd != step.edgeCost.alternates();
    }
    const auto rejected =
        std::ranges::find_if(path, [](const Step& step) { return static_cast<bool>(step.rejection); });
    if (rejected == path.end() || cost > budget) {
        return std::nullopt;
    }
    Obstacle obstacle{explain(graph.rule(), graph.occupancyFilter(), rejected->rejection),
                      rejected == path.begin() ? start.place : std::prev(rejected)->to, rejected->to};
    const auto beyond = std::find_if(rejected, path.end(),
                                     [](const Step& step) { return step.rejection.reason != RejectionReason::Hole; });
    const int gap = static_cast<int>(beyond - rejected) - (graph.rule().footprint() - 1);
    if (const int limit = graph.rule().type().gapJump; limit > 0 && gap > limit) {
        obstacle.reason = explainGap(gap, limit);
    }
    return obstacle;
}

/// The cheapest path. Empty if there is none, or if the search is unfinished: it stops once it has settled a fixed
/// number of states and every state that costs `minCovered` or less.
std::vector<RouteStep> findPathWithin(const PathSearch& paths, const MoveState& start, Place target, Cost minCovered) {
    constexpr std::size_t maxStates = 16384;
    const Node goal = paths.graph.nodeAt(target);
    const State state = paths.search.states().of(paths.graph.nodeAt(start.place), start.oddDiagonals);
    paths.search.startFrom(state);
    paths.search.aim(Heuristic(paths.graph, {&goal, 1}), {&goal, 1});
    while (!paths.search.run(maxStates)) {
        if (paths.search.minUnexploredCost() > minCovered) {
            return {};
        }
    }
    std::vector<RouteStep> path;
    traceSearchedPath(paths.graph, paths.search, state, {&goal, 1}, paths.tieBreaker, path);
    return path;
}

/// The barrier that keeps the unit from arriving in this turn, or from arriving at all. `actual` has been searched, and
/// `hasPath` says whether it found a path.
std::optional<Barrier> findBarrierToBlame(const PathSearch& actual, bool hasPath, const PathSearch& open,
                                          const MoveState& start, Place target, Cost left) {
    const std::vector<RouteStep> path = findPathWithin(open, start, target, left + Cost::points(1));
    if (path.empty()) {
        return std::nullopt;
    }
    if (!hasPath && (actual.search.finished() || path.back().total < actual.search.minUnexploredCost())) {
        return findDecisiveBarrier(actual.graph, actual.search, path);
    }
    std::vector<Barrier> barriers = listBarriers(actual.graph, path, path.back().total <= left ? 1 : 0);
    return barriers.empty() ? std::nullopt : std::optional(std::move(barriers.front()));
}

} // namespace

StepRejection findStandRejection(StepGraph& graph, Place place) {
    if (!graph.rule().level().board.at(place).exists()) {
        return {RejectionReason::Hole, place};
    }
    return graph.occupancyFilter().isOccupied(place) ? StepRejection{RejectionReason::Occupied, place}
                                                     : graph.rule().getFootprintStatusAt(place).stopRejection;
}

Obstacle findObstacle(const PathSearch& actual, const std::optional<PathSearch>& open, const MoveState& start,
                      Place target) {
    StepGraph& graph = actual.graph;
    const CostSearch& search = actual.search;
    const auto zoneAt = [&](Place from, Place place) {
        return Obstacle{explain(graph.rule(), graph.occupancyFilter(), {RejectionReason::Zone, place}), from, place};
    };
    if (start.halted) {
        return zoneAt(start.place, start.place);
    }
    const Cost left = std::max(pointsWithBands(graph.rule().type()) - start.spent, Cost{});
    // However far the unit moves, the search covers that, which costs no more than its range does.
    const std::vector<RouteStep> path = findPathWithin(actual, start, target, left + Cost::points(1));
    const bool finished = search.finished();

    const bool affordable = !path.empty() && path.back().total <= left;
    for (std::size_t index = 1; affordable && index + 1 < path.size(); ++index) {
        if (graph.getFlags(graph.nodeAt(path[index].state.place)).zone) {
            return zoneAt(path[index - 1].state.place, path[index].state.place);
        }
    }
    if (auto barrier = open ? findBarrierToBlame(actual, !path.empty(), *open, start, target, left) : std::nullopt) {
        return std::move(barrier->obstacle);
    }
    // An obstacle is to blame if the unit would get there without it, or if there is no path round, or only a long one.
    const Cost noDetourBudget = finished ? CostSearch::unreached : Cost{search.minUnexploredCost().millionths / 2};
    const Cost budget = path.empty() ? std::max(left, noDetourBudget) : left;
    const Node goal = graph.nodeAt(target);
    const bool inBudget = Heuristic(graph, {&goal, 1}).from(graph.nodeAt(start.place)) <= budget;
    if (auto obstacle = inBudget ? findObstacleOnNaturalPath(graph, start, target, budget) : std::nullopt) {
        return *obstacle;
    }
    if (!finished) {
        return {explainCost(Cost::points(search.minUnexploredCost().millionths / Cost::perPoint), left, true), target,
                target};
    }
    if (path.empty()) {
        return {{"no-way", ESCARP_TR("no way there")}, target, target};
    }
    const auto beyond = std::ranges::find_if(path, [&](const RouteStep& step) { return step.total > left; });
    const bool walks = beyond != path.end() && !graph.rule().teleports();
    return {explainCost(path.back().total, left, false), walks ? std::prev(beyond)->state.place : target,
            walks ? beyond->state.place : target};
}

std::optional<Barrier> findBarrier(const PathSearch& actual, const PathSearch& open, const MoveState& start,
                                   Place target) {
    const std::vector<RouteStep> path = findPathWithin(open, start, target, CostSearch::unreached);
    if (path.empty() || !findPathWithin(actual, start, target, CostSearch::unreached).empty()) {
        return std::nullopt;
    }
    return findDecisiveBarrier(actual.graph, actual.search, path);
}

} // namespace escarp::movement
