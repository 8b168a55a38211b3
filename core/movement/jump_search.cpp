#include "core/movement/jump_search.h"

#include "core/movement/path_tracing.h"

#include <bit>
#include <utility>

namespace escarp::movement {

JumpSearch::JumpSearch(StepGraph& graph)
    : m_graph(graph), m_tables(graph), m_jumpGraph(graph, m_tables), m_swapTieBreaker(graph, m_tables),
      m_pathNodes(graph) {
    // A heading and a branch of it span the lattice, so the determinant is 1 or -1.
    const auto makeBasis = [&](Heading heading, Heading other) {
        const Axial along = m_tables.getOffset(heading);
        const Axial across = m_tables.getOffset(other);
        const int sign = along.q * across.r - along.r * across.q;
        return Basis{{sign * across.r, -sign * across.q}, {-sign * along.r, sign * along.q}, other};
    };
    for (Heading heading = 0; heading < graph.rule().headings(); ++heading) {
        std::size_t index = 0;
        for (unsigned branches = m_tables.getBranches(heading); branches != 0; branches &= branches - 1) {
            const Heading branch = std::countr_zero(branches);
            m_bases[heading][index++] = makeBasis(heading, branch);
            m_bases[branch][0] = makeBasis(branch, heading);
        }
    }
}

bool JumpSearch::isEffective(Node start, Node goal, std::size_t plainSettledCount) {
    // Among scattered obstacles or curved borders between costs, jumps are short, and the plain search is the faster.
    constexpr std::size_t sampleSize = 8192;
    constexpr std::size_t maxExpansionsPerPage = 16;
    constexpr std::size_t retryFactor = 512;
    if (m_sampledExpansionCount >= sampleSize) {
        if (m_sampledExpansionCount > maxExpansionsPerPage * m_sampledPageCount) {
            m_retrySettledCount = plainSettledCount + retryFactor * std::min(m_sampledExpansionCount, 16 * sampleSize);
        }
        m_sampledExpansionCount = 0;
        m_sampledPageCount = 0;
    }
    if (plainSettledCount < m_retrySettledCount) {
        return false;
    }
    if (!m_tables.hasSample()) {
        m_tables.getTable(start);
        m_tables.getTable(goal);
    }
    return m_tables.isEffective();
}

void JumpSearch::start(Node start, Node goal, const Heuristic& heuristic, const Landmarks* landmarks, Ties ties) {
    m_heuristic = heuristic;
    m_landmarks = landmarks;
    m_ties = ties;
    m_jumpGraph.refresh();
    m_start = m_jumpGraph.findVertex(m_graph.placeOf(start));
    m_goal = m_jumpGraph.findVertex(m_graph.placeOf(goal));
    m_costToGoal = StepPage::noStep;
    ++m_searchNumber;
    m_arrivals.clear();
    m_queue.reset(m_graph.rule().cheapestGround() * 2);
    addUnprunedArrival(start, {}, {});
    m_labels[m_start].lastArrival = noArrival;
}

inline Axial JumpSearch::getOffset(VertexId source, VertexId target) const {
    const Grid grid = m_graph.rule().level().grid();
    const Place from = m_jumpGraph.getVertex(source).place;
    const Place to = m_jumpGraph.getVertex(target).place;
    const Axial origin = grid.toAxial(from.cell());
    const Axial end = grid.toAxial(to.cell());
    return from.layer == to.layer ? Axial{end.q - origin.q, end.r - origin.r} : Axial{};
}

inline JumpSearch::Legs JumpSearch::splitOffset(Heading heading, Axial offset) const {
    const auto& [first, second] = m_bases[heading];
    if (!m_tables.isPrimary(heading)) {
        return {first.across.evaluate(offset) == 0 ? first.along.evaluate(offset) : 0};
    }
    const Basis& basis = first.across.evaluate(offset) >= 0 ? first : second;
    return {basis.along.evaluate(offset), basis.across.evaluate(offset), basis.branch};
}

Node JumpSearch::getNodeAlong(VertexId source, Heading heading, int stepCount) {
    return m_graph.nodeAt(m_jumpGraph.getPlaceAlong(m_jumpGraph.getVertex(source).place, heading, stepCount));
}

Cost JumpSearch::getStepCost(Node node, Heading heading) {
    return m_graph.nearArc(SearchDirection::Out, m_graph.pageOf(node), node, heading).edgeCost.cost;
}

[[gnu::always_inline]] inline void JumpSearch::addArrival(const JumpGraph::Edge& edge, Cost sourceCost,
                                                          Arrival arrival) {
    const Cost cost = sourceCost + edge.cost;
    Label& label = m_labels[edge.target];
    if (label.searchNumber != m_searchNumber) {
        const auto& [node, place] = m_jumpGraph.getVertex(edge.target);
        const Cost byLandmarks =
            m_landmarks != nullptr ? m_landmarks->between(node, m_jumpGraph.getVertex(m_goal).node) : Cost{};
        label = {cost, std::max(m_heuristic->from(place.cell()), byLandmarks), m_searchNumber};
    } else if (cost > label.cost) {
        return;
    } else if (cost < label.cost) {
        label = {cost, label.estimate, m_searchNumber};
    }
    if (m_ties == Ties::Kept) {
        arrival.previous = std::exchange(label.lastArrival, static_cast<std::uint32_t>(m_arrivals.size()));
        m_arrivals.push_back(arrival);
    }
    if (edge.target == m_goal) {
        m_costToGoal = cost;
        return;
    }
    const unsigned added = edge.successors & ~unsigned{label.successors};
    if (added != 0 && label.pending == 0) {
        m_queue.push(cost + label.estimate, edge.target);
    }
    label.successors |= added;
    label.pending |= added;
}

void JumpSearch::addUnprunedArrival(Node node, Cost cost, Arrival arrival) {
    const VertexId vertex = m_jumpGraph.findVertex(m_graph.placeOf(node));
    m_labels.resize(m_jumpGraph.getVertexCount());
    const unsigned successors = vertex != m_goal ? m_jumpGraph.getOpenHeadings(node) : 0;
    addArrival({{}, vertex, static_cast<std::uint16_t>(successors)}, cost, arrival);
}

void JumpSearch::tryGoal(Arrival arrival, Legs legs) {
    Cost cost = m_labels[arrival.source].cost;
    if (legs.branchLength > 0) {
        const Node corner = getNodeAlong(arrival.source, arrival.heading, legs.length);
        JumpTables::Table& table = m_tables.getTable(corner);
        if ((m_tables.getPattern(table, corner).successors[arrival.heading] >> legs.branch & 1U) == 0 ||
            m_tables.findJump(table, corner, legs.branch).length < legs.branchLength) {
            return;
        }
        cost += getStepCost(corner, legs.branch) * legs.branchLength;
    }
    cost += getStepCost(m_jumpGraph.getVertex(arrival.source).node, arrival.heading) * legs.length;
    addUnprunedArrival(m_jumpGraph.getVertex(m_goal).node, cost, arrival);
}

inline void JumpSearch::expand(VertexId vertex) {
    const Cost cost = m_labels[vertex].cost;
    const unsigned pending = std::exchange(m_labels[vertex].pending, 0);
    const Node node = m_jumpGraph.getVertex(vertex).node;
    if (node / StepPage::area >= m_pageSearchNumbers.size()) {
        m_pageSearchNumbers.resize(m_graph.nodeCount() / StepPage::area);
    }
    m_sampledPageCount +=
        std::exchange(m_pageSearchNumbers[node / StepPage::area], m_searchNumber) != m_searchNumber ? 1 : 0;
    const Axial toGoal = getOffset(vertex, m_goal);
    for (unsigned headings = pending & ~JumpGraph::farBit; headings != 0; headings &= headings - 1) {
        const Heading heading = std::countr_zero(headings);
        const JumpGraph::Ray ray = m_jumpGraph.getRay(vertex, heading, vertex != m_start);
        if (m_labels.size() < m_jumpGraph.getVertexCount()) {
            m_labels.resize(m_jumpGraph.getVertexCount());
        }
        for (const JumpGraph::Edge& edge : m_jumpGraph.getEdges(ray)) {
            addArrival(edge, cost, {vertex, heading});
        }
        if (const Legs legs = splitOffset(heading, toGoal);
            legs.length > 0 && std::cmp_less_equal(legs.length, ray.length)) {
            tryGoal({vertex, heading}, legs);
        }
    }
    if ((pending & JumpGraph::farBit) != 0) {
        for (const Arc& arc : m_graph.pageOf(node).farArcs(SearchDirection::Out, node)) {
            if (!StepPage::isBlocked(arc) && m_graph.getFlags(arc.other).passable) {
                addUnprunedArrival(arc.other, cost + arc.edgeCost.cost, {vertex});
            }
        }
    }
}

bool JumpSearch::run(std::size_t count) {
    std::size_t expandedCount = 0;
    const auto isFinished = [&] { return m_queue.empty() || !canImprove(m_queue.floor()); };
    while (!isFinished() && expandedCount < count) {
        m_queue.take(m_worklist);
        for (const VertexId vertex : m_worklist) {
            if (const Label& label = m_labels[vertex]; label.pending != 0 && canImprove(label.cost + label.estimate)) {
                expand(vertex);
                ++expandedCount;
            }
        }
    }
    m_graph.work().statesSettled += expandedCount;
    m_sampledExpansionCount += expandedCount;
    return isFinished();
}

void JumpSearch::collectSegments() {
    m_segments.clear();
    for (m_worklist.assign(1, m_goal); !m_worklist.empty();) {
        const VertexId target = m_worklist.back();
        m_worklist.pop_back();
        for (std::uint32_t index = std::exchange(m_labels[target].lastArrival, noArrival); index != noArrival;
             index = m_arrivals[index].previous) {
            const auto [source, heading, previous] = m_arrivals[index];
            const Node node = m_jumpGraph.getVertex(source).node;
            const Cost cost = m_labels[source].cost;
            const Legs legs = heading != noHeading ? splitOffset(heading, getOffset(source, target)) : Legs{};
            m_segments.push_back({node, cost, heading, legs.length});
            if (legs.branchLength > 0) {
                m_segments.push_back({getNodeAlong(source, heading, legs.length),
                                      cost + getStepCost(node, heading) * legs.length, legs.branch, legs.branchLength});
            }
            m_worklist.push_back(source);
        }
    }
}

void JumpSearch::tracePath(PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps) {
    const Node start = m_jumpGraph.getVertex(m_start).node;
    const Node goal = m_jumpGraph.getVertex(m_goal).node;
    collectSegments();
    if (!m_swapTieBreaker.findPath(m_segments, start, goal, steps)) {
        m_pathNodes.assign(m_segments, goal, m_costToGoal);
        tracePathThrough(m_graph, m_pathNodes, start, goal, m_costToGoal, tieBreaker, steps);
    }
}

} // namespace escarp::movement
