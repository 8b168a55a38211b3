#include "core/analysis/stretch_search.h"

#include "core/movement/turns.h"

#include <utility>

namespace escarp {

StretchSearch::Node& StretchSearch::getNode(Place place) {
    const auto [entry, isNew] = m_nodes.try_emplace(place);
    Node& node = entry->second;
    if (isNew && m_navigator.getOutgoingEdges(place, m_edges)) {
        m_visitedCells = m_visitedCells.including(place.cell());
        node.canStop = m_edges.canStop;
        node.steps.reserve(m_edges.steps.size());
        for (const OnwardStep& step : m_edges.steps) {
            node.steps.emplace_back(step, nullptr);
        }
    }
    return node;
}

bool StretchSearch::canStop(Place place) {
    return m_navigator.getOutgoingEdges(place, m_edges) && m_edges.canStop;
}

StretchSearch::Node& StretchSearch::getTarget(Node& node, std::size_t index) {
    auto& [step, target] = node.steps[index];
    if (target == nullptr) {
        target = &getNode(step.to);
    }
    if (std::exchange(target->search, m_search) != m_search) {
        target->spent.fill({INT64_MAX});
        target->isListed = false;
    }
    return *target;
}

void StretchSearch::addCompetingStart(Node& stop) {
    for (std::size_t index = 0; index < stop.steps.size(); ++index) {
        const OnwardStep& step = stop.steps[index].first;
        // One more, so that only an entry that has spent strictly more ends: two stops never defer to each other.
        Cost& spent = getTarget(stop, index).spent[step.doubling != Cost{} ? 1 : 0];
        spent = std::min(spent, step.cost + Cost{1});
    }
}

void StretchSearch::expand(const Entry& entry, bool isStart, Stops stops) {
    const movement::Turns oneTurn{m_navigator.type().move};
    ++m_visitCount;
    for (std::size_t index = 0; index < entry.node->steps.size(); ++index) {
        const OnwardStep& step = entry.node->steps[index].first;
        const auto arrive = [&](const movement::Progress& after) {
            Node& target = getTarget(*entry.node, index);
            if (Cost& spent = target.spent[after.odd ? 1 : 0]; !target.canStop && after.spent < spent) {
                spent = after.spent;
                m_queue.push({after.spent, &target, after.odd});
            } else if (target.canStop && !target.isListed) {
                target.isListed = !isStart;
                m_stops.insert(m_stops.end(), isStart ? 0 : 1, step.to);
                if (stops == Stops::Sufficient) {
                    addCompetingStart(target);
                }
            }
        };
        oneTurn.take({.spent = entry.spent, .odd = entry.isOdd}, false, {step.cost, step.doubling}, arrive);
    }
}

std::span<const Place> StretchSearch::findStopsBeyond(Place start, Stops stops) {
    constexpr std::size_t maxNodeCount = 1U << 18U;
    if (m_nodes.size() > maxNodeCount) {
        m_nodes.clear();
    }
    ++m_search;
    m_stops.clear();
    expand({.node = &getNode(start)}, true, stops);
    while (!m_queue.empty()) {
        const Entry entry = m_queue.top();
        m_queue.pop();
        if (entry.spent == entry.node->spent[entry.isOdd ? 1 : 0]) {
            expand(entry, false, stops);
        }
    }
    std::ranges::sort(m_stops);
    return m_stops;
}

} // namespace escarp
