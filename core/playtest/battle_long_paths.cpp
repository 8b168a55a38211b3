#include "core/movement/neighbourhood.h"
#include "core/movement/turns.h"
#include "core/playtest/battle_query_cache.h"
#include "core/playtest/waypoint_search.h"

// The queries of `BattleQueryCache` for a unit that is far from all its targets on a wide board.
namespace escarp::playtest {
namespace {

/// In cells. Nearer targets get an exact search in every turn.
constexpr int minLongPathDistance = 24;

struct NearestTarget {
    int distance = std::numeric_limits<int>::max();
    Cell cell{};
};

NearestTarget findNearestTarget(MoveGraph& graph, std::span<const Node> targets, Cell from) {
    NearestTarget nearest;
    for (const Node target : targets) {
        const Cell cell = graph.getPlaces().getPlace(target).cell();
        if (const int distance = graph.getDistance(from, {cell, cell});
            std::tie(distance, cell.y, cell.x) < std::tie(nearest.distance, nearest.cell.y, nearest.cell.x)) {
            nearest = {distance, cell};
        }
    }
    return nearest;
}

} // namespace

// Many units on a smaller board are better served by one shared search.
bool BattleQueryCache::usesLongPaths(int unit) {
    return (m_isLargeBoard || (m_isWideBoard && !m_units.isLarge())) && !getGraph(unit).hasShortcuts();
}

Cost BattleQueryCache::getWaypointSpacing(int unit) {
    return std::max(movement::pointsWithBands(*getSpec(unit).type), getMinCost(unit, 8));
}

std::optional<StopCosts> BattleQueryCache::followLongPath(int unit, std::span<const Stop> stops, bool crowded,
                                                          LongPath& path) {
    const Cost maxCost = getWaypointSpacing(unit) * 6;
    for (; !path.waypoints.empty(); path.waypoints.pop_back()) {
        const std::array waypoint{m_places.getNode(path.waypoints.back())};
        StopCosts costs = searchCosts(unit, waypoint, stops, nullptr, maxCost);
        if (!hasPath(costs)) {
            break;
        }
        if (costs.front() > movement::pointsWithBands(*getSpec(unit).type)) {
            if (crowded) {
                const Cell cell = stops.front().place.cell();
                const int radius = getMaxDistance(unit, maxCost);
                findPresence(unit, movement::grown({cell, cell}, radius, radius), m_scratchPresence);
                if (StopCosts detour = searchCosts(unit, waypoint, stops, &m_scratchPresence, maxCost);
                    hasPath(detour)) {
                    return detour;
                }
            }
            return costs;
        }
    }
    return std::nullopt;
}

StopCosts BattleQueryCache::planLongPath(int unit, std::span<const Stop> stops, bool crowded, LongPath& path,
                                         CounterRng rng) {
    m_targetSet.assign(m_targets, m_places.size());
    const auto search = [&](int weightPercent, std::size_t maxSettledCount) {
        WaypointResult result =
            findWaypoints(getGraph(unit), m_targetSet,
                          {stops.front().node, path.goal, movement::pointsWithBands(*getSpec(unit).type),
                           getWaypointSpacing(unit), rng, weightPercent, maxSettledCount});
        m_waypointStateCount += result.settledCount;
        path.waypoints = std::move(result.waypoints);
        path.goal = path.waypoints.empty() ? path.goal : path.waypoints.front().cell();
        return result.isExhaustive;
    };
    for (const int weightPercent : {125, 250}) {
        if (path.waypoints.empty() && search(weightPercent, 16 * static_cast<std::size_t>(path.distance) + 2048)) {
            path = {};
            return StopCosts(stops.size(), unreachedCost);
        }
    }
    // Only a target that can be reached is worth a longer search.
    if (path.waypoints.empty() && hasPath(searchBoard(unit, stops, false))) {
        search(250, std::size_t{1} << 19U);
    }
    if (std::optional<StopCosts> costs = followLongPath(unit, stops, crowded, path)) {
        return std::move(*costs);
    }
    path.waypoints.clear();
    return searchBoard(unit, stops, crowded);
}

StopCosts BattleQueryCache::findCostsAlongPath(int unit, std::span<const Node> targets, std::span<const Stop> stops,
                                               bool crowded, LongPath& path, CounterRng rng) {
    m_targets.assign_range(targets);
    MoveGraph& graph = getGraph(unit);
    const NearestTarget nearest = findNearestTarget(graph, targets, stops.front().place.cell());
    if (targets.empty() || nearest.distance < minLongPathDistance) {
        return searchBoard(unit, stops, crowded);
    }
    // The distance at least halves between two plans for the same targets, so a unit cannot oscillate between paths.
    if (path.distance > 0 && 2 * nearest.distance >= path.distance &&
        3 * findNearestTarget(graph, targets, path.goal).distance <= nearest.distance) {
        if (path.waypoints.empty()) {
            return searchBoard(unit, stops, crowded);
        }
        if (std::optional<StopCosts> costs = followLongPath(unit, stops, crowded, path)) {
            return std::move(*costs);
        }
    }
    path = {.goal = nearest.cell, .distance = nearest.distance};
    return planLongPath(unit, stops, crowded, path, rng);
}

} // namespace escarp::playtest
