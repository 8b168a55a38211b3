#include "core/movement/cheapest_path_nodes.h"

namespace escarp::movement {

void CheapestPathNodes::reset(Cost total) {
    if (m_offset > StepPage::noStep.millionths) {
        m_bounds.clear();
        m_offset = 0;
    }
    m_offset += std::exchange(m_total, total).millionths + total.millionths + 1;
    m_bounds.resize(m_graph.nodeCount());
    m_worklist.clear();
}

void CheapestPathNodes::add(Node node, Cost cost) {
    if (!hasPathTo(node, cost)) {
        m_bounds[node] = {cost.millionths + m_offset, cost.millionths - m_offset};
        m_worklist.push_back(node);
    }
}

template <int headingCount>
void CheapestPathNodes::closeWithHeadings() {
    constexpr int sideCount = headingCount == maxHeadings ? 4 : headingCount;
    const std::int64_t offset = m_offset;
    std::size_t memberCount = m_worklist.size();
    for (std::size_t next = 0; next < memberCount; ++next) {
        const Node node = m_worklist[next];
        const StepPage& page = m_graph.pageOf(node);
        if (m_bounds.size() < m_graph.nodeCount() || m_worklist.size() < memberCount + headingCount) {
            m_bounds.resize(m_graph.nodeCount());
            m_worklist.resize(2 * memberCount + headingCount);
        }
        if (!page.flags[node % StepPage::area].passable) {
            continue;
        }
        const EdgeCostTable& edgeCosts = *page.edgeCosts;
        const NearSteps outgoing = page.getNearSteps(SearchDirection::Out, node);
        const NearSteps incoming = page.getNearSteps(SearchDirection::In, node);
        Bounds* const bounds = m_bounds.data();
        Node* const members = m_worklist.data();
        const Bounds own = bounds[node];
#pragma GCC unroll 8
        for (Heading heading = 0; heading < headingCount; ++heading) {
            const Node other = m_graph.getNeighbour(SearchDirection::Out, page, node, heading);
            const Bounds before = bounds[other];
            const Cost inCost = edgeCosts[incoming[getOppositeHeading(heading, sideCount)]].cost;
            const Bounds after{std::max(before.lower, own.lower - inCost.millionths),
                               std::min(before.upper, own.upper + edgeCosts[outgoing[heading]].cost.millionths)};
            bounds[other] = after;
            members[memberCount] = other;
            memberCount += static_cast<std::size_t>(after.lower - after.upper == 2 * offset) &
                           static_cast<std::size_t>(before.lower - before.upper != 2 * offset);
        }
    }
}

void CheapestPathNodes::assign(std::span<const PathSegment> segments, Node goal, Cost total) {
    reset(total);
    add(goal, total);
    for (auto [node, cost, heading, stepCount] : segments) {
        add(node, cost);
        for (; stepCount > 1; --stepCount) {
            const Arc arc = m_graph.nearArc(SearchDirection::Out, m_graph.pageOf(node), node, heading);
            node = arc.other;
            cost += arc.edgeCost.cost;
            add(node, cost);
        }
    }
    switch (m_graph.rule().headings()) {
    case 4:
        closeWithHeadings<4>();
        break;
    case Grid::maxSides:
        closeWithHeadings<Grid::maxSides>();
        break;
    default:
        closeWithHeadings<maxHeadings>();
    }
}

} // namespace escarp::movement
