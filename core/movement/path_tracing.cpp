#include "core/movement/path_tracing.h"

#include <utility>

namespace escarp::movement {
namespace {

/// The straightest path of cost `total`, given `lies(state, cost)`: whether a cheapest path reaches it at that cost.
template <typename Lies>
void tracePath(StepGraph& graph, States states, State start, std::span<const Node> goals, Cost total,
               PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps, const Lies& lies) {
    std::vector<PathPoint>& ends = tieBreaker.resetGoalBuffer();
    for (const Node goal : goals) {
        for (State odd = 0; odd < states.perNode(); ++odd) {
            if (const State end = states.of(goal, odd != 0); lies(end, total)) {
                ends.push_back({.state = end, .total = total});
            }
        }
    }
    const auto earlier = [&](const PathPoint& point, Heading heading, const auto& offer) {
        graph.forEachArcInto(states.nodeOf(point.state), heading, [&](const Arc& arc) {
            const auto [state, paid] = states.across<SearchDirection::In>(point.state, arc);
            if (lies(state, point.total - paid) && (state == start || graph.getFlags(arc.other).passable)) {
                offer({state, arc.kind, point.total - paid});
            }
        });
    };
    const auto headings = [&](const PathPoint& point) {
        const Node node = states.nodeOf(point.state);
        const StepPage& page = graph.pageOf(node);
        unsigned bits = page.farArcs(SearchDirection::In, node).empty() ? 0 : PathTieBreaker::everyHeading;
        const int headingCount = graph.rule().headings();
#pragma GCC unroll 8
        for (Heading heading = 0; heading < maxHeadings; ++heading) {
            if (heading < headingCount) {
                const auto [state, paid] = states.across<SearchDirection::In>(
                    point.state, graph.nearArc(SearchDirection::In, page, node, heading));
                bits |= (lies(state, point.total - paid) ? 1U : 0U) << heading;
            }
        }
        return bits;
    };
    const auto path = tieBreaker.find(start, ends, earlier, headings);
    steps.clear();
    steps.reserve(path.size());
    StepKind kind = StepKind::Start;
    for (const PathPoint& point : path) {
        RouteStep& step = steps.emplace_back();
        step.state.place = graph.placeOf(states.nodeOf(point.state));
        step.state.oddDiagonals = states.isOdd(point.state);
        step.kind = std::exchange(kind, point.onward);
        step.total = point.total;
    }
}

} // namespace

void traceSearchedPath(StepGraph& graph, const CostSearch& search, State start, std::span<const Node> goals,
                       PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps) {
    steps.clear();
    if (search.costToGoal() != CostSearch::unreached) {
        tracePath(graph, search.states(), start, goals, search.costToGoal(), tieBreaker, steps,
                  [&](State state, Cost cost) { return search.costOf(state) == cost; });
    }
}

void tracePathThrough(StepGraph& graph, const CheapestPathNodes& nodes, Node start, Node goal, Cost total,
                      PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps) {
    tracePath(graph, States(false), start, {&goal, 1}, total, tieBreaker, steps,
              [&](Node node, Cost cost) { return nodes.hasPathTo(node, cost); });
}

void traceUnobstructedPath(StepGraph& graph, Node start, Node goal, PathTieBreaker& tieBreaker,
                           std::vector<RouteStep>& steps) {
    const OpenGround open(graph.rule());
    const Cell origin = graph.placeOf(start).cell();
    const auto costTo = [&](Node node) { return open.between(origin, graph.placeOf(node).cell()); };
    tracePath(graph, States(false), start, {&goal, 1}, costTo(goal), tieBreaker, steps,
              [&](Node node, Cost cost) { return costTo(node) == cost; });
}

} // namespace escarp::movement
