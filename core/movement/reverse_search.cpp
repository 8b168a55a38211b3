#include "core/movement/reverse_search.h"

namespace escarp::movement {

std::vector<std::optional<Cost>> ReverseSearch::costs(Place start, std::span<const Place> targets,
                                                      std::span<const Reached> places) {
    if (m_revision != m_graph.revision() || !std::ranges::equal(m_targets, targets)) {
        m_revision = m_graph.revision();
        m_targets.assign(targets.begin(), targets.end());
        std::vector<Node> goals;
        goals.reserve(targets.size());
        for (const Place target : targets) {
            if (m_graph.rule().level().board.at(target).exists() && m_graph.getFlags(m_graph.nodeAt(target)).canStop) {
                goals.push_back(m_graph.nodeAt(target));
            }
        }
        m_search.startTowards(goals);
    }
    const auto costAt = [&](Place place) {
        return m_search.costOf(m_search.states().of(m_graph.nodeAt(place), false));
    };
    while (!m_search.finished() && m_search.minUnexploredCost() <= costAt(start)) {
        m_search.advance();
    }
    const Cost furthest = costAt(start);
    std::vector<std::optional<Cost>> found(places.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (const Cost cost = costAt(places[index].place); cost <= furthest && cost != CostSearch::unreached) {
            found[index] = cost;
        }
    }
    return found;
}

} // namespace escarp::movement
