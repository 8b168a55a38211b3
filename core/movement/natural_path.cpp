#include "core/movement/natural_path.h"

#include "core/movement/heuristic.h"
#include "core/movement/neighbourhood.h"

#include <queue>

namespace escarp::movement {
namespace {

/// How much further a player would go to avoid this.
Cost detourWorth(const StepRejection& rejection, Cost cheapStep, Cost move) {
    const Cost limit = cheapStep + Cost{cheapStep.millionths * std::min(rejection.halfSteps, 8) / 4};
    switch (rejection.reason) {
    case RejectionReason::None:
        return {};
    case RejectionReason::Climb:
    case RejectionReason::Drop:
    case RejectionReason::UpwardLeap:
    case RejectionReason::Uneven:
    case RejectionReason::Zone:
        return limit;
    case RejectionReason::Headroom:
        return limit + Cost{1}; // The path onto a deck is over its edge, not through it.
    default:
        return std::max(move, cheapStep * 4) + cheapStep;
    }
}

} // namespace

std::vector<Step> listStepsAmongUnits(StepGraph& graph, Place from) {
    StepRule& rule = graph.rule();
    const CellRect cell{from.cell(), from.cell()};
    const CellRect nearby = grown(cell, rule.stride(), rule.stride());
    rule.focus(nearby);
    const auto byGround = rule.stepsFrom(*rule.surfaceCache().find(from));
    std::vector<Step> steps(byGround.begin(), byGround.end());
    std::erase_if(steps, [&](const Step& step) { return !nearby.contains(step.to.cell()); });
    for (const LinkEdge& linkEdge : rule.links().touching(cell)) {
        if (linkEdge.from == from && rule.level().board.at(linkEdge.to).exists()) {
            steps.push_back(rule.follow(linkEdge));
        }
    }
    for (Step& step : steps) {
        if (!step.rejection && step.kind == StepKind::Leap) {
            step.rejection = graph.occupancyFilter().findLeapRejection(from, step.to, step.heading);
        }
        if (!step.rejection) {
            if (const NodeFlags flags = graph.getFlags(graph.nodeAt(step.to)); !flags.passable) {
                step.rejection =
                    graph.occupancyFilter().rejection(step.to, graph.occupancyFilter().at(step.to), flags.canStop);
            }
        }
    }
    return steps;
}

std::vector<Step> findNaturalPath(StepGraph& graph, Place start, Place target) {
    constexpr std::size_t maxPlaces = 4096;
    struct Visit {
        Cost effort{};
        Place from{};
        Step step{};
    };
    const Node goal = graph.nodeAt(target);
    const Heuristic heuristic(graph, {&goal, 1});
    const Cost cheapStep = graph.rule().cheapestGround();
    std::unordered_map<Place, Visit> visits{{start, {}}};
    using Entry = std::tuple<Cost, Cost, Place>; // The least whole effort, the least that remains, and where.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(Cost{}, Cost{}, start);

    while (!open.empty() && visits.size() < maxPlaces) {
        const auto [bound, remaining, place] = open.top();
        open.pop();
        if (place == target) {
            std::vector<Step> path;
            for (Place back = target; back != start; back = visits.at(back).from) {
                path.push_back(visits.at(back).step);
            }
            std::ranges::reverse(path);
            return path;
        }
        const Cost effort = visits.at(place).effort;
        if (effort != bound - remaining) {
            continue;
        }
        ++graph.work().statesSettled;
        for (const Step& step : listStepsAmongUnits(graph, place)) {
            const Visit visit{effort + step.edgeCost.cost +
                                  detourWorth(step.rejection, cheapStep, graph.rule().type().move),
                              place, step};
            if (const auto [known, added] = visits.try_emplace(step.to, visit);
                added || visit.effort < known->second.effort) {
                known->second = visit;
                const Cost rest = heuristic.from(graph.nodeAt(step.to));
                open.emplace(visit.effort + rest, rest, step.to);
            }
        }
    }
    return {};
}

} // namespace escarp::movement
