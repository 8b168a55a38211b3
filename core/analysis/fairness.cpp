#include "core/analysis/fairness.h"

#include "core/analysis/arrival_tracker.h"
#include "core/analysis/footprints.h"

#include <iterator>

namespace escarp {

TurnTable createTurnTable(const Level& level, const UnitType& type) {
    TurnTable table{type.id, startsOf(level), objectivesOf(level)};
    if (const std::vector<AnalysisEndpoint> sides = sidesOf(level); sides.size() > 1) {
        table.goals.append_range(sides);
    }
    table.arrivals.assign(table.goals.size(), std::vector<std::optional<Arrival>>(table.starts.size()));
    return table;
}

std::vector<Place> findUsableStarts(const Level& level, Navigator& navigator, const AnalysisEndpoint& start) {
    std::vector<Place> positions = findStartPositions(level, start, getFootprint(level, navigator.type()));
    std::erase_if(positions, [&](Place position) { return !navigator.canStand({{position}}); });
    return positions;
}

TurnTable computeTurnTable(const Level& level, const UnitType& type, const WorkProgress& progress) {
    TurnTable table = createTurnTable(level, type);
    std::vector<std::vector<Place>> goalPositions;
    std::ranges::transform(table.goals, std::back_inserter(goalPositions), [&](const AnalysisEndpoint& goal) {
        return findCoveringPositions(level, goal.places, getFootprint(level, type));
    });
    Navigator navigator(level, type);
    for (std::size_t start = 0; start < table.starts.size() && !progress.cancelled(); ++start) {
        const std::vector<Place> positions = findUsableStarts(level, navigator, table.starts[start]);
        // A goal that holds a start needs no search. Without it, a single route is often enough for the others.
        std::vector<std::vector<Place>> searchedGoals(goalPositions.size());
        for (std::size_t goal = 0; goal < goalPositions.size(); ++goal) {
            const auto isStart = [&](Place position) { return std::ranges::binary_search(positions, position); };
            if (std::ranges::any_of(goalPositions[goal], isStart)) {
                table.arrivals[goal][start] = Arrival::create(1, {});
            } else {
                searchedGoals[goal] = goalPositions[goal];
            }
        }
        const std::vector<std::optional<Reached>> arrivals =
            navigator.findFirstArrivals(positions, searchedGoals, progress);
        for (std::size_t goal = 0; goal < arrivals.size(); ++goal) {
            if (arrivals[goal]) {
                table.arrivals[goal][start] = Arrival::create(arrivals[goal]->turn, arrivals[goal]->cost);
            }
        }
    }
    return table;
}

ArrivalAnalysis computeArrivals(const Level& level, const UnitType& type, const WorkProgress& progress) {
    return ArrivalTracker().update(level, type, progress);
}

} // namespace escarp
