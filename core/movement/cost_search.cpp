#include "core/movement/cost_search.h"

#include <utility>

namespace escarp::movement {

void CostSearch::restart() {
    ++m_search;
    m_queue.reset(m_graph.rule().cheapestStep());
    m_heuristic.reset();
    m_goals.clear();
}

void CostSearch::startFrom(State start) {
    restart();
    addSource(start);
}

void CostSearch::startTowards(std::span<const Node> targets) {
    restart();
    for (const Node target : targets) {
        for (State odd = 0; odd < m_states.perNode(); ++odd) {
            addSource(m_states.of(target, odd != 0));
        }
    }
}

void CostSearch::addSource(State state) {
    enter(m_states.nodeOf(state));
    m_labels[state] = openLabel({}, noHeading);
    m_queue.push({}, state);
}

void CostSearch::aim(const Heuristic& heuristic, std::span<const Node> goals, const Landmarks* landmarks) {
    m_heuristic = heuristic;
    m_landmarks = landmarks;
    m_goals.clear();
    for (const Node goal : goals) {
        for (State odd = 0; odd < m_states.perNode(); ++odd) {
            m_goals.push_back(m_states.of(goal, odd != 0));
        }
    }
    m_queue.copyStates(m_bucket);
    m_queue.reset(m_graph.rule().cheapestStep());
    std::erase_if(m_bucket, [&](State state) { return (m_labels[state] & openBit) == 0; });
    enqueue(m_bucket);
}

Cost CostSearch::costToGoal() const {
    Cost minCost = unreached;
    for (const State goal : m_goals) {
        minCost = std::min(minCost, costOf(goal));
    }
    return minCost;
}

void CostSearch::clearPageOf(Node node) {
    const std::size_t page = node / StepPage::area;
    if (std::exchange(m_pages[page].cleared, m_search) != m_search) {
        for (std::size_t part = page * m_states.perNode(); part < (page + 1) * m_states.perNode(); ++part) {
            std::fill_n(&m_labels[part * StepPage::area], StepPage::area, unreached.millionths << costShift);
        }
    }
}

const StepPage& CostSearch::enter(Node node) {
    const StepPage& page = m_graph.pageOf(node);
    m_pages.resize(m_graph.nodeCount() / StepPage::area);
    m_labels.resize(m_graph.nodeCount() * m_states.perNode());
    for (const Node beside : page.around) {
        clearPageOf(beside);
    }
    for (const Arc& arc : page.getFarArcs(m_direction).listed) {
        clearPageOf(arc.other);
    }
    for (Node index = 0; index < StepPage::area; index += 8) {
        prefetch(&page.getNearSteps(m_direction, index));
    }
    m_pages[node / StepPage::area] = {m_search, m_search, &page};
    return page;
}

bool CostSearch::run(std::size_t count) {
    for (std::size_t settled = 0; !finished(); settled += advance().size()) {
        if (settled >= count) {
            return false;
        }
    }
    return true;
}

// Here and in `expandBucket`, whether a state counts is as good as random, so it is added up and never branched on.
std::span<State> CostSearch::advance() {
    m_queue.take(m_bucket);
    std::size_t open = 0;
    for (const State state : m_bucket) {
        m_bucket[open] = state;
        open += (m_labels[state] & openBit) != 0 ? 1 : 0;
        m_labels[state] &= ~openBit;
    }
    m_bucket.resize(open);

    if (m_states.perNode() == 1) {
        m_direction == SearchDirection::Out ? expandBucket<SearchDirection::Out, false>()
                                            : expandBucket<SearchDirection::In, false>();
    } else {
        m_direction == SearchDirection::Out ? expandBucket<SearchDirection::Out, true>()
                                            : expandBucket<SearchDirection::In, true>();
    }
    m_graph.work().statesSettled += m_bucket.size();
    return m_bucket;
}

template <SearchDirection searchDirection, bool alternates>
void CostSearch::expandBucket() {
    constexpr States states(alternates);
    std::array<State, 512> improved;
    std::size_t count = 0;
    std::size_t passable = 0;
    const auto makeRoom = [&] {
        if (count + maxHeadings > improved.size()) {
            enqueue({improved.data(), std::exchange(count, 0)});
        }
    };
    for (std::size_t index = 0; index < m_bucket.size(); ++index) {
        if (constexpr std::size_t lead = 8; searchDirection == SearchDirection::In && index + lead < m_bucket.size()) {
            // The front of a whole field is too long to stay in the cache.
            const Node soon = states.nodeOf(m_bucket[index + lead]);
            if (const PageUse& use = m_pages[soon / StepPage::area]; use.entered == m_search) {
                prefetch(&use.page->getNearSteps(searchDirection, soon));
                prefetch(&use.page->flags[soon % StepPage::area]);
            }
        }
        const State state = m_bucket[index];
        const Cost cost = settledCost(state);
        const Node node = states.nodeOf(state);
        const PageUse& use = m_pages[node / StepPage::area];
        const StepPage& page = use.entered == m_search ? *use.page : enter(node);
        if (!page.flags[node % StepPage::area].passable && cost != Cost{}) {
            continue;
        }
        m_bucket[passable++] = state;

        const auto relax = [&, labels = m_labels.data()](const Arc& arc, Heading heading) {
            const auto [other, paid] = states.across<searchDirection>(state, arc);
            const Label offered = openLabel(cost + paid, heading);
            const Label held = labels[other];
            labels[other] = std::min(offered, held);
            improved[count] = other;
            count += (offered | headingBits) < held ? 1 : 0;
        };
        makeRoom();
        for (Heading heading = 0, end = m_graph.rule().headings(); heading < end; heading += 2) {
            relax(m_graph.nearArc(searchDirection, page, node, heading), heading);
            relax(m_graph.nearArc(searchDirection, page, node, heading + 1), heading + 1);
        }
        for (const Arc& arc : page.farArcs(searchDirection, node)) {
            makeRoom();
            relax(arc, noHeading);
        }
    }
    m_bucket.resize(passable);
    enqueue({improved.data(), count});
}

void CostSearch::enqueue(std::span<const State> states) {
    if (!m_heuristic) {
        for (const State state : states) {
            m_queue.push(settledCost(state), state);
        }
        return;
    }
    if (m_landmarks != nullptr) {
        std::ranges::for_each(states, [&](Node node) { m_landmarks->prepare(node); });
    }
    for (const State state : states) {
        const Node node = m_states.nodeOf(state);
        const Cost byLandmarks = m_landmarks != nullptr ? m_landmarks->between(node, m_goals.front()) : Cost{};
        m_queue.push(settledCost(state) + std::max(m_heuristic->from(node), byLandmarks), state);
    }
}

} // namespace escarp::movement
