#include "core/movement/ranges.h"

namespace escarp::movement {
namespace {

/// Appends `arrival` to `range` unless the unit only drifts or flies through it. The first is the start.
void appendToRange(StepGraph& graph, const NodeArrival& arrival, int band, std::vector<Reached>& range) {
    const NodeFlags flags = graph.getFlags(arrival.node);
    const bool canStop = flags.canStop || range.empty();
    if (canStop || (flags.surface && !graph.rule().teleports())) {
        range.push_back({graph.placeOf(arrival.node), arrival.total, arrival.turn, band, canStop});
    }
}

/// Calls `visit(const NodeArrival&)` for each node where the unit can ever stop, soonest first, until it returns false.
template <typename Visit>
void forEachArrival(AreaSearches& searches, std::span<const Place> starts, const WorkProgress& progress,
                    const Visit& visit) {
    StepGraph& graph = searches.graph;
    const Level& level = graph.rule().level();
    const Turns turns{graph.rule().type().move, Turns::unlimited, level.rules.leftover};
    const bool isByCost = turns.leftover == Leftover::Kept;
    searches.byCost.reset(turns.points > Cost{} ? CostSearch::unreached : Cost{});
    bool hasStart = false;
    for (const Place start : starts) {
        if (!level.board.at(start).exists()) {
            continue;
        }
        if (isByCost) {
            searches.byCost.addStart(graph.nodeAt(start));
        } else {
            hasStart ? searches.byTurns.addStart(start) : searches.byTurns.start({start}, turns);
        }
        hasStart = true;
    }
    constexpr std::size_t batchSize = 2048;
    std::size_t index = 0;
    for (bool isFinished = !hasStart; !isFinished;) {
        isFinished =
            (isByCost ? searches.byCost.run(batchSize) : searches.byTurns.run(batchSize)) || progress.cancelled();
        for (const std::size_t end = isByCost ? searches.byCost.getReachedCount() : searches.byTurns.getReachedCount();
             index < end; ++index) {
            NodeArrival arrival = isByCost ? searches.byCost.getReached(index) : searches.byTurns.getReached(index);
            arrival.turn = isByCost ? turns.turnAfter({}, arrival.total) : arrival.turn;
            if (arrival.turn > turns.last || (graph.getFlags(arrival.node).canStop && !visit(arrival))) {
                return;
            }
        }
    }
}

void keepEarlier(std::optional<Reached>& first, const Reached& arrival) {
    const auto getRank = [](const Reached& reached) { return std::tie(reached.turn, reached.cost, reached.place); };
    if (!first || getRank(arrival) < getRank(*first)) {
        first = arrival;
    }
}

/// The first far arc that gives `state` its cost leads here. The node itself if there is none.
Node farStepOn(StepGraph& graph, const CostSearch& search, State state, Node goal) {
    const Node node = search.states().nodeOf(state);
    for (const Arc& arc : graph.pageOf(node).farArcs(SearchDirection::Out, node)) {
        const auto [other, paid] = search.states().across<SearchDirection::Out>(state, arc);
        if (search.costOf(other) + paid == search.costOf(state) &&
            (arc.other == goal || graph.getFlags(arc.other).passable)) {
            return arc.other;
        }
    }
    return node;
}

} // namespace

void findRange(AreaSearches& searches, const MoveState& start, RangeOptions options, std::vector<Reached>& range) {
    StepGraph& graph = searches.graph;
    const UnitType& type = graph.rule().type();
    searches.byCost.reset(start.halted ? Cost{} : (options.bands ? pointsWithBands(type) : type.move) - start.spent);
    searches.byCost.addStart(graph.nodeAt(start.place), start.oddDiagonals);
    searches.byCost.run(SIZE_MAX);
    range.reserve(searches.byCost.getReachedCount());
    std::size_t band = 0;
    for (std::size_t index = 0; index < searches.byCost.getReachedCount(); ++index) {
        const NodeArrival arrival = searches.byCost.getReached(index);
        while (band < type.bands.size() && start.spent + arrival.total > pointsWithBands(type, band)) {
            ++band;
        }
        appendToRange(graph, arrival, static_cast<int>(band), range);
    }
    if (options.turns <= 1) {
        return;
    }
    searches.byTurns.start(start,
                           {type.move, std::min(options.turns, Turns::unlimited), graph.rule().level().rules.leftover});
    searches.byTurns.run(SIZE_MAX);
    for (std::size_t index = 0; index < searches.byTurns.getReachedCount(); ++index) {
        if (const NodeArrival arrival = searches.byTurns.getReached(index); !searches.byCost.hasReached(arrival.node)) {
            appendToRange(graph, arrival, 0, range);
        }
    }
}

std::vector<Reached> findArrivals(AreaSearches& searches, std::span<const Place> starts, const WorkProgress& progress) {
    std::vector<Reached> arrivals;
    forEachArrival(searches, starts, progress, [&](const NodeArrival& arrival) {
        arrivals.push_back({searches.graph.placeOf(arrival.node), arrival.total, arrival.turn});
        return true;
    });
    return arrivals;
}

std::vector<std::optional<Reached>> findFirstArrivals(AreaSearches& searches, Router& router,
                                                      std::span<const Place> starts,
                                                      std::span<const std::vector<Place>> goals,
                                                      const WorkProgress& progress) {
    StepGraph& graph = searches.graph;
    const Level& level = graph.rule().level();
    std::vector<std::pair<Node, std::size_t>> goalNodes; // With the index of the goal.
    std::size_t pendingCount = 0;
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        const std::size_t previousCount = goalNodes.size();
        for (const Place place : goals[goal]) {
            if (level.board.at(place).exists() && graph.getFlags(graph.nodeAt(place)).canStop) {
                goalNodes.emplace_back(graph.nodeAt(place), goal);
            }
        }
        pendingCount += goalNodes.size() > previousCount ? 1 : 0;
    }

    std::vector<std::optional<Reached>> firstArrivals(goals.size());
    // A few routes cost less than one search in all directions.
    if (starts.size() * goalNodes.size() <= (level.rules.leftover == Leftover::Kept ? 1U : 4U)) {
        for (const Place start : starts) {
            for (const auto& [node, goal] : goalNodes) {
                const Place target = graph.placeOf(node);
                const bool canSearch = level.board.at(start).exists() && !progress.cancelled();
                if (const auto summary = canSearch ? router.findSummary({start}, target, {}) : std::nullopt) {
                    keepEarlier(firstArrivals[goal], {target, summary->cost, std::max(summary->turnCount, 1)});
                }
            }
        }
        return firstArrivals;
    }

    std::ranges::sort(goalNodes);
    std::vector<bool> isGoal(graph.nodeCount());
    for (const auto& [node, goal] : goalNodes) {
        isGoal[node] = true;
    }
    NodeArrival lastFound;
    forEachArrival(searches, starts, progress, [&](const NodeArrival& arrival) {
        if (arrival.node < isGoal.size() && isGoal[arrival.node]) {
            for (const auto& [node, goal] :
                 std::ranges::equal_range(goalNodes, arrival.node, {}, &std::pair<Node, std::size_t>::first)) {
                if (!firstArrivals[goal]) {
                    --pendingCount;
                    lastFound = arrival;
                }
                keepEarlier(firstArrivals[goal], {graph.placeOf(node), arrival.total, arrival.turn});
            }
        }
        return pendingCount > 0 || (arrival.turn == lastFound.turn && arrival.total == lastFound.total);
    });
    return firstArrivals;
}

void findField(StepGraph& graph, CostSearch& search, Place target, std::size_t maxCount, FieldCells cells,
               std::vector<FieldEntry>& field) {
    const Node goal = graph.nodeAt(target);
    const StepRule& rule = graph.rule();
    const States states = search.states();
    const bool skipsHoles = cells == FieldCells::Surfaces && rule.crossesHoles();
    field.reserve(std::min(maxCount, rule.level().board.tileCount()));
    search.reserve(std::min(maxCount, rule.level().board.tileCount()));
    for (search.startTowards({&goal, 1}); !search.finished() && field.size() < maxCount;) {
        const std::size_t first = field.size();
        bool mixed = false;
        for (const State state : search.advance()) {
            const Node node = states.nodeOf(state);
            if (states.isOdd(state) || (skipsHoles && !graph.getFlags(node).surface)) {
                continue;
            }
            const Heading heading = search.headingOf(state);
            FieldEntry& entry = field.emplace_back();
            entry.place = graph.placeOf(node);
            entry.next = heading != noHeading ? Place::at(rule.towards(entry.place.cell(), heading), entry.place.layer)
                                              : graph.placeOf(farStepOn(graph, search, state, goal));
            entry.cost = search.settledCost(state);
            mixed |= entry.cost != field[first].cost;
        }
        if (mixed) {
            std::ranges::sort(std::span(field).subspan(first), {}, [](const FieldEntry& entry) {
                return std::tuple(entry.cost.millionths, entry.place.layer, entry.place.y, entry.place.x);
            });
        }
    }
    field.resize(std::min(field.size(), maxCount));
}

} // namespace escarp::movement
