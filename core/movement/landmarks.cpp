#include "core/movement/landmarks.h"

#include "core/movement/cost_search.h"

#include <utility>

namespace escarp::movement {

bool Landmarks::update(Node start, CostSearch& outward, CostSearch& inward) {
    const std::size_t tiles = m_graph.rule().level().board.tileCount();
    if (std::exchange(m_revision, m_graph.revision()) != m_graph.revision()) {
        m_count = 0;
        m_settledCount = 0;
        m_threshold = tiles + tiles / 2; // More than one search settles, however often it goes on.
        m_unitShift = 0;
        m_rows = std::vector<Row>();
    }
    if (m_count == capacity || m_settledCount < m_threshold || m_graph.rule().alternates() ||
        !m_graph.getFlags(start).passable) {
        return false;
    }
    const Node landmark = remoteness(start) == beyond ? start : m_furthest;
    outward.startFrom(landmark);
    m_threshold = 0;
    Cost maxCost;
    for (; !outward.finished(); m_threshold += outward.advance().size()) {
        maxCost = outward.minUnexploredCost();
    }
    if (m_count == 0) {
        // No two nodes are likely to be more than twice as far apart as one is from the first landmark.
        m_unitShift = std::bit_width(static_cast<std::uint64_t>(2 * maxCost.millionths / beyond));
    }
    fillColumn(outward, 2 * m_count + 1, -1);
    m_isSymmetric = landmark == start ? isSymmetric(outward) : m_isSymmetric;
    if (m_isSymmetric) {
        fillColumn(outward, 2 * m_count, 1);
    } else {
        inward.startTowards({&landmark, 1});
        inward.run(SIZE_MAX);
        fillColumn(inward, 2 * m_count, 1);
    }
    int maxRemoteness = -1;
    for (Node node = 0; node < m_rows.size(); ++node) {
        if (const int cost = remoteness(node); cost > maxRemoteness && isReached(outward, node)) {
            maxRemoteness = cost;
            m_furthest = node;
        }
    }
    m_settledCount = 0;
    ++m_count;
    return true;
}

int Landmarks::remoteness(Node node) const {
    const Row& row = rowOf(node);
    std::int16_t nearest = -beyond;
    for (std::size_t column = 1; column < row.size(); column += 2) {
        nearest = std::max(nearest, row[column]);
    }
    return -nearest;
}

bool Landmarks::isReached(const CostSearch& search, Node node) {
    return search.costOf(node) != CostSearch::unreached && m_graph.getFlags(node).passable;
}

bool Landmarks::isSymmetric(const CostSearch& outward) {
    const int headingCount = m_graph.rule().headings();
    const int sideCount = m_graph.rule().level().grid().sideCount();
    for (Node node = 0; node < m_graph.nodeCount(); ++node) {
        if (!isReached(outward, node)) {
            continue;
        }
        const StepPage& page = m_graph.pageOf(node);
        if (page.hasFarArcs) {
            return false;
        }
        const NearSteps& outgoing = page.getNearSteps(SearchDirection::Out, node);
        const NearSteps& incoming = page.getNearSteps(SearchDirection::In, node);
        for (Heading heading = 0; heading < headingCount; ++heading) {
            if (outgoing[heading] != incoming[getOppositeHeading(heading, sideCount)] &&
                m_graph.getFlags(m_graph.getNeighbour(SearchDirection::Out, page, node, heading)).passable) {
                return false;
            }
        }
    }
    return true;
}

void Landmarks::fillColumn(const CostSearch& search, std::size_t column, int sign) {
    m_rows.resize(m_graph.nodeCount(), apart);
    for (Node node = 0; node < m_rows.size(); ++node) {
        const std::int64_t units = search.costOf(node).millionths >> m_unitShift;
        m_rows[node][column] = static_cast<std::int16_t>(sign * std::min<std::int64_t>(units, beyond));
    }
}

} // namespace escarp::movement
