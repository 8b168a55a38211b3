#include "core/movement/range_search.h"

namespace escarp::movement {

void RangeSearch::reset(Cost maxCost) {
    m_maxCost = std::min(maxCost, Cost{StepPage::noStep.millionths / 2});
    m_arrivals.clear();
    m_reached.clear();
    m_queue.reset(m_graph.rule().cheapestStep());
}

inline void RangeSearch::addArrival(Arrival arrival) {
    if (arrival.state >= m_arrivalIndices.size()) {
        m_arrivalIndices.resize(m_graph.nodeCount() * m_states.perNode());
    }
    const auto index = static_cast<std::uint32_t>(m_arrivals.size());
    m_arrivalIndices[arrival.state] = index;
    m_arrivals.push_back(arrival);
    m_queue.push(arrival.total, index);
}

void RangeSearch::addStart(Node node, bool oddDiagonals) {
    if (const State state = m_states.of(node, oddDiagonals); findArrival(state) == nullptr) {
        addArrival({{}, state});
    }
}

inline void RangeSearch::settle(std::uint32_t index) {
    const auto [total, state] = m_arrivals[index];
    const Node node = m_states.nodeOf(state);
    const Arrival* const twin = m_states.perNode() > 1 ? findArrival(state ^ 1U) : nullptr;
    if (twin == nullptr || total < twin->total || (total == twin->total && &m_arrivals[index] < twin)) {
        m_reached.push_back(index);
    }
    const StepPage& page = m_graph.pageOf(node);
    if (page.flags[node % StepPage::area].zone && total != Cost{} && !m_graph.rule().teleports()) {
        return;
    }
    const Cost remaining = m_maxCost - total;
    const auto relax = [&](const Arc& arc) {
        const auto [other, paid] = m_states.across<SearchDirection::Out>(state, arc);
        if (paid > remaining) {
            return;
        }
        if (const Arrival* const known = findArrival(other);
            (known == nullptr || total + paid < known->total) && m_graph.getFlags(arc.other).passable) {
            addArrival({total + paid, other});
        }
    };
    for (Heading heading = 0, end = m_graph.rule().headings(); heading < end; ++heading) {
        relax(m_graph.nearArc(SearchDirection::Out, page, node, heading));
    }
    for (const Arc& arc : page.farArcs(SearchDirection::Out, node)) {
        relax(arc);
    }
}

bool RangeSearch::run(std::size_t minCount) {
    std::size_t settledCount = 0;
    const auto getOrder = [&](std::uint32_t index) { return std::pair(m_arrivals[index].total.millionths, index); };
    while (!m_queue.empty() && settledCount < minCount) {
        m_queue.take(m_bucket);
        if (!std::ranges::is_sorted(m_bucket, {}, getOrder)) {
            std::ranges::sort(m_bucket, {}, getOrder);
        }
        for (const std::uint32_t index : m_bucket) {
            if (m_arrivalIndices[m_arrivals[index].state] == index) {
                settle(index);
                ++settledCount;
            }
        }
    }
    m_graph.work().statesSettled += settledCount;
    return m_queue.empty();
}

} // namespace escarp::movement
