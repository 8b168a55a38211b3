#include "core/movement/swap_tie_breaker.h"

#include <bit>

namespace escarp::movement {

SwapTieBreaker::LocalNode SwapTieBreaker::findLocalNode(Node node) {
    const std::size_t page = node / StepPage::area;
    if (page >= m_firstLocalNodes.size()) {
        m_firstLocalNodes.resize(m_graph.nodeCount() / StepPage::area, noBlock);
    }
    if (m_firstLocalNodes[page] == noBlock) {
        m_firstLocalNodes[page] = static_cast<LocalNode>(m_arcs.size());
        m_blocks.push_back({node - node % StepPage::area, &m_tables.getTable(node)});
        m_arcs.resize(m_arcs.size() + StepPage::area);
        m_hasOtherTies |= m_blocks.back().table->hasOtherTies;
    }
    return m_firstLocalNodes[page] + node % StepPage::area;
}

inline SwapTieBreaker::LocalNode SwapTieBreaker::getNeighbour(SearchDirection direction, LocalNode node,
                                                              Heading heading) {
    const auto [position, index] = m_graph.getNeighbourInPages(direction, node, heading);
    return position == StepGraph::Neighbour::samePage
               ? node - node % StepPage::area + index
               : findLocalNode(m_blocks[node / StepPage::area].table->around[position] + index);
}

void SwapTieBreaker::addSegment(const PathSegment& segment) {
    LocalNode node = findLocalNode(segment.first);
    const unsigned bit = 1U << segment.heading;
    for (int step = 0;; ++step) {
        const unsigned added = (step > 0 ? bit : 0) | (step < segment.stepCount ? bit << outShift : 0);
        if ((m_arcs[node] & ~(bit | bit << outShift)) != 0) {
            m_corners.push_back(node);
        }
        m_arcs[node] |= added;
        if (step == segment.stepCount) {
            return;
        }
        node = getNeighbour(SearchDirection::Out, node, segment.heading);
    }
}

void SwapTieBreaker::swapAlongLine(LocalNode corner, Heading first, Heading second) {
    const unsigned firstIn = 1U << first;
    const unsigned secondIn = 1U << second;
    const unsigned firstOut = firstIn << outShift;
    const unsigned secondOut = secondIn << outShift;
    const unsigned otherArcs = ~(firstIn | secondIn | firstOut | secondOut);
    const LocalNode origin = getNeighbour(SearchDirection::In, corner, first);
    LocalNode source = origin;
    do {
        const LocalNode middle = getNeighbour(SearchDirection::Out, source, second);
        const unsigned middleArcs = m_arcs[middle];
        if ((middleArcs & secondIn) != 0 && (middleArcs & firstOut) != 0) {
            break;
        }
        corner = getNeighbour(SearchDirection::Out, corner, second);
        m_arcs[source] |= secondOut;
        m_arcs[middle] = static_cast<std::uint16_t>(middleArcs | secondIn | firstOut);
        m_arcs[corner] |= firstIn;
        if ((((middleArcs | m_arcs[corner]) & otherArcs) | (middleArcs & firstIn)) != 0) {
            m_corners.insert(m_corners.end(), {corner, middle});
        }
        source = middle;
    } while ((m_arcs[corner] & secondOut) != 0 && (getPattern(corner).swappable[first] & secondIn) != 0);
    if (source != origin) {
        m_corners.push_back(origin);
    }
}

void SwapTieBreaker::addSwappedArcs() {
    while (!m_corners.empty() && !m_hasOtherTies) {
        const LocalNode corner = m_corners.back();
        m_corners.pop_back();
        const unsigned arcs = m_arcs[corner];
        for (unsigned arrivals = arcs & UINT8_MAX; arrivals != 0; arrivals &= arrivals - 1) {
            const Heading first = std::countr_zero(arrivals);
            for (unsigned seconds = getPattern(corner).swappable[first] & arcs >> outShift; seconds != 0;
                 seconds &= seconds - 1) {
                swapAlongLine(corner, first, std::countr_zero(seconds));
            }
        }
    }
}

// An arc's bit is cleared when a leg follows it, so each is followed once, by the first leg in the order.
void SwapTieBreaker::searchLegs(LocalNode start, LocalNode goal) {
    m_visits.assign(1, goal);
    m_legs.assign(1, {});
    for (std::uint32_t leg = 0; m_visits.back() != start; ++leg) {
        const std::uint32_t firstVisit = m_legs[leg].firstVisit;
        auto visit = leg + 1 < m_legs.size() ? m_legs[leg + 1].firstVisit : static_cast<std::uint32_t>(m_visits.size());
        while (visit-- > firstVisit) {
            for (unsigned arcs = m_arcs[m_visits[visit]] & UINT8_MAX; arcs != 0; arcs &= arcs - 1) {
                const Heading heading = std::countr_zero(arcs);
                m_legs.push_back({static_cast<std::uint32_t>(m_visits.size()), leg, visit, heading});
                LocalNode node = m_visits[visit];
                do {
                    m_arcs[node] ^= 1U << heading;
                    node = getNeighbour(SearchDirection::In, node, heading);
                    m_visits.push_back(node);
                } while ((m_arcs[node] >> heading & 1U) != 0);
                if (node == start) {
                    return;
                }
            }
        }
    }
}

void SwapTieBreaker::writeSteps(std::vector<RouteStep>& steps) const {
    steps.clear();
    RouteStep step;
    auto visit = static_cast<std::uint32_t>(m_visits.size() - 1);
    for (const Leg* leg = &m_legs.back();;) {
        const LocalNode node = m_visits[visit];
        step.state.place = m_graph.placeOf(m_blocks[node / StepPage::area].firstNode + node % StepPage::area);
        steps.push_back(step);
        if (visit == 0) {
            return;
        }
        step.kind = StepKind::Walk;
        step.total += m_graph.getSharedEdgeCosts()[getPattern(node).steps[leg->heading]].cost;
        if (visit-- == leg->firstVisit) {
            visit = leg->parentVisit;
            leg = &m_legs[leg->parentLeg];
        }
    }
}

bool SwapTieBreaker::findPath(std::span<const PathSegment> segments, Node start, Node goal,
                              std::vector<RouteStep>& steps) {
    for (const Block& block : m_blocks) {
        m_firstLocalNodes[block.firstNode / StepPage::area] = noBlock;
    }
    m_blocks.clear();
    m_arcs.clear();
    m_corners.clear();
    m_hasOtherTies = false;
    const LocalNode localStart = findLocalNode(start);
    const LocalNode localGoal = findLocalNode(goal);
    for (std::size_t index = 0; index < segments.size() && !m_hasOtherTies; ++index) {
        addSegment(segments[index]);
    }
    addSwappedArcs();
    if (m_hasOtherTies) {
        return false;
    }
    searchLegs(localStart, localGoal);
    writeSteps(steps);
    return true;
}

} // namespace escarp::movement
