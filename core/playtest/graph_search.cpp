#include "core/playtest/graph_search.h"

#include "core/movement/turns.h"

#include <utility>

namespace escarp::playtest {
namespace {

/// The state at the other end of an arc of `state`, and the cost of the step.
std::pair<std::uint32_t, Cost> followArc(const MoveGraph& graph, ArcDirection direction, bool alternates,
                                         std::uint32_t state, MoveGraph::Arc arc) {
    const movement::EdgeCost& edgeCost = graph.getCost(arc);
    if (!alternates) {
        return {arc.other, edgeCost.cost};
    }
    const bool isOddHere = (state & 1U) != 0;
    const bool isOddThere = isOddHere != edgeCost.alternates();
    return {arc.other * 2 + (isOddThere ? 1 : 0),
            edgeCost.paid(direction == ArcDirection::Outgoing ? isOddHere : isOddThere)};
}

} // namespace

int findBand(const UnitType& type, Cost cost) {
    int band = cost > type.move ? 1 : 0;
    while (band > 0 && band < std::ssize(type.bands) && cost > movement::pointsWithBands(type, band)) {
        ++band;
    }
    return band;
}

void GraphSearch::clearSettled() {
    for (const State state : m_settled) {
        m_costs[state] = unreachedCost;
        m_statuses[state] = Status::Open;
    }
    m_settled.clear();
}

void GraphSearch::start(MoveGraph& graph, const Options& options) {
    clearSettled();
    if (!m_queue.empty()) {
        m_queue.copyStates(m_bucket);
        for (const State state : m_bucket) {
            m_costs[state] = unreachedCost;
        }
    }
    m_queue.reset(graph.getMinStepCost());
    m_graph = &graph;
    m_options = options;
    m_parityBits = graph.alternates() ? 1 : 0;
}

void GraphSearch::growStates() {
    const std::size_t count = m_graph->getPlaces().size() << m_parityBits;
    m_costs.resize(count + count / 8, unreachedCost);
    m_statuses.resize(m_costs.size());
}

void GraphSearch::addSource(Node node) {
    const bool isIncoming = m_options.direction == ArcDirection::Incoming;
    const Cost key = m_options.goalCells ? estimateRemainder(node << m_parityBits) : Cost{};
    if (key > m_options.maxCost || (isIncoming && !canStop(node))) {
        return;
    }
    reserveStates();
    for (State parity = 0; parity <= (isIncoming ? m_parityBits : 0); ++parity) {
        if (const State state = node << m_parityBits | parity; std::exchange(m_costs[state], Cost{}) != Cost{}) {
            m_queue.push(key, state);
        }
    }
}

void GraphSearch::run(Node goal) {
    while (!m_queue.empty() && (goal == invalidNode || m_queue.floor() <= std::min(getCost(goal), m_options.maxCost))) {
        settleBucket();
    }
}

bool GraphSearch::runUpTo(Cost cost) {
    while (!m_queue.empty() && m_queue.floor() <= cost) {
        settleBucket();
    }
    return m_queue.empty();
}

void GraphSearch::removeSources(std::span<const Node> nodes) {
    run();
    std::vector<std::pair<State, Cost>> removed;
    const auto removeIfEqual = [&](State state, Cost cost) {
        if (state < m_costs.size() && m_costs[state] == cost) {
            removed.emplace_back(state, cost);
            m_costs[state] = unreachedCost;
            m_statuses[state] = Status::Open;
        }
    };
    for (const Node node : nodes) {
        removeIfEqual(node << m_parityBits, Cost{});
        removeIfEqual(node << m_parityBits | m_parityBits, Cost{});
    }
    std::size_t nextIndex = 0;
    while (nextIndex < removed.size()) { // It grows.
        const auto [state, cost] = removed[nextIndex++];
        for (const MoveGraph::Arc arc : m_graph->getArcs(ArcDirection::Incoming, state >> m_parityBits)) {
            const auto [other, paid] = followArc(*m_graph, ArcDirection::Incoming, m_parityBits != 0, state, arc);
            removeIfEqual(other, cost + paid);
        }
    }
    m_queue.reset(m_graph->getMinStepCost());
    for (const auto& [state, cost] : removed) {
        for (const MoveGraph::Arc arc : m_graph->getArcs(ArcDirection::Outgoing, state >> m_parityBits)) {
            const State other = followArc(*m_graph, ArcDirection::Outgoing, m_parityBits != 0, state, arc).first;
            if (other < m_costs.size() && std::exchange(m_statuses[other], Status::Open) != Status::Open) {
                m_queue.push(m_costs[other], other);
            }
        }
    }
}

std::size_t GraphSearch::saveLabels(const UnitType& type, CostTable& costs, std::span<Label> labels) const {
    static_assert(limits::bands < 4);
    std::size_t moveCount = 0;
    std::size_t dashIndex = labels.size();
    for (const State state : m_settled) {
        const Node node = state >> m_parityBits;
        const int band = findBand(type, m_costs[state]);
        labels[band == 0 ? moveCount++ : --dashIndex] = {
            node, costs.intern(m_costs[state]), static_cast<std::uint32_t>(band), (state & m_parityBits) != 0,
            state == m_settled.front() || ((m_parityBits == 0 || isBestState(state)) && canStop(node))};
    }
    std::ranges::reverse(labels.subspan(moveCount));
    return moveCount;
}

bool GraphSearch::isObstacle(Node node, std::uint8_t flags, Cost cost) const {
    return cost <= m_options.maxCost - m_graph->getMinStepCost() &&
           ((flags & presence::blockedLeap) != 0 || (cost != Cost{} && endsPaths(node, flags)));
}

bool GraphSearch::isBestState(State state) const {
    const bool isOdd = (state & 1U) != 0;
    if (m_options.direction == ArcDirection::Incoming) {
        return !isOdd;
    }
    return isOdd ? m_costs[state] < m_costs[state ^ 1U] : m_costs[state] <= m_costs[state ^ 1U];
}

// No step is cheaper than a bucket is wide, so the costs in a bucket are final. A* can lower one, and then
// settles its state again.
void GraphSearch::settleBucket() {
    m_queue.take(m_bucket);
    const std::size_t previousCount = m_settled.size();
    const bool isOutgoing = m_options.direction == ArcDirection::Outgoing;
    if (m_parityBits == 0) {
        isOutgoing ? expandBucket<ArcDirection::Outgoing, false>() : expandBucket<ArcDirection::Incoming, false>();
    } else {
        isOutgoing ? expandBucket<ArcDirection::Outgoing, true>() : expandBucket<ArcDirection::Incoming, true>();
    }
    m_settledCount += m_settled.size() - previousCount;
}

template <ArcDirection direction, bool alternates>
void GraphSearch::expandBucket() {
    MoveGraph& graph = *m_graph;
    const Cost maxCost = m_options.maxCost;
    const Cost maxExpandedCost = maxCost - graph.getMinStepCost();
    const bool checksLeaps = m_options.presence != nullptr && m_options.presence->hasBlockedLeaps();
    const PresenceMap* const presenceMap = m_options.presence;
    std::size_t improvedCount = 0;
    for (const State state : m_bucket) {
        if (m_statuses[state] != Status::Open) {
            continue;
        }
        m_statuses[state] = Status::Settled;
        m_settled.push_back(state);
        const Node node = alternates ? state / 2 : state;
        const Cost cost = m_costs[state];
        if (const std::uint8_t flags = presenceMap != nullptr ? presenceMap->getFlags(node) : 0;
            cost > maxExpandedCost || (flags != 0 && cost != Cost{} && endsPaths(node, flags))) {
            continue;
        }
        m_statuses[state] = Status::Expanded;
        const std::span<const MoveGraph::Arc> arcs = graph.getArcs(direction, node);
        reserveStates();
        if (improvedCount + arcs.size() > m_improved.size()) {
            m_improved.resize(2 * (improvedCount + arcs.size()));
        }
        Cost* const costs = m_costs.data();
        State* const improved = m_improved.data();
        for (const MoveGraph::Arc arc : arcs) {
            if (checksLeaps && (direction == ArcDirection::Outgoing ? presenceMap->blocksLeap(arc, node, arc.other)
                                                                    : presenceMap->blocksLeap(arc, arc.other, node))) {
                continue;
            }
            // Whether an arc improves a cost is unpredictable, so this has no branch.
            const auto [other, paid] = followArc(graph, direction, alternates, state, arc);
            const std::int64_t offered = cost.millionths + paid.millionths;
            const std::int64_t held = costs[other].millionths;
            const auto isBetter = static_cast<std::int64_t>(offered < std::min(held, maxCost.millionths + 1));
            costs[other].millionths = held + ((offered - held) & -isBetter);
            improved[improvedCount] = other;
            improvedCount += isBetter;
        }
    }
    const bool isGuided = m_options.goalCells.has_value();
    for (const State state : std::span(m_improved).first(improvedCount)) {
        m_statuses[state] = Status::Open;
        m_queue.push(isGuided ? m_costs[state] + estimateRemainder(state) : m_costs[state], state);
    }
}

Route GraphSearch::traceRoute(Node target) {
    using movement::PathPoint;
    MoveGraph& graph = *m_graph;
    std::array<PathPoint, 2> ends{};
    std::size_t endCount = 0;
    for (State parity = 0; parity <= m_parityBits; ++parity) {
        if (const State state = target << m_parityBits | parity; m_costs[state] == getCost(target)) {
            ends[endCount++].state = state;
        }
    }
    const auto forEachPredecessor = [&](State state, unsigned headingBits, const auto& visit) {
        const Node node = state >> m_parityBits;
        const std::span<const MoveGraph::Arc> arcs = graph.getArcs(ArcDirection::Incoming, node);
        reserveStates();
        for (const MoveGraph::Arc arc : arcs) {
            if ((headingBits >> arc.heading & 1U) == 0) {
                continue;
            }
            const auto [other, paid] = followArc(graph, ArcDirection::Incoming, m_parityBits != 0, state, arc);
            if (m_costs[other] + paid == m_costs[state] && m_statuses[other] == Status::Expanded &&
                (m_options.presence == nullptr || !m_options.presence->blocksLeap(arc, arc.other, node))) {
                visit(other, arc);
            }
        }
    };
    const auto offerEarlier = [&](const PathPoint& point, movement::Heading heading, const auto& offer) {
        forEachPredecessor(point.state, 1U << heading, [&](State other, MoveGraph::Arc arc) {
            offer(PathPoint{other, static_cast<StepKind>(arc.kind)});
        });
    };
    const auto getHeadings = [&](const PathPoint& point) {
        unsigned bits = 0;
        forEachPredecessor(point.state, movement::PathTieBreaker::everyHeading,
                           [&](State, MoveGraph::Arc arc) { bits |= 1U << arc.heading; });
        return bits;
    };
    const std::span<const PathPoint> path =
        m_tieBreaker.find(m_settled.front(), std::span(ends).first(endCount), offerEarlier, getHeadings);

    Route route;
    route.steps.reserve(path.size());
    StepKind kind = StepKind::Start;
    for (const PathPoint& point : path) {
        const Node node = point.state >> m_parityBits;
        const Cost cost = m_costs[point.state];
        const Place place = graph.getPlaces().getPlace(node);
        const bool isStart = route.steps.empty();
        if (!isStart && graph.teleports()) {
            kind = StepKind::Teleport;
        } else if (!isStart && graph.isHole(place)) {
            kind = StepKind::OverHole;
        }
        if (kind != StepKind::Teleport || &point == &path.back()) {
            const bool isHalted = !isStart && (getFlags(node) & presence::inZone) != 0;
            route.steps.push_back({{place, cost, (point.state & m_parityBits) != 0, isHalted}, kind, cost});
        }
        kind = point.onward;
    }
    return route;
}

} // namespace escarp::playtest
