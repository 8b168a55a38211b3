#include "core/movement/itinerary.h"

namespace escarp::movement {
namespace {

void shareAmongTurns(std::vector<RouteStep>& steps, std::span<const StepSite> sites, const Turns& turns,
                     bool teleports) {
    Progress progress = Progress::of(steps.front().state);
    for (std::size_t index = 1; index < steps.size(); ++index) {
        RouteStep& step = steps[index];
        turns.saveUpFor(progress, {step.total - progress.total});
        progress.halted = sites[index].flags.zone && (!teleports || sites[index].waypoint);
        step.state.spent = progress.spent;
        step.state.halted = progress.halted;
        step.turn = progress.turn;
    }
    // The unit waits for its points where it can stop, and passes the rest in the turn in which it gets beyond them.
    for (std::size_t index = steps.size() - 1; index-- > 1;) {
        if (RouteStep& step = steps[index]; !sites[index].flags.canStop) {
            step.state.spent = step.state.spent - turns.points * (steps[index + 1].turn - step.turn);
            step.turn = steps[index + 1].turn;
        }
    }
}

void joinIntoJumps(std::vector<RouteStep>& steps, std::span<const StepSite> sites) {
    std::size_t kept = 1;
    for (std::size_t index = 1; index < steps.size(); ++index) {
        if (index + 1 == steps.size() || sites[index].waypoint || steps[index + 1].turn != steps[index].turn) {
            RouteStep& jump = steps[kept++] = steps[index];
            jump.kind = StepKind::Teleport;
            jump.state.halted = sites[index].flags.zone;
        }
    }
    steps.resize(kept);
}

} // namespace

bool completeRoute(StepGraph& graph, const MoveState& start, std::span<const Place> waypoints, const Turns& turns,
                   Route& route, std::vector<StepSite>& sites) {
    route.steps.front().state = start;
    sites.clear();
    sites.reserve(route.steps.size());
    const StepPage* page = nullptr;
    Place pageKey;
    for (RouteStep& step : route.steps) {
        if (const Place key = StepPage::keyOf(step.state.place); page == nullptr || key != pageKey) {
            pageKey = key;
            page = &graph.pageOf(graph.nodeAt(step.state.place));
        }
        StepSite& site = sites.emplace_back();
        site.flags = page->flags[StepPage::indexOf(step.state.place.cell())];
        for (; !waypoints.empty() && waypoints.front() == step.state.place; waypoints = waypoints.subspan(1)) {
            site.waypoint = true;
        }
        step.kind = site.flags.surface ? step.kind : StepKind::OverHole;
    }
    if (turns.leftover == Leftover::Kept) {
        shareAmongTurns(route.steps, sites, turns, graph.rule().teleports());
    }
    if (graph.rule().teleports()) {
        joinIntoJumps(route.steps, sites);
    }
    return route.turns() <= turns.last;
}

} // namespace escarp::movement
