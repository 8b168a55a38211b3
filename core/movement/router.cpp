#include "core/movement/router.h"

#include "core/grid/shapes.h"
#include "core/movement/jump_search.h"
#include "core/movement/path_tracing.h"

#include <utility>

namespace escarp::movement {

Router::Router(StepGraph& graph)
    : m_graph(graph), m_byCost(graph, SearchDirection::Out), m_byTurns(graph), m_thisTurn(graph),
      m_probe(graph, SearchDirection::In), m_landmarks(graph) {}

Router::~Router() = default;

Turns Router::everyTurn() const {
    return {m_graph.rule().type().move, Turns::unlimited, m_graph.rule().level().rules.leftover};
}

bool Router::findRoute(const MoveState& start, std::span<const Place> stops, RouteOptions options, Route& route) {
    const StepRule& rule = m_graph.rule();
    const std::span<const Node> goals = findGoals(start.place, stops.back(), options.approach);
    const auto waypoints = stops.first(stops.size() - 1);
    const Turns turns = options.thisTurn ? Turns{pointsWithBands(rule.type())} : everyTurn();
    const bool kept = turns.leftover == Leftover::Kept;
    m_origin.start = start;
    m_origin.turns = kept ? Turns::endless() : turns;
    m_origin.waypoints.clear();
    m_origin.revision = m_graph.revision();
    for (const Place waypoint : waypoints) {
        if (!rule.level().board.at(waypoint).exists()) {
            return false;
        }
        const NodeFlags flags = m_graph.getFlags(m_origin.waypoints.emplace_back(m_graph.nodeAt(waypoint)));
        if (waypoint != start.place && !(rule.teleports() ? flags.canStop : flags.passable)) {
            return false;
        }
    }
    if (goals.empty()) {
        return false;
    }

    if (kept && waypoints.empty()) {
        searchByCost(start, goals, true, route.steps);
    } else {
        searchByTurns(m_origin, goals, route.steps);
    }
    if (route.steps.empty() || !completeRoute(m_graph, start, waypoints, turns, route, m_sites)) {
        return false;
    }
    // Where a zone of control holds up the cheapest route, one just as cheap may fit this turn.
    if (kept && route.turns() > 1 && start.spent + route.cost() <= turns.points) {
        options.thisTurn = true;
        if (findRoute(start, stops, options, m_directRoute) && m_directRoute.cost() == route.cost()) {
            route.steps = m_directRoute.steps;
        }
    }
    return true;
}

std::optional<RouteSummary> Router::findSummary(const MoveState& start, Place target, RouteOptions options) {
    const Turns turns = everyTurn();
    if (options.thisTurn || turns.leftover == Leftover::Lost || start.halted ||
        m_graph.occupancyFilter().mayMeetZones()) {
        return findRoute(start, {&target, 1}, options, m_summarizedRoute)
                   ? std::optional(RouteSummary{m_summarizedRoute.cost(), m_summarizedRoute.turns()})
                   : std::nullopt;
    }
    const std::span<const Node> goals = findGoals(start.place, target, options.approach);
    const std::optional<Cost> cost =
        goals.empty() ? std::nullopt : searchByCost(start, goals, false, m_summarizedRoute.steps);
    const int turnCount = cost > Cost{} ? turns.turnAfter(Progress::of(start), *cost) : 0;
    return cost && turnCount <= turns.last ? std::optional(RouteSummary{*cost, turnCount}) : std::nullopt;
}

std::span<const Node> Router::findGoals(Place start, Place target, bool approach) {
    m_goals.clear();
    const StepRule& rule = m_graph.rule();
    const Level& level = rule.level();
    const auto canEndOn = [&](Place place) {
        return place == start || (level.board.at(place).exists() && m_graph.getFlags(m_graph.nodeAt(place)).canStop);
    };
    if (canEndOn(target)) {
        m_goals.push_back(m_graph.nodeAt(target));
        return m_goals;
    }
    if (!approach || !level.board.at(target).exists()) {
        return {};
    }

    std::vector<Place> beside = placesBeside(level, target);
    for (const Unit* const unit : m_graph.occupancyFilter().unitsAt(target)) {
        for (const Place place : coveredPlaces(level, unit->place, level.footprintOf(unit->type))) {
            beside.append_range(placesBeside(level, place));
        }
    }
    sortUnique(beside);
    const CellRect nearby = grown({target.cell(), target.cell()}, 2 * limits::footprint - 1, limits::footprint);
    for (int layer = 0; layer < level.board.layerCount(); ++layer) {
        for (const Cell cell : rectangleCells(nearby.min, nearby.max)) {
            const std::vector<Place> covered = coveredPlaces(level, Place::at(cell, layer), rule.footprint());
            if (std::ranges::find_first_of(covered, beside) != covered.end() && canEndOn(covered.front())) {
                m_goals.push_back(m_graph.nodeAt(covered.front()));
            }
        }
    }
    return m_goals;
}

// A small search back from the goals runs beside a long one, to find out early if they are shut in.
template <typename Search>
bool Router::finish(Search& search, Node start, std::span<const Node> goals) {
    constexpr std::size_t stint = 4096;
    constexpr std::size_t probeStint = stint / 16;
    if (search.run(stint)) {
        return true;
    }
    m_probe.startTowards(goals);
    const auto connected = [&] { return m_probe.costOf(m_probe.states().of(start, false)) != CostSearch::unreached; };
    do {
        if (!connected() && m_probe.run(probeStint) && !connected()) {
            return false;
        }
    } while (!search.run(stint));
    return true;
}

std::optional<Cost> Router::searchByCost(const MoveState& start, std::span<const Node> goals, bool needsSteps,
                                         std::vector<RouteStep>& steps) {
    steps.clear();
    const Node node = m_graph.nodeAt(start.place);
    const State state = m_byCost.states().of(node, start.oddDiagonals);
    const Heuristic heuristic(m_graph, goals);
    if (m_landmarks.update(node, m_byCost, m_probe)) {
        m_costOrigin = {};
    }
    const Origin origin{.start = start, .revision = m_graph.revision()};
    const bool isPointToPoint = goals.size() == 1 && !m_graph.rule().alternates();
    const bool isPassable = m_graph.getFlags(node).passable;
    const bool usesJumps = isPointToPoint && isPassable && prefersJumps(origin, node, goals.front());
    m_previousOrigin = origin;
    if (usesJumps) {
        return searchWithJumps(node, goals.front(), heuristic, needsSteps, steps);
    }

    const bool guided = !m_landmarks.empty() && isPointToPoint && isPassable;
    const bool hindered = guided && m_landmarks.between(node, goals.front()) > heuristic.from(node);
    if (!hindered && isPointToPoint && heuristic.ignoresLinks()) {
        if (traceUnobstructedPath(m_graph, node, goals.front(), m_tieBreaker, steps); !steps.empty()) {
            return steps.back().total;
        }
    }
    if (origin != m_costOrigin) {
        m_costOrigin = origin;
        m_byCost.startFrom(state);
    }
    m_byCost.aim(heuristic, goals, guided ? &m_landmarks : nullptr);
    const std::size_t before = m_graph.work().statesSettled;
    const bool isFound = finish(m_byCost, node, goals) && m_byCost.costToGoal() != CostSearch::unreached;
    m_settledCount += m_graph.work().statesSettled - before;
    m_landmarks.addSettledCount(m_graph.work().statesSettled - before);
    if (isFound && needsSteps) {
        traceSearchedPath(m_graph, m_byCost, state, goals, m_tieBreaker, steps);
    }
    return isFound ? std::optional(m_byCost.costToGoal()) : std::nullopt;
}

bool Router::prefersJumps(const Origin& origin, Node start, Node goal) {
    // Plain searches must first have cost about as much as the tables will. They also continue from the same origin.
    const Level& level = m_graph.rule().level();
    constexpr std::size_t maxRequiredCount = 8192;
    if (m_settledCount < std::min(level.board.tileCount() / 4, maxRequiredCount) || origin == m_previousOrigin) {
        return false;
    }
    // Jumps are measured again after every change, which only a long route or several routes repay.
    constexpr int minDistance = 64;
    if (origin.revision != m_previousOrigin.revision &&
        level.grid().distance(origin.start.place.cell(), m_graph.placeOf(goal).cell()) < minDistance) {
        return false;
    }
    if (!m_jumpSearch) {
        m_jumpSearch = std::make_unique<JumpSearch>(m_graph);
    }
    return m_jumpSearch->isEffective(start, goal, m_settledCount);
}

std::optional<Cost> Router::searchWithJumps(Node start, Node goal, const Heuristic& heuristic, bool needsSteps,
                                            std::vector<RouteStep>& steps) {
    JumpSearch& search = *m_jumpSearch;
    search.start(start, goal, heuristic, m_landmarks.empty() ? nullptr : &m_landmarks,
                 needsSteps ? JumpSearch::Ties::Kept : JumpSearch::Ties::Ignored);
    const std::size_t before = m_graph.work().statesSettled;
    const bool isFound = finish(search, start, {&goal, 1}) && search.costToGoal() != CostSearch::unreached;
    // An expansion takes as long as several states of the plain search. Landmarks save few in a search that is small.
    constexpr std::size_t smallCount = 128;
    m_landmarks.addSettledCount(3 * (std::max(m_graph.work().statesSettled - before, smallCount) - smallCount));
    if (!isFound) {
        return std::nullopt;
    }
    if (needsSteps && heuristic.ignoresLinks() && search.costToGoal() == heuristic.from(start)) {
        traceUnobstructedPath(m_graph, start, goal, m_tieBreaker, steps);
    } else if (needsSteps) {
        search.tracePath(m_tieBreaker, steps);
    }
    return search.costToGoal();
}

// The search by cost is several times as quick. It settles the matter if it finds no path, or one that wastes too few
// points to need another turn. Alternating diagonals start afresh in each turn, which it knows nothing of.
bool Router::searchAlongCheapestPath(const Origin& origin, std::span<const Node> goals, std::vector<RouteStep>& steps) {
    if (!origin.waypoints.empty() || m_graph.rule().alternates()) {
        return false;
    }
    const std::optional<Cost> cost = searchByCost(origin.start, goals, true, steps);
    if (!cost) {
        return true;
    }
    const int fewestTurns = origin.turns.turnAfter(Progress::of(origin.start), *cost);
    if (fewestTurns == 1) {
        return false; // So that it is the very route that a search of this turn finds.
    }
    m_thisTurn.start(origin.start, origin.turns);
    m_thisTurn.keepTo(steps);
    m_thisTurn.aim(goals);
    m_thisTurn.run(SIZE_MAX);
    m_thisTurn.findBestPath(m_tieBreaker, steps);
    return !steps.empty() && steps.back().turn == fewestTurns && steps.back().total == *cost;
}

void Router::searchByTurns(const Origin& origin, std::span<const Node> goals, std::vector<RouteStep>& steps) {
    // A search of one turn is small, and must not take the place of a long one between two hovers.
    const bool brief = origin.turns.last == 1 && origin.turns != Turns::endless();
    if (!brief && searchAlongCheapestPath(origin, goals, steps)) {
        return;
    }
    TurnSearch& search = brief ? m_thisTurn : m_byTurns;
    if (brief || m_turnsOrigin != origin) {
        search.start(origin.start, origin.turns, origin.waypoints);
    }
    if (!brief) {
        m_turnsOrigin = origin;
    }
    search.aim(goals);
    const Node last = origin.waypoints.empty() ? m_graph.nodeAt(origin.start.place) : origin.waypoints.back();
    steps.clear();
    if (finish(search, last, goals)) {
        search.findBestPath(m_tieBreaker, steps);
    }
}

std::vector<Explored> Router::explored(const MoveState& start, Place target, std::size_t maxCount) {
    std::vector<Explored> explored;
    const std::span<const Node> goals = findGoals(start.place, target, false);
    if (goals.empty()) {
        return explored;
    }
    const Heuristic heuristic(m_graph, goals);
    std::vector<bool> seen;
    const auto note = [&](Node node, Cost cost) {
        seen.resize(m_graph.nodeCount());
        if (explored.size() < maxCount && !seen[node] && m_graph.getFlags(node).surface) {
            seen[node] = true;
            explored.push_back({m_graph.placeOf(node), cost, heuristic.from(node)});
        }
    };
    const Node node = m_graph.nodeAt(start.place);
    if (everyTurn().leftover == Leftover::Lost) {
        m_turnsOrigin = {start, everyTurn(), {}, m_graph.revision()};
        m_byTurns.start(start, everyTurn());
        m_byTurns.aim(goals);
        m_byTurns.run(maxCount);
        for (std::size_t index = 0; index < m_byTurns.getReachedCount(); ++index) {
            note(m_byTurns.getReached(index).node, m_byTurns.getReached(index).total);
        }
        return explored;
    }
    m_costOrigin = {.start = start, .revision = m_graph.revision()};
    m_byCost.startFrom(m_byCost.states().of(node, start.oddDiagonals));
    m_byCost.aim(heuristic, goals);
    std::vector<State> settled;
    while (!m_byCost.finished() && settled.size() < maxCount) {
        settled.append_range(m_byCost.advance());
    }
    // A bucket is settled in any order, and the last one can hold more than the answer needs.
    const auto bound = [&](State state) {
        return m_byCost.costOf(state) + heuristic.from(m_byCost.states().nodeOf(state));
    };
    std::erase_if(settled, [&](State state) { return bound(state) > m_byCost.costToGoal(); });
    std::ranges::sort(settled, {}, [&](State state) {
        return std::tuple(bound(state), m_byCost.costOf(state), m_graph.placeOf(m_byCost.states().nodeOf(state)));
    });
    for (const State state : settled) {
        note(m_byCost.states().nodeOf(state), m_byCost.costOf(state));
    }
    return explored;
}

} // namespace escarp::movement
